#include "mods/mod_store.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/paths.hpp"
#include "mods/order_edit.hpp"

namespace modweave {

namespace {

std::string replaced_path(const ModFolders& folders, std::string_view name) {
    return join_path(folders.mods, std::string(replaced_prefix).append(name));
}

/// What a stopped upgrade left behind would otherwise take the mod's place.
void finish_stopped_upgrade(Disk& disk, const ModList& mods, const Mod& mod) {
    const std::string replaced = replaced_path(mods.folders(), mod.folder);
    if (mod.path != replaced && disk.stat(replaced)) keep_as_removed(disk, mods, mod, replaced);
}

}  // namespace

void require_mod_name(std::string_view name) {
    if (is_portable_name(name) && name == trim(name) && !name.starts_with('.')) return;
    throw Error("", formatted("{} cannot be a mod's name", quote(name)),
                "a name cannot start or end with a dot or a space, hold any of / \\ : < > \" | ? *, or be "
                "one that Windows keeps for a device");
}

Arrival::Arrival(Disk& disk, const std::string& parent)
    : disk_(disk), path_(join_path(parent, ".arriving")), outermost_made_(path_) {
    for (std::string folder = parent; !folder.empty() && !disk.stat(folder); folder = parent_path(folder))
        outermost_made_ = folder;
    remove_tree(disk, path_);
    make_folders(disk, path_);
}

Arrival::~Arrival() {
    try {
        if (!disk_.stat(path_)) return;
        remove_tree(disk_, path_);
        remove_empty_folders(disk_, outermost_made_);
    } catch (const Error&) {
        return;  // Nothing reads it, and the next arrival clears it away.
    }
}

void move_mod_in(Disk& disk, const ModList& mods, const std::string& name, const std::string& path) {
    const ModFolders& folders = mods.folders();
    const Mod* old = mods.find(name);
    const std::string& folder = old != nullptr ? old->folder : name;
    const std::string replaced = replaced_path(folders, folder);
    // A list of removed mods that cannot be read must stop this before anything has moved.
    if (old != nullptr) removed_mods(disk, folders);
    if (old != nullptr && old->path != replaced) {
        finish_stopped_upgrade(disk, mods, *old);
        disk.rename(old->path, replaced);
    }
    make_folders(disk, folders.mods);
    disk.rename(path, join_path(folders.mods, folder));
    disk.sync_folder(folders.mods);
    if (old != nullptr) keep_as_removed(disk, mods, *old, replaced);
}

void store_mod(Disk& disk, const ModList& mods, const std::string& name,
               const std::function<void(const std::string&)>& fill) {
    require_mod_name(name);
    const Arrival arrival(disk, mods.folders().mods);
    fill(arrival.path());
    disk.sync_folder(arrival.path());
    move_mod_in(disk, mods, name, arrival.path());
}

std::string remove_mod(Disk& disk, const ModList& mods, const Mod& mod) {
    finish_stopped_upgrade(disk, mods, mod);
    std::string place = keep_as_removed(disk, mods, mod, mod.path);
    OrderEdit order(mods);
    order.erase(mod.folder);
    order.save(disk);
    return place;
}

}  // namespace modweave
