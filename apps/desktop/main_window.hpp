#pragma once

#include <wx/frame.h>
#include <wx/gauge.h>
#include <wx/notebook.h>

#include "desktop/conflicts_page.hpp"
#include "desktop/problems_page.hpp"
#include "desktop/session.hpp"

namespace modweave::desktop {

class MainWindow : public wxFrame, private Listener {
public:
    /// `folder` may be empty.
    MainWindow(Surroundings surroundings, const std::string& folder);

    bool is_idle() const { return session_.is_idle(); }

private:
    void lay_out();
    void bind_game_commands();
    void bind_mod_commands();
    void bind_profile_commands();
    /// For a menu item and a button alike.
    void on(int id, const std::function<void()>& act, const std::function<bool()>& is_possible = {});
    void combine(const std::vector<std::string>& mods, const Workspace::CombineChoice& choice);
    void tell(const std::vector<std::string>& lines);
    /// The gauge and the button that cancels.
    void show_work(bool is_shown);
    Codepage codepage() const { return overview_.options.codepage.value_or(default_codepage); }

    void show_overview(Overview overview) override;
    void show_survey(manage::Survey survey) override;
    void show_comparison(const std::string& path, manage::Comparison comparison) override;
    void show_progress(std::size_t done, std::size_t total) override;
    void show_outcome(const manage::Outcome& outcome) override;
    void show_stop() override;
    void show_failure(const Diagnostic& fault) override;
    void show_activity() override;
    Reply answer(const manage::Question& question) override;
    std::string pick_game(const std::vector<manage::FoundGame>& games, const std::string& why) override;

    Overview overview_;
    std::vector<std::string> worth_combining_;
    std::string state_ = "No game is open.";
    bool has_loader_ = false;
    bool is_closing_ = false;

    wxPanel* panel_ = nullptr;
    wxStaticText *heading_ = nullptr, *status_ = nullptr;
    wxNotebook* pages_ = nullptr;
    ModsPage* mods_ = nullptr;
    ConflictsPage* conflicts_ = nullptr;
    ProblemsPage* problems_ = nullptr;
    TextBox* news_ = nullptr;
    wxGauge* gauge_ = nullptr;
    Session session_;
};

}  // namespace modweave::desktop
