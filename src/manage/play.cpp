#include "manage/play.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "games/bloodlines/bloodlines.hpp"
#include "games/bloodlines/game_folders.hpp"
#include "games/bloodlines/loader_setup.hpp"
#include "games/bloodlines/saves.hpp"
#include "manage/found_games.hpp"
#include "manage/game_ways.hpp"
#include "manage/save_guard.hpp"
#include "manage/survey.hpp"

namespace modweave::manage {

namespace {

FoundGame as_a_store_has_it(const Workspace& workspace, const UserFolders& user) {
    Disk& disk = workspace.host().disk;
    const std::string real = disk.real_path(workspace.root());
    Diagnostics of_the_search;
    for (FoundGame& game : find_games(disk, user, of_the_search)) {
        if (game.folder == real) return std::move(game);
    }
    return {.kind = &workspace.kind(), .folder = real};
}

Launch through_steam(const FoundGame& game) {
    Launch launch{steam_command(game.steam_root)};
    launch.words.insert(launch.words.end(), {"-applaunch", std::string(ways_of(*game.kind).steam_app)});
    return launch;
}

std::optional<Launch> own_program(Disk& disk, const std::string& folder, std::string_view relative) {
    const std::string program = path_in_any_case(disk, folder, relative);
    if (!runs_windows_programs || folder.empty() || !disk.stat(program)) return std::nullopt;
    return Launch{{program}, std::string(parent_path(program))};
}

/// The saves of two game folders, when the player is about to play in one of them.
class SaveFolders {
public:
    SaveFolders(const Workspace& workspace, const std::string& playing_in, const std::string& other)
        : disk_(workspace.host().disk),
          target_(path_in_any_case(disk_, playing_in, "save")),
          other_(file_name(other)) {
        for (std::string& save : bloodlines::find_saves(disk_, workspace.root())) {
            const std::string_view game_folder = file_name(parent_path(parent_path(save)));
            if (equal_nocase(game_folder, file_name(playing_in))) {
                own.push_back(std::move(save));
            } else if (equal_nocase(game_folder, other_)) {
                others.push_back(std::move(save));
            }
        }
    }

    /// The other folder's that are newer than every one here, unless they are copies.
    std::vector<std::string> newer() const {
        FileTime newest = 0;
        for (const std::string& save : own) newest = std::max(newest, time_of(save));
        std::vector<std::string> found;
        std::ranges::copy_if(others, std::back_inserter(found), [&](const std::string& save) {
            if (time_of(save) <= newest) return false;
            const SourcePtr twin =
                read_source_if_there(disk_, path_in_any_case(disk_, target_, file_name(save)));
            return !twin || twin->text() != disk_.read(save).view();
        });
        return found;
    }

    Step copy_across(const std::string& save, bool dry_run) const {
        std::string target = path_in_any_case(disk_, target_, file_name(save));
        const std::string ending(extension(target));
        const std::string stem = target.substr(0, target.size() - ending.size());
        // The game loads a save through a console command, so its name gets no space.
        for (int number = 2; disk_.stat(target); ++number)
            target = path_in_any_case(disk_, target_, formatted("{}_{}{}", file_name(stem), number, ending));
        if (!dry_run) {
            make_folders(disk_, target_);
            disk_.remove(waiting_path(target));
            disk_.copy(save, waiting_path(target), {.sync = true, .modified = time_of(save)});
            disk_.rename(waiting_path(target), target);
        }
        return {{"copy", "Copied"}, save, "to " + target};
    }

    std::vector<std::string> own, others;

private:
    FileTime time_of(const std::string& path) const { return disk_.stat(path).value_or(FileInfo{}).modified; }

