#include "manage/survey.hpp"

#include "base/files.hpp"
#include "games/bloodlines/bloodlines.hpp"
#include "games/bloodlines/game_folders.hpp"
#include "games/bloodlines/loader_state.hpp"
#include "view/check.hpp"

namespace modweave::manage {

namespace {

Survey::State state_of_game(Workspace& workspace, const View& view, Diagnostics& problems) {
    if (has_loader(workspace)) return Survey::State::served_by_loader;
    workspace.game().advise(view, problems);
    const DeployReport pending = workspace.game().deployment().apply(
        view.host(), [&]() -> const View& { return view; }, {.dry_run = true});
    if (!pending.was_applied) return Survey::State::not_applied;
    return pending.changes.empty() ? Survey::State::applied : Survey::State::out_of_date;
}

}  // namespace

Survey survey(Workspace& workspace) {
    const View& view = workspace.view(Disk::Detail::sizes_and_times);
    Survey found{.conflicts = find_conflicts(view), .problems = check(view, nullptr)};
    found.state = state_of_game(workspace, view, found.problems);
    NocaseSet<> rivals;
    for (const Conflict& conflict : found.conflicts.conflicts) {
        if (conflict.address.empty() && view.game().is_data(conflict.path))
            rivals.insert(conflict.mods.begin(), conflict.mods.end());
    }
    for (const Mod& mod : view.mods().all()) {
        if (rivals.contains(mod.folder)) found.worth_combining.push_back(mod.folder);
    }
    return found;
}

std::vector<std::string> base_choices(const Workspace& workspace) {
    std::vector<std::string> names;
    if (&workspace.kind() != &bloodlines::kind) return names;
    Disk& disk = workspace.host().disk;
    for (const FolderEntry& entry : disk.list(workspace.root(), Disk::Detail::kinds)) {
        const auto has = [&](const char* name) {
            return is_folder(disk, path_in_any_case(disk, join_path(workspace.root(), entry.name), name));
        };
        if (entry.info.kind == FileInfo::file || equal_nocase(entry.name, bloodlines::applied_folder_name))
            continue;
        if (equal_nocase(entry.name, bloodlines::stock_folder_name) || has("dlls") || has("vdata") ||
            has("maps"))
            names.push_back(entry.name);
    }
    std::ranges::sort(names, less_nocase);
    return names;
}

std::string base_in_use(Workspace& workspace) {
    // A folder that was chosen and has gone since must not keep the player from choosing another.
    const std::string& chosen = workspace.settings().game_folder;
    if (&workspace.kind() != &bloodlines::kind || !chosen.empty()) return chosen;
    return std::string(file_name(bloodlines::GameFolders(workspace.host().disk, workspace.root(), {}).base));
}

bool has_loader(const Workspace& workspace) {
    const bloodlines::LoaderState loader(workspace.host().disk, workspace.root());
    return loader.is_active() || !loader.blse.empty();
}

}  // namespace modweave::manage
