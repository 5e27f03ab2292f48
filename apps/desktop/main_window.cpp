#include "desktop/main_window.hpp"

#include <wx/choicdlg.h>
#include <wx/dirdlg.h>
#include <wx/display.h>
#include <wx/dnd.h>
#include <wx/filedlg.h>
#include <wx/settings.h>
#include <wx/textdlg.h>

#include "base/formatted.hpp"
#include "desktop/menus.hpp"
#include "games/bloodlines/bloodlines.hpp"
#include "manage/play.hpp"
#include "manage/profiles.hpp"
#include "manage/removing.hpp"

namespace modweave::desktop {

namespace {

class DownloadTarget : public wxFileDropTarget {
public:
    explicit DownloadTarget(Session& session) : session_(session) {}

    bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& paths) override {
        for (const wxString& path : paths) session_.install(path_from_wx(path));
        return true;
    }
    // A file manager deletes what it believes was moved.
    wxDragResult OnDragOver(wxCoord /*x*/, wxCoord /*y*/, wxDragResult /*offered*/) override {
        return wxDragCopy;
    }
    wxDragResult OnData(wxCoord x, wxCoord y, wxDragResult /*offered*/) override {
        return wxFileDropTarget::OnData(x, y, wxDragCopy);
    }

private:
    Session& session_;
};

/// Text boxes and lists would otherwise keep a drop from the window behind them.
void accept_downloads(wxWindow& window, Session& session) {
    window.SetDropTarget(new DownloadTarget(session));
    for (wxWindow* child : window.GetChildren()) accept_downloads(*child, session);
}

std::string_view told_state(manage::Survey::State state) {
    switch (state) {
        case manage::Survey::State::applied:
            return "The mods are applied and up to date.";
        case manage::Survey::State::out_of_date:
            return "The mods have changed since they were applied.";
        case manage::Survey::State::served_by_loader:
            return "The in-game loader reads the mods, so there is nothing to apply.";
        default:
            return "The mods are not applied. Play applies them first.";
    }
}

wxString page_title(std::string_view name, std::size_t count) {
    return to_wx(count == 0 ? std::string(name) : formatted("{} ({})", name, count));
}

}  // namespace

MainWindow::MainWindow(Surroundings surroundings, const std::string& folder)
    : wxFrame(nullptr, wxID_ANY, "Modweave " MODWEAVE_VERSION), session_(std::move(surroundings), *this) {
    lay_out();
    SetMenuBar(make_menus());
    accept_downloads(*panel_, session_);
    bind_game_commands();
    bind_mod_commands();
    bind_profile_commands();
    conflicts_->on_file = [this](const std::string& path) { session_.compare(path); };
    // The worker may be in the middle of a change, or about to ask something.
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) {
        is_closing_ = true;
        session_.end();
        Hide();
        show_activity();
    });
    session_.start(folder);
}

void MainWindow::lay_out() {
    panel_ = new wxPanel(this);
    heading_ = one_line(panel_, "Game", wxST_ELLIPSIZE_MIDDLE);
    heading_->SetLabelText("Open a game from the Game menu.");
    pages_ = new wxNotebook(panel_, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(600, 300)));
    pages_->AddPage(mods_ = new ModsPage(pages_), "Mods");
    pages_->AddPage(conflicts_ = new ConflictsPage(pages_), "Conflicts");
    pages_->AddPage(problems_ = new ProblemsPage(pages_), "Problems");
    // GTK draws no edge round a list, so it takes a page of another colour to set the lists apart.
    const auto colour_pages = [this] {
        for (wxWindow* page : pages_->GetChildren())
            page->SetOwnBackgroundColour(wxSystemSettings::GetColour(wxSYS_COLOUR_FRAMEBK));
    };
    colour_pages();
    Bind(wxEVT_SYS_COLOUR_CHANGED, [colour_pages](wxSysColourChangedEvent& event) {
        colour_pages();
        event.Skip();
    });
    news_ = new TextBox(panel_, "What happened", 2);
    news_->Hide();
    status_ = one_line(panel_, "State");
    gauge_ = new wxGauge(panel_, wxID_ANY, 1000, wxDefaultPosition, FromDIP(wxSize(180, -1)));

    auto* bottom = new wxBoxSizer(wxHORIZONTAL);
    bottom->Add(status_, wxSizerFlags(1).CenterVertical());
    bottom->Add(gauge_, wxSizerFlags().CenterVertical().Border(wxLEFT));
    add_buttons(panel_, bottom,
                {{stop_id, "&Cancel"}, {revert_id, "Revert"}, {apply_id, "Apply"}, {play_id, "Play"}});
    auto* whole = new wxBoxSizer(wxVERTICAL);
    whole->Add(heading_, wxSizerFlags().Expand().Border());
    whole->Add(pages_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT));
    whole->Add(news_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP));
    whole->Add(bottom, wxSizerFlags().Expand().Border());
    panel_->SetSizer(whole);

    const wxSize screen = wxDisplay().GetClientArea().GetSize() * 0.92;
    const auto fitting = [&](int width, int height) {
        wxSize size = FromDIP(wxSize(width, height));
        size.DecTo(screen);
        return size;
    };
    SetMinSize(fitting(700, 500));
    SetSize(fitting(1120, 720));
    Centre();
    show_work(false);
    mods_->focus();
}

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

