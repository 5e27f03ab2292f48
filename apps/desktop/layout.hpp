#pragma once

#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "desktop/text.hpp"

namespace modweave::desktop {

/// What the menus and buttons ask of the main window.
enum CommandId {
    open_game_id = wxID_HIGHEST + 1,
    game_settings_id,
    add_loader_id,
    drop_loader_id,
    install_archive_id,
    install_folder_id,
    toggle_id,
    move_up_id,
    move_down_id,
    move_first_id,
    move_last_id,
    sort_id,
    remove_id,
    restore_id,
    combine_id,
    stop_combining_id,
    save_profile_id,
    delete_profile_id,
    apply_id,
    revert_id,
    play_id,
    stop_id,
    refresh_id,
    first_page_id,
    first_profile_id = first_page_id + 10,
    last_profile_id = first_profile_id + 200,
};

/// A line that is cut short rather than widen its window. Set it with SetLabelText, which takes & as text.
inline wxStaticText* one_line(wxWindow* parent, const wxString& name, long cut = wxST_ELLIPSIZE_END) {
    auto* line = new wxStaticText(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                  cut | wxST_NO_AUTORESIZE, name);
    line->SetMinSize({parent->FromDIP(50), line->GetCharHeight() + parent->FromDIP(2)});
    return line;
}

/// Text that wraps and can be copied.
class TextBox : public wxTextCtrl {
public:
    TextBox(wxWindow* parent, const wxString& name, int lines)
        : wxTextCtrl(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxTE_MULTILINE | wxTE_READONLY,
                     wxDefaultValidator, name) {
        SetMinSize({FromDIP(50), lines * GetCharHeight() + FromDIP(10)});
    }

    void set_lines(const std::vector<std::string>& lines, Codepage codepage = default_codepage) {
        wxString text;
        for (const std::string& line : lines) text += (text.empty() ? "" : "\n") + to_wx(line, codepage);
        ChangeValue(text);
    }
};

inline void add_buttons(wxWindow* parent, wxSizer* row,
                        std::initializer_list<std::pair<int, const char*>> buttons) {
    for (const auto& [id, label] : buttons)
        row->Add(new wxButton(parent, id, label), wxSizerFlags().CenterVertical().Border(wxLEFT));
}

}  // namespace modweave::desktop
