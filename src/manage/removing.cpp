#include "manage/removing.hpp"

#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "mods/mod_store.hpp"
#include "mods/order_edit.hpp"

namespace modweave::manage {

namespace {

RemovedMod last_removed(Disk& disk, const ModFolders& folders, std::string_view name) {
    std::vector<RemovedMod> removed = removed_mods(disk, folders);
    std::ranges::reverse(removed);
    Nearest nearest(name);
    for (const RemovedMod& one : removed) {
        if (name.empty() || equal_nocase(one.mod, name)) return one;
        nearest.offer(one.mod);
    }
    throw Error(removed_folder(folders),
                name.empty() ? "no removed mod is kept here"
                             : formatted("no removed mod {} is kept here", quote(name)),
                nearest.hint());
}

}  // namespace

Outcome remove(Workspace& workspace, std::span<const std::string> names, const Manner& manner) {
    Change change(workspace, manner);
    Disk& disk = workspace.host().disk;
    OrderEdit without(workspace.mods());
    NocaseSet<> seen;
    for (const std::string& name : names) {
        if (!seen.insert(name).second) continue;
        const bool is_only_a_line = workspace.mods().find(name) == nullptr && without.lists(name);
        change.outcome.steps.push_back(
            {{"remove", "Removed"},
             is_only_a_line ? name : workspace.mods().get(name).folder,
             is_only_a_line ? "from the load order; its folder was gone already" : ""});
        without.set_enabled(name, false);
    }
    change.try_out(std::nullopt, without.result());
    for (Step& step : manner.dry_run ? std::span<Step>() : change.outcome.steps) {
        workspace.try_mod(std::nullopt);
        if (const Mod* mod = workspace.mods().find(step.name)) {
            step.detail = formatted("(it is kept in {})", remove_mod(disk, workspace.mods(), *mod));
            continue;
        }
        OrderEdit order(workspace.mods());
        order.erase(step.name);
        order.save(disk);
    }
    return change.finish();
}

Outcome restore(Workspace& workspace, std::string_view name, const Manner& manner) {
    Change change(workspace, manner);
    Disk& disk = workspace.host().disk;
    const ModList mods = workspace.mods();
    const RemovedMod removed = last_removed(disk, mods.folders(), name);
    const Mod* present = mods.find(removed.mod);
    OrderEdit order(mods);
    if (!order.lists(removed.mod)) {
        const bool is_first = removed.after.empty() && !mods.all().empty();
        order.set_enabled(removed.mod, removed.enabled);
        if (order.lists(removed.after)) order.place_after(removed.mod, removed.after);
        if (is_first) order.place_before(removed.mod, mods.all().front().folder);
    }
    change.outcome.steps.push_back(
        {{"restore", "Restored"},
         removed.mod,
         present != nullptr ? "in the place of the version that was installed" : ""});
    change.try_out(Mod{.folder = removed.mod, .path = removed.path}, order.result());
    if (!manner.dry_run) {
        order.save(disk);
        move_mod_in(disk, mods, removed.mod, removed.path);
    }
    return change.finish(true);
}

}  // namespace modweave::manage
