#include "desktop/session.hpp"

#include <future>

#include "base/formatted.hpp"
#include "desktop/last_game.hpp"
#include "games/bloodlines/loader_setup.hpp"
#include "games/bloodlines/loader_state.hpp"
#include "manage/install.hpp"
#include "manage/play.hpp"
#include "manage/profiles.hpp"
#include "mods/removed_mods.hpp"

namespace modweave::desktop {

using manage::Manner;
using manage::Outcome;

void Session::add_job(std::function<void()> job) {
    ++jobs_;
    worker_.add([this, job = std::move(job)] {
        attempt(job);
        CallAfter([this] {
            --jobs_;
            listener_.show_activity();
        });
    });
    listener_.show_activity();
}

bool Session::attempt(const std::function<void()>& job) {
    Diagnostic fault;
    try {
        job();
        return true;
    } catch (const Cancelled&) {
        CallAfter([this] { listener_.show_stop(); });
        return false;
    } catch (const std::exception& failure) {
        fault = diagnostic_of(failure);
    }
    wait_for_window([&] { listener_.show_failure(fault); });
    return false;
}

void Session::wait_for_window(const std::function<void()>& job) {
    const auto done = std::make_shared<std::promise<void>>();
    std::future<void> waiting = done->get_future();
    CallAfter([&job, done] {
        job();
        done->set_value();
    });
    waiting.wait();
}

Manner Session::manner_for(std::size_t number) {
    const auto ask = [this](const manage::Question& question) {
        Reply reply;
        wait_for_window([&] { reply = listener_.answer(question); });
        if (reply.is_cancelled) throw Cancelled();
        return reply.answer;
    };
    using Clock = std::chrono::steady_clock;
    const auto progress = [this, number, due = Clock::now()](std::size_t done, std::size_t total) mutable {
        if (cancelled_up_to_ >= number) throw Cancelled();
        if (Clock::now() < due) return;
        due = Clock::now() + std::chrono::milliseconds(50);
        CallAfter([this, done, total] { listener_.show_progress(done, total); });
    };
    return {false, ask, progress};
}

void Session::add_change(std::string activity, Work work) {
    activities_.push_back(std::move(activity));
    add_job([this, number = ++latest_change_, work = std::move(work)] {
        std::optional<Outcome> outcome;
        attempt([&] {
            if (cancelled_up_to_ >= number) throw Cancelled();
            if (workspace_) workspace_->refresh();
            outcome = work(manner_for(number));
        });
        if (workspace_) workspace_->unlock();
        CallAfter([this] {
            activities_.pop_front();
            listener_.show_activity();
        });
        const bool is_read = workspace_ && attempt([&] { read_overview(number); });
        if (outcome) wait_for_window([&] { listener_.show_outcome(*outcome); });
        // A change that is waiting would make this out of date at once.
        if (!is_read || number != latest_change_ || cancelled_up_to_ == ending) return;
        CallAfter([this, survey = manage::survey(*workspace_)]() mutable {
            listener_.show_survey(std::move(survey));
        });
    });
}

void Session::read_overview(std::size_t number) {
    if (number != latest_change_) return;
    Workspace& game = workspace();
    game.refresh();
    Overview overview{{game.root(), manage::base_in_use(game), game.settings().codepage}, &game.kind()};
    for (const Mod& mod : game.mods().all())
        overview.mods.push_back({mod, game.settings().combining(mod.folder) != Combining::off});
    Diagnostics shown_on_use;
    for (const manage::Profile& profile : manage::read_profiles(game, shown_on_use))
        overview.profiles.emplace_back(profile.name, profile.is_in_use(game.mods()));
    overview.has_removed_mods = has_removed_mods(game.host().disk, game.folders());
    overview.has_our_loader = bloodlines::LoaderState(game.host().disk, game.root()).is_installed;
    overview.bases = manage::base_choices(game);
    CallAfter([this, number, overview = std::move(overview)]() mutable {
        if (number == latest_change_) listener_.show_overview(std::move(overview));
    });
}

Workspace& Session::workspace() {
    if (!workspace_) throw Error("", "no game is open", "open one from the Game menu");
    return *workspace_;
}

void Session::open(const Workspace::Options& options) {
    Disk& disk = surroundings_.host.disk;
    if (game_kind_at(disk, options.folder) == nullptr) {
        throw Error(options.folder, "this is not a game's folder",
                    "open the folder that holds Vampire.exe, or XCOM's Config folder, from the Game menu");
    }
    const std::string folder = disk.real_path(options.folder);
    Workspace(surroundings_.host, options).remember_options();
    workspace_ = std::make_unique<Workspace>(surroundings_.host, Workspace::Options{folder});
    write_last_game(disk, surroundings_.settings_file, folder);
}

void Session::open_picked(const GameKind* kind, const std::string& why) {
    Diagnostics of_the_search;
    auto games = manage::find_games(surroundings_.host.disk, surroundings_.user, of_the_search);
    std::erase_if(games, [&](const manage::FoundGame& game) { return kind != nullptr && game.kind != kind; });
    std::string folder;
    wait_for_window([&] {
        folder =
            listener_.pick_game(games, games.empty() ? "The game was not found through Steam or GOG." : why);
    });
    if (folder.empty()) throw Cancelled();
    open({folder});
}

void Session::start(const std::string& folder) {
    add_change("Opening the game", [this, named = folder](const Manner&) {
        Disk& disk = surroundings_.host.disk;
        std::string found = named;
        if (found.empty()) attempt([&] { found = read_last_game(disk, surroundings_.settings_file); });
        if (found.empty()) found = manage::likeliest_game(disk, surroundings_.user, nullptr);
        if (found.empty()) {
            open_picked(nullptr, "Which game do you want to mod?");
        } else {
            open({found});
        }
        return Outcome();
    });
}

void Session::pick_another_game() {
    add_change("Looking for games", [this](const Manner&) {
        open_picked(nullptr, "Which game do you want to mod?");
        return Outcome();
    });
}

void Session::set_options(const Workspace::Options& options) {
    add_change("Saving", [this, options](const Manner&) {
        open(options);
        return Outcome();
    });
}

void Session::install(const std::string& download) {
    add_change(formatted("Installing {}", file_name(download)), [this, download](const Manner& manner) {
        const GameKind* kind = manage::game_of_download(surroundings_.host, download);
        if (!workspace_ || (kind != nullptr && kind != &workspace_->kind())) {
            const std::string folder =
                manage::likeliest_game(surroundings_.host.disk, surroundings_.user, kind);
            if (folder.empty()) {
                open_picked(kind, "Which game is this mod for?");
            } else {
                open({folder});
            }
            read_overview(latest_change_);
        }
        return manage::install(workspace(), {download}, manner);
    });
}

void Session::play() {
    change("Getting ready to play", [this](Workspace& game, const Manner& manner) {
        manage::Start start = manage::prepare_to_play(game, surroundings_.user, manner);
        if (!start.launch) throw Error(start.outcome.diagnostics.all().back());
        surroundings_.start_program(*start.launch);
        start.outcome.steps.push_back({{"start", "Started"}, "the game"});
        return std::move(start.outcome);
    });
}

void Session::add_loader() {
    change("Installing the loader", [this](Workspace& game, const Manner& manner) {
        return manage::add_loader(
            game, bloodlines::shipped_loader(game.host().disk, surroundings_.program_folder), manner);
    });
}

void Session::change(std::string activity, Job job) {
    add_change(std::move(activity),
               [this, job = std::move(job)](const Manner& manner) { return job(workspace(), manner); });
}

void Session::compare(const std::string& path) {
    add_job([this, path, number = ++latest_comparison_] {
        if (number != latest_comparison_ || cancelled_up_to_ == ending) return;
        const View& view = workspace().view();
        const ViewEntry* entry = view.find(path);
        if (entry == nullptr) return;
        CallAfter([this, path, comparison = manage::compare(view, *entry)]() mutable {
            listener_.show_comparison(path, std::move(comparison));
        });
    });
}

}  // namespace modweave::desktop
