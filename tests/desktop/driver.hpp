#pragma once

#include <wx/app.h>
#include <wx/dialog.h>
#include <wx/dnd.h>
#include <wx/evtloop.h>
#include <wx/menu.h>
#include <wx/modalhook.h>

#include "desktop/main_window.hpp"
#include "manage/downloads.hpp"

namespace modweave::test {

/// What a control shows, with " | " between cells and each row on a line.
inline std::string text_of(const wxWindow& window) {
    std::string text;
    if (const auto* list = dynamic_cast<const wxListCtrl*>(&window)) {
        for (int row = 0; row < list->GetItemCount(); ++row) {
            Words cells;
            for (int column = 0; column < list->GetColumnCount(); ++column)
                cells.push_back(list->GetItemText(row, column).utf8_string());
            text += join(cells, " | ") + "\n";
        }
        return text;
    }
    if (const auto* box = dynamic_cast<const wxTextCtrl*>(&window))
        return box->GetValue().utf8_string() + "\n";
    if (const auto* label = dynamic_cast<const wxStaticText*>(&window))
        return join(split(label->GetLabelText().utf8_string(), '\n'), " ") + "\n";
    for (const wxWindow* child : window.GetChildren()) text += text_of(*child);
    return text;
}

/// Opens the real window, and works it through the events that a player's input causes.
class Driver : private wxModalDialogHook {
public:
    /// `button` answers every dialog, after `fill_in` has had its turn.
    int button = wxID_OK;
    std::function<void(wxDialog&)> fill_in = [](wxDialog&) {};
    /// The text of those since the last action.
    std::string dialogs;
    Words started;

    Driver(const Scratch& scratch, const std::string& folder, const UserFolders& user = {},
           Disk& disk = system_disk()) {
        Register();
        window_ = new desktop::MainWindow({{disk},
                                           user,
                                           scratch.path("desktop.ini"),
                                           [this](const manage::Launch& launch) { started = launch.words; },
                                           scratch.path("program")},
                                          folder);
        window_->Show();
        settle();
    }
    Driver(const Driver&) = delete;
    ~Driver() override {
        settle();
        delete window_;
    }

    desktop::Table& table(const char* name) const {
        return dynamic_cast<desktop::Table&>(*window_->FindWindow(name));
    }
    std::string text(const char* name) const { return text_of(*window_->FindWindow(name)); }
    wxMenuBar& menus() const { return *window_->GetMenuBar(); }

    void press(int id) {
        wxUpdateUIEvent asking(id);
        window_->ProcessWindowEvent(asking);
        ASSERT_TRUE(!asking.GetSetEnabled() || asking.GetEnabled()) << "command " << id << " is greyed out";
        wxCommandEvent event(wxEVT_MENU, id);
        window_->ProcessWindowEvent(event);
    }
    void command(int id) {
        act([&] { press(id); });
    }
    void choose(const char* name, std::size_t row) {
        act([&] {
            table(name).SetItemState(static_cast<long>(row), wxLIST_STATE_SELECTED, wxLIST_STATE_SELECTED);
        });
    }
    void drop(const std::string& path) {
        const wxString one = wxString::FromUTF8(path);
        act([&] {
            dynamic_cast<wxFileDropTarget&>(*table("Mods").GetDropTarget()).OnDropFiles(0, 0, {1, &one});
        });
    }
    void tick(std::size_t row) {
        act([&] {
            table("Mods").CheckItem(static_cast<long>(row),
                                    !table("Mods").IsItemChecked(static_cast<long>(row)));
        });
    }
    void drag(long from, long to) {
        desktop::Table& mods = table("Mods");
        wxListEvent begin(wxEVT_LIST_BEGIN_DRAG, mods.GetId());
        begin.SetIndex(from);
        wxRect row;
        mods.GetItemRect(to, row);
        wxMouseEvent release(wxEVT_LEFT_UP);
        release.SetPosition(mods.GetParent()->ScreenToClient(
            mods.ClientToScreen(row.GetPosition() + wxPoint(5, row.height / 2))));
        act([&] {
            mods.ProcessWindowEvent(begin);
            mods.GetParent()->ProcessWindowEvent(release);
        });
    }

    void wait_until(const std::function<bool()>& has_come) {
        do {
            loop_.DispatchTimeout(2);
            wxTheApp->ProcessPendingEvents();
        } while (!has_come());
    }
    void settle() {
        wait_until([this] { return window_->is_idle(); });
    }

private:
    void act(const std::function<void()>& action) {
        dialogs.clear();
        action();
        settle();
    }

    int Enter(wxDialog* dialog) override {
        dialogs += text_of(*dialog);
        fill_in(*dialog);
        return button;
    }

    wxGUIEventLoop loop_;
    wxEventLoopActivator activator_{&loop_};
    desktop::MainWindow* window_ = nullptr;
};

}  // namespace modweave::test