void MainWindow::show_overview(Overview overview) {
    if (overview.options.folder != overview_.options.folder) show_survey({});
    overview_ = std::move(overview);
    SetTitle(to_wx(formatted("{} - Modweave " MODWEAVE_VERSION, overview_.kind->name)));
    const std::string& base = overview_.options.game_folder;
    heading_->SetLabelText(to_wx(formatted("{}{}{}: {}", overview_.kind->name, base.empty() ? "" : ", on ",
                                           base, overview_.options.folder)));
    pages_->SetPageText(0, page_title("Mods", overview_.mods.size()));
    mods_->show(std::move(overview_.mods));
    list_profiles(*GetMenuBar(), overview_.profiles);
    state_ = "Looking for conflicts and problems...";
    show_activity();
}

void MainWindow::show_survey(manage::Survey survey) {
    conflicts_->show(survey, codepage());
    problems_->show(survey.problems, codepage());
    pages_->SetPageText(1, page_title("Conflicts", conflicts_->file_count()));
    pages_->SetPageText(2, page_title("Problems", problems_->count()));
    worth_combining_ = std::move(survey.worth_combining);
    has_loader_ = survey.state == manage::Survey::State::served_by_loader;
    state_ = told_state(survey.state);
}

void MainWindow::show_comparison(const std::string& path, manage::Comparison comparison) {
    conflicts_->show_values(path, std::move(comparison));
}

void MainWindow::show_progress(std::size_t done, std::size_t total) {
    gauge_->SetValue(static_cast<int>(std::uint64_t{1000} * done / std::max<std::size_t>(total, 1)));
    status_->SetLabelText(
        to_wx(formatted("{}: {} of {}", session_.activity(), done, counted(total, "file"))));
    show_work(true);
}

void MainWindow::show_outcome(const manage::Outcome& outcome) {
    if (is_closing_) return;
    std::vector<std::string> done;
    for (const manage::Step& step : outcome.steps) done.push_back(step.sentence(false));
    Diagnostics said = outcome.diagnostics;
    if (outcome.applied) {
        done.push_back(formatted("Changed {}.", counted(outcome.applied->changes.size(), "file")));
        said.add(outcome.applied->diagnostics);
    }
    std::vector<std::string> lines = {join(done, " ")};
    for (const Diagnostic& diagnostic : said.all()) {
        if (diagnostic.severity != Severity::advice) lines.push_back(told(diagnostic));
    }
    if (!outcome.steps.empty()) mods_->choose(outcome.steps.front().name);
    if (!done.empty() || lines.size() > 1) tell(lines);
    if (!said.has_errors()) return;
    show_errors(this,
                done.empty() ? "The mod has errors, so nothing was changed. Correct them, or tell its author."
                             : "Parts of some mods have errors and were left out. Switch those mods off, or "
                               "tell their authors.",
                said, codepage());
}

void MainWindow::tell(const std::vector<std::string>& lines) {
    news_->set_lines(lines, codepage());
    if (news_->Show()) panel_->Layout();
}

void MainWindow::show_stop() {
    if (overview_.kind != nullptr) tell({"Cancelled."});
}

void MainWindow::show_failure(const Diagnostic& fault) {
    if (is_closing_) return;
    Diagnostic shown = fault;
    shown.severity = Severity::error;
    if (shown.hint.empty()) shown.hint = "put that right, then try again";
    Diagnostics one;
    one.add(shown);
    tell({told(shown)});
    show_errors(this, told(shown), one, codepage());
}

void MainWindow::show_activity() {
    if (is_closing_ && session_.is_idle()) Destroy();
    const std::string activity = session_.activity();
    status_->SetLabelText(to_wx(activity.empty() ? state_ : activity + "..."));
    if (activity.empty()) show_work(false);
}

void MainWindow::show_work(bool is_shown) {
    FindWindow(stop_id)->Show(is_shown);
    if (gauge_->Show(is_shown)) panel_->Layout();
}

Reply MainWindow::answer(const manage::Question& question) {
    return is_closing_ ? Reply{true} : ask(this, question, codepage());
}

std::string MainWindow::pick_game(const std::vector<manage::FoundGame>& games, const std::string& why) {
    return is_closing_ ? "" : choose_game(this, games, why);
}

}  // namespace modweave::desktop
