#pragma once

#include <wx/panel.h>

#include "desktop/layout.hpp"
#include "desktop/table.hpp"
#include "manage/ordering.hpp"

namespace modweave::desktop {

struct ListedMod {
    Mod mod;
    bool is_combined = false;
};

/// The load order. It shows a tick or a move at once, and `show` later brings what came of it.
class ModsPage : public wxPanel {
public:
    explicit ModsPage(wxWindow* parent);

    void show(std::vector<ListedMod> mods);
    /// Null if there is none.
    const ListedMod* chosen() const;
    void choose(std::string_view folder);

    void focus() { table_->SetFocus(); }
    void toggle_chosen();
    /// By so many places, or as far as there are any.
    void move_chosen(std::ptrdiff_t places);

    std::function<void(const std::string& folder, bool enabled)> on_toggle;
    std::function<void(const std::string& folder, const manage::Destination&)> on_move;

private:
    void fill();
    void describe_chosen();
    void bind_dragging();

    std::vector<ListedMod> mods_;
    Table* table_;
    TextBox* details_;
};

}  // namespace modweave::desktop