    Disk& disk_;
    std::string target_;
    std::string other_;
};

/// Gives the name of the game folder to play in.
std::string prepare_bloodlines(Workspace& workspace, const Manner& manner, Outcome& outcome) {
    Disk& disk = workspace.host().disk;
    const bool has_loader = manage::has_loader(workspace);
    const std::string base =
        bloodlines::GameFolders(disk, workspace.root(), workspace.settings().game_folder).base;
    const std::string applied = workspace.game().deployment().folder();
    const std::string& playing_in = has_loader ? base : applied;
    const std::string& other = has_loader ? applied : base;

    const SaveFolders saves(workspace, playing_in, other);
    // The first `apply` takes the base's saves along by itself.
    const bool is_first =
        !has_loader && saves.own.empty() && !saves.others.empty() &&
        !workspace.game().deployment().revert(workspace.host(), {.dry_run = true}).was_applied;
    Question offer{Question::Kind::newer_saves, formatted("the game will start in {}, and {} has newer saves",
                                                          file_name(playing_in), file_name(other))};
    if (!is_first) offer.details = saves.newer();
    if (!offer.details.empty() && !manner.answer(offer)) offer.details.clear();

    std::vector<std::string> loadable = is_first ? saves.others : saves.own;
    loadable.insert(loadable.end(), offer.details.begin(), offer.details.end());
    guard_saves_at_start(workspace, loadable, has_loader, manner, outcome.diagnostics);

    // Oldest first, so that after a stop the rest are still newer.
    std::ranges::sort(offer.details, {},
                      [&](const std::string& save) { return disk.stat(save).value_or(FileInfo{}).modified; });
    for (const std::string& save : offer.details)
        outcome.steps.push_back(saves.copy_across(save, manner.dry_run));
    if (has_loader) {
        outcome.diagnostics.add(workspace.mods().diagnostics());
    } else {
        outcome.applied = workspace.apply({manner.dry_run, manner.progress});
    }
    return std::string(file_name(playing_in));
}

}  // namespace

Start prepare_to_play(Workspace& workspace, const UserFolders& user, const Manner& manner) {
    const Change change(workspace, manner);
    Disk& disk = workspace.host().disk;
    const FoundGame game = as_a_store_has_it(workspace, user);
    Start start;
    std::string how = "start it as always";
    if (&workspace.kind() == &bloodlines::kind) {
        const std::string folder = prepare_bloodlines(workspace, manner, start.outcome);
        start.launch = own_program(disk, game.folder, "Vampire.exe");
        if (!start.launch && !game.steam_root.empty()) start.launch = through_steam(game);
        if (start.launch) start.launch->words.insert(start.launch->words.end(), {"-game", folder});
        how = "start it from its own launcher, with the arguments: -game " + folder;
    } else {
        start.outcome.applied = workspace.apply({manner.dry_run, manner.progress});
        const char* program =
            game.is_enemy_within ? "XEW/Binaries/Win32/XComEW.exe" : "Binaries/Win32/XComGame.exe";
        start.launch =
            game.steam_root.empty() ? own_program(disk, game.installed_at, program) : through_steam(game);
    }
    if (!start.launch) {
        const char* cause = runs_windows_programs
                                ? "the game's program was not found"
                                : "this copy of the game is not Steam's, so Modweave cannot start it";
        start.outcome.diagnostics.add(
            {Severity::warning, workspace.root(),
             formatted("the mods {} ready, but {}", manner.dry_run ? "would be" : "are", cause), how});
    }
    return start;
}

Outcome add_loader(Workspace& workspace, const std::string& file, const Manner& manner) {
    const Change change(workspace, manner);
    Disk& disk = workspace.host().disk;
    bloodlines::install_loader(disk, {disk, workspace.root()}, file, manner.dry_run);
    return {{{{"install", "Installed"}, "the in-game loader"}}};
}

Outcome drop_loader(Workspace& workspace, const Manner& manner) {
    const Change change(workspace, manner);
    Disk& disk = workspace.host().disk;
    Outcome outcome{{{{"remove", "Removed"}, "the in-game loader"}}};
    if (bloodlines::LoaderState(disk, workspace.root()).is_active())
        guard_saves_at_start(workspace, bloodlines::find_saves(disk, workspace.root()), false, manner,
                             outcome.diagnostics);
    bloodlines::remove_loader(disk, workspace.root(), manner.dry_run);
    return outcome;
}

}  // namespace modweave::manage
