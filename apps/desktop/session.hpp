#pragma once

#include <wx/event.h>

#include <atomic>

#include "desktop/dialogs.hpp"
#include "desktop/mods_page.hpp"
#include "desktop/worker.hpp"
#include "manage/comparison.hpp"
#include "manage/launch.hpp"
#include "manage/survey.hpp"

namespace modweave::desktop {

/// All that the app touches outside itself, so that tests can stand in for it.
struct Surroundings {
    Host host;
    UserFolders user;
    std::string settings_file;
    std::function<void(const manage::Launch&)> start_program;
    std::string program_folder;
};

/// What is quick to read of the open game.
struct Overview {
    Workspace::Options options;  ///< As they are in effect.
    const GameKind* kind = nullptr;
    std::vector<ListedMod> mods;
    std::vector<std::pair<std::string, bool>> profiles;  ///< Each with whether it is in use.
    std::vector<std::string> bases;
    bool has_removed_mods = false;
    bool has_our_loader = false;
};

/// A session calls these on the window's thread.
class Listener {
public:
    virtual ~Listener() = default;

    virtual void show_overview(Overview overview) = 0;
    virtual void show_survey(manage::Survey survey) = 0;
    virtual void show_comparison(const std::string& path, manage::Comparison comparison) = 0;
    virtual void show_progress(std::size_t done, std::size_t total) = 0;
    virtual void show_outcome(const manage::Outcome& outcome) = 0;
    virtual void show_stop() = 0;
    virtual void show_failure(const Diagnostic& fault) = 0;
    /// Work has begun or ended.
    virtual void show_activity() = 0;
    virtual Reply answer(const manage::Question& question) = 0;
    virtual std::string pick_game(const std::vector<manage::FoundGame>& games, const std::string& why) = 0;
};

/// The open game, and all work on it. Every call returns at once; the work is done in order on another
/// thread.
class Session : private wxEvtHandler {
public:
    using Job = std::function<manage::Outcome(Workspace&, const manage::Manner&)>;

    Session(Surroundings surroundings, Listener& listener)
        : surroundings_(std::move(surroundings)), listener_(listener) {}

    /// Opens the game in `folder` or, without one, the last or the likeliest game. If need be, the player
    /// picks.
    void start(const std::string& folder);
    void pick_another_game();
    void set_options(const Workspace::Options& options);
    /// A download for the other game opens that game first.
    void install(const std::string& download);
    void play();
    void add_loader();
    /// Runs a change on the open game, and reads the game again.
    void change(std::string activity, Job job);
    void compare(const std::string& path);
    /// Stops the running change where that is safe, and drops those that wait.
    void cancel() { cancelled_up_to_ = latest_change_.load(); }

    /// Cancels, and reads nothing more.
    void end() { cancelled_up_to_ = ending; }

    bool is_idle() const { return jobs_ == 0; }
    /// Empty while no change is under way.
    std::string activity() const { return activities_.empty() ? "" : activities_.front(); }

private:
    static constexpr std::size_t ending = npos;
    struct Cancelled {};
    using Work = std::function<manage::Outcome(const manage::Manner&)>;

    void add_job(std::function<void()> job);
    void add_change(std::string activity, Work work);

    // These run on the worker's thread.
    bool attempt(const std::function<void()>& job);
    void wait_for_window(const std::function<void()>& job);
    manage::Manner manner_for(std::size_t number);
    void open(const Workspace::Options& options);
    void open_picked(const GameKind* kind, const std::string& why);
    void read_overview(std::size_t number);
    Workspace& workspace();

    Surroundings surroundings_;
    Listener& listener_;
    std::size_t jobs_ = 0;
    std::deque<std::string> activities_;
    std::atomic<std::size_t> latest_change_ = 0, cancelled_up_to_ = 0, latest_comparison_ = 0;
    std::unique_ptr<Workspace> workspace_;  ///< Only the worker touches it.
    Worker worker_;                         ///< Last, so that it ends first.
};

}  // namespace modweave::desktop
