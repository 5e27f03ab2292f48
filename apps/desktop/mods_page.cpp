#include "desktop/mods_page.hpp"

#include <wx/utils.h>

#include "base/formatted.hpp"

namespace modweave::desktop {

namespace {

std::string state_of(const ListedMod& listed) {
    if (!listed.mod.enabled) return "Switched off";
    if (!listed.mod.is_loaded()) return "Off: " + listed.mod.reason;
    return listed.is_combined ? "On, combined" : "On";
}

}  // namespace

ModsPage::ModsPage(wxWindow* parent)
    : wxPanel(parent),
      table_(
          new Table(this, "Mods", {{"Mod", 28}, {"Order", 7}, {"Name", 26}, {"Version", 9}, {"State", 44}})),
      details_(new TextBox(this, "About the mod", 2)) {
    table_->enable_ticks([this](std::size_t /*row*/) { toggle_chosen(); });
    table_->on_choice = [this] { describe_chosen(); };
    // GTK's list would take the arrows before the menu sees them.
    table_->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        const int key = event.GetKeyCode();
        if (event.ControlDown() && (key == WXK_UP || key == WXK_DOWN))
            return move_chosen((key == WXK_UP ? -1 : 1) * (event.ShiftDown() ? std::ssize(mods_) : 1));
        if (key != WXK_DELETE) return event.Skip();
        wxCommandEvent remove(wxEVT_MENU, remove_id);
        ProcessWindowEvent(remove);
    });
    bind_dragging();

    auto* hint = one_line(this, "Hint");
    hint->SetLabelText("Drop mods onto this window. Drag them into order: the lower one wins.");
    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(hint, wxSizerFlags(1).CenterVertical());
    add_buttons(this, top,
                {{install_archive_id, "Install..."},
                 {move_up_id, "Up"},
                 {move_down_id, "Down"},
                 {remove_id, "Remove"}});
    auto* page = new wxBoxSizer(wxVERTICAL);
    page->Add(top, wxSizerFlags().Expand().Border());
    page->Add(table_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT));
    page->Add(details_, wxSizerFlags().Expand().Border());
    SetSizer(page);
}

// The page takes the mouse, since each system's list has its own ideas of what to do with it.
void ModsPage::bind_dragging() {
    table_->Bind(wxEVT_LIST_BEGIN_DRAG, [this](wxListEvent& event) {
        if (event.GetIndex() < 0 || HasCapture()) return;
        table_->choose(event.GetIndex());
        CaptureMouse();
    });
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
        if (!HasCapture() || mods_.empty()) return;
        const std::size_t row = table_->row_at(ClientToScreen(event.GetPosition()));
        table_->mark(row);
        table_->EnsureVisible(static_cast<long>(row));
    });
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
        if (!HasCapture()) return;
        ReleaseMouse();
        table_->mark(std::nullopt);
        if (const auto from = table_->chosen())
            move_chosen(
                static_cast<std::ptrdiff_t>(table_->row_at(ClientToScreen(event.GetPosition())) - *from));
    });
    Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { table_->mark(std::nullopt); });
}

void ModsPage::show(std::vector<ListedMod> mods) {
    mods_ = std::move(mods);
    fill();
}

void ModsPage::fill() {
    std::vector<Table::Row> rows;
    rows.reserve(mods_.size());
    for (const ListedMod& listed : mods_) {
        const Mod& mod = listed.mod;
        rows.push_back({{mod.folder, mod.is_loaded() ? std::to_string(mod.position) : "", mod.ini.name,
                         mod.ini.version, state_of(listed)},
                        !mod.is_loaded(),
                        mod.enabled});
    }
    table_->set_rows(std::move(rows));
}

const ListedMod* ModsPage::chosen() const {
    return table_->chosen() ? &mods_[*table_->chosen()] : nullptr;
}

void ModsPage::choose(std::string_view folder) {
    const auto found =
        std::ranges::find(mods_, folder, [](const ListedMod& listed) { return listed.mod.folder; });
    if (found != mods_.end()) table_->choose(found - mods_.begin());
}

void ModsPage::describe_chosen() {
    if (chosen() == nullptr)
        return details_->set_lines(
            {"There are no mods yet. Drop a zip, 7z or rar file, or a folder, onto this window."});
    const Mod& mod = chosen()->mod;
    std::string about = mod.ini.name.empty() ? mod.folder : mod.ini.name;
    if (!mod.ini.author.empty()) about += ", by " + mod.ini.author;
    if (!mod.ini.description.empty()) about += ": " + mod.ini.description;
    if (mod.enabled && !mod.is_loaded()) return details_->set_lines({about, state_of(*chosen())});
    details_->set_lines({about, mod.ini.requires_text.empty() ? "" : "Requires " + mod.ini.requires_text});
}

void ModsPage::toggle_chosen() {
    if (chosen() == nullptr) return;
    Mod& mod = mods_[*table_->chosen()].mod;
    mod.enabled = !mod.enabled;
    if (mod.enabled) mod.reason = "about to be switched on";
    on_toggle(mod.folder, mod.enabled);
    fill();
}

void ModsPage::move_chosen(std::ptrdiff_t places) {
    if (chosen() == nullptr) return;
    const auto from = static_cast<std::ptrdiff_t>(*table_->chosen());
    const std::ptrdiff_t to = std::clamp<std::ptrdiff_t>(from + places, 0, std::ssize(mods_) - 1);
    if (to == from) return;
    using Side = manage::Destination::Side;
    on_move(mods_[from].mod.folder, {to < from ? Side::before : Side::after, mods_[to].mod.folder});
    ListedMod moved = std::move(mods_[from]);
    mods_.erase(mods_.begin() + from);
    mods_.insert(mods_.begin() + to, std::move(moved));
    fill();
}

}  // namespace modweave::desktop
