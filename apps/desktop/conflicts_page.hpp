#pragma once

#include <wx/panel.h>

#include "desktop/layout.hpp"
#include "desktop/table.hpp"
#include "manage/comparison.hpp"
#include "manage/survey.hpp"

namespace modweave::desktop {

/// From a mod to its contested files, and from a file to its values.
class ConflictsPage : public wxPanel {
public:
    explicit ConflictsPage(wxWindow* parent);

    void show(const manage::Survey& survey, Codepage codepage);
    /// Ignored if another file has been chosen since.
    void show_values(const std::string& path, manage::Comparison comparison);
    std::size_t file_count() const { return files_.size(); }

    /// Asks for `show_values`.
    std::function<void(const std::string& path)> on_file = [](const std::string&) {};

private:
    struct ContestedFile {
        std::string path;
        std::vector<std::string> mods;
        std::size_t values = 0;
        bool is_whole = false;
    };

    void fill_mods(const std::vector<Conflict>& conflicts);
    void fill_files();
    void fill_values();
    void describe_value();
    std::string cell_for(const manage::ComparedValue& value, std::size_t mod) const;
    std::string chosen_path() const;

    std::vector<ContestedFile> files_;
    std::optional<manage::Comparison> comparison_;
    std::string compared_path_;
    Codepage codepage_ = default_codepage;
    wxStaticText* saving_;
    Table *mods_table_, *files_table_, *values_table_;
    TextBox* details_;
};

}  // namespace modweave::desktop
