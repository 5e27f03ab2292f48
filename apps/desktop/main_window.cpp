#include "desktop/main_window.hpp"

#include <wx/display.h>
#include <wx/dnd.h>
#include <wx/settings.h>

#include "base/formatted.hpp"
#include "desktop/menus.hpp"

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
    tell({told(shown)});
    show_errors(this, told(shown), Diagnostics(shown), codepage());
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
