// What the main window's menus and buttons do.

#include <wx/choicdlg.h>
#include <wx/dirdlg.h>
#include <wx/filedlg.h>
#include <wx/textdlg.h>

#include "base/formatted.hpp"
#include "desktop/main_window.hpp"
#include "desktop/menus.hpp"
#include "games/bloodlines/bloodlines.hpp"
#include "manage/play.hpp"
#include "manage/profiles.hpp"
#include "manage/removing.hpp"

namespace modweave::desktop {

void MainWindow::on(int id, const std::function<void()>& act, const std::function<bool()>& is_possible) {
    for (const auto& kind : {wxEVT_MENU, wxEVT_BUTTON})
        Bind(
            kind, [act](wxCommandEvent&) { act(); }, id);
    if (is_possible)
        Bind(
            wxEVT_UPDATE_UI, [is_possible](wxUpdateUIEvent& event) { event.Enable(is_possible()); }, id);
}

void MainWindow::bind_game_commands() {
    const auto is_open = [this] { return overview_.kind != nullptr; };
    const auto deploy = [this](const char* activity, DeployReport (Workspace::*act)(const DeployOptions&)) {
        session_.change(activity, [act](Workspace& game, const manage::Manner& manner) {
            manage::Outcome outcome{.applied = (game.*act)({.progress = manner.progress})};
            if (act == &Workspace::apply && !game.kind().applies_at_once)
                outcome.diagnostics.add({Severity::note, {}, game.game().how_to_start(), "or press Play"});
            return outcome;
        });
    };
    on(open_game_id, [this] { session_.pick_another_game(); });
    on(
        game_settings_id,
        [this] {
            Workspace::Options options = overview_.options;
            if (ask_for_settings(this, std::vector(overview_.bases), options)) session_.set_options(options);
        },
        is_open);
    on(
        apply_id, [=] { deploy("Applying", &Workspace::apply); },
        [=, this] { return is_open() && !has_loader_; });
    on(
        revert_id, [=] { deploy("Reverting", &Workspace::revert); }, is_open);
    on(
        play_id, [this] { session_.play(); }, [=, this] { return is_open() && session_.activity().empty(); });
    on(
        add_loader_id, [this] { session_.add_loader(); },
        [this] { return overview_.kind == &bloodlines::kind; });
    on(
        drop_loader_id, [this] { session_.change("Removing the loader", manage::drop_loader); },
        [this] { return overview_.has_our_loader; });
    on(stop_id, [this] { session_.cancel(); });
    on(
        refresh_id,
        [this] {
            session_.change("Reading", [](Workspace&, const manage::Manner&) { return manage::Outcome(); });
        },
        is_open);
    on(wxID_EXIT, [this] { Close(); });
    for (int page = 0; page < static_cast<int>(pages_->GetPageCount()); ++page) {
        on(first_page_id + page, [this, page] {
            pages_->SetSelection(page);
            for (wxWindow* child : pages_->GetPage(page)->GetChildren()) {
                if (dynamic_cast<Table*>(child) != nullptr) return child->SetFocus();
            }
        });
    }
}

void MainWindow::bind_mod_commands() {
    const auto is_open = [this] { return overview_.kind != nullptr; };
    const auto has_mod = [this] { return pages_->GetCurrentPage() == mods_ && mods_->chosen() != nullptr; };
    mods_->on_toggle = [this](const std::string& mod, bool enabled) {
        session_.change("Saving", [=](Workspace& game, const auto& manner) {
            return manage::set_enabled(game, {&mod, 1}, enabled, manner);
        });
    };
    mods_->on_move = [this](const std::string& mod, const manage::Destination& place) {
        session_.change("Saving", [=](Workspace& game, const auto& manner) {
            return manage::move(game, mod, place, manner);
        });
    };
    on(install_archive_id, [this] {
        wxFileDialog chooser(this, "Install mods", {}, {},
                             "Archives (zip, 7z, rar)|*.zip;*.7z;*.rar;*.ZIP;*.7Z;*.RAR|All files|*",
                             wxFD_OPEN | wxFD_MULTIPLE | wxFD_FILE_MUST_EXIST);
        wxArrayString paths;
        if (chooser.ShowModal() == wxID_OK) chooser.GetPaths(paths);
        for (const wxString& path : paths) session_.install(path_from_wx(path));
    });
    on(install_folder_id, [this] {
        const wxString path =
            wxDirSelector("Install a mod's folder", {}, wxDD_DIR_MUST_EXIST, wxDefaultPosition, this);
        if (!path.empty()) session_.install(path_from_wx(path));
    });
    on(
        remove_id,
        [this] {
            if (mods_->chosen() == nullptr) return;
            session_.change(
                "Removing", [mod = mods_->chosen()->mod.folder](Workspace& game, const auto& manner) {
                    manage::Outcome outcome = manage::remove(game, {&mod, 1}, manner);
                    outcome.diagnostics.add(
                        {Severity::note, {}, "to bring it back, choose Undo Remove in the Mods menu"});
                    return outcome;
                });
        },
        has_mod);
    on(
        restore_id,
        [this] {
            session_.change("Restoring", [](Workspace& game, const auto& manner) {
                return manage::restore(game, {}, manner);
            });
        },
        [this] { return overview_.has_removed_mods; });
    on(
        toggle_id, [this] { mods_->toggle_chosen(); }, has_mod);
    constexpr int all_the_way = 1'000'000;
    for (const auto& [id, places] : {std::pair(move_up_id, -1),
                                     {move_down_id, 1},
                                     {move_first_id, -all_the_way},
                                     {move_last_id, all_the_way}})
        on(
            id, [this, by = places] { mods_->move_chosen(by); }, has_mod);
    on(
        sort_id, [this] { session_.change("Sorting", manage::sort); }, is_open);
    on(
        combine_id,
        [this] {
            if (const auto request = ask_how_to_combine(this, worth_combining_))
                combine(request->mods, {true, request->against});
        },
        [this] { return !worth_combining_.empty(); });
    on(
        stop_combining_id, [this] { combine({mods_->chosen()->mod.folder}, {false}); },
        [=, this] { return has_mod() && mods_->chosen()->is_combined; });
}

void MainWindow::combine(const std::vector<std::string>& mods, const Workspace::CombineChoice& choice) {
    session_.change("Combining", [=](Workspace& game, const auto& manner) {
        return manage::set_combining(game, mods, choice, manner);
    });
}

void MainWindow::bind_profile_commands() {
    const auto run = [this](auto act, const std::string& name) {
        if (!name.empty())
            session_.change("Saving",
                            [=](Workspace& game, const auto& manner) { return act(game, name, manner); });
    };
    on(
        save_profile_id,
        [=, this] {
            run(manage::save_profile, std::string(trim(from_wx(wxGetTextFromUser(
                                          "A name for this load order:", "Save Profile", {}, this)))));
        },
        [this] { return overview_.kind != nullptr; });
    on(
        delete_profile_id,
        [=, this] {
            wxArrayString names;
            for (const auto& profile : overview_.profiles) names.push_back(to_wx(profile.first));
            run(manage::delete_profile,
                from_wx(wxGetSingleChoice("The profile to delete:", "Delete Profile", names, this)));
        },
        [this] { return !overview_.profiles.empty(); });
    Bind(
        wxEVT_MENU,
        [=, this](wxCommandEvent& event) {
            run(manage::use_profile, overview_.profiles.at(event.GetId() - first_profile_id).first);
        },
        first_profile_id, last_profile_id);
}

}  // namespace modweave::desktop
