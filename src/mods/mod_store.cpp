#include "mods/mod_store.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/paths.hpp"

namespace modweave {

namespace {

std::string replaced_path(const ModFolders& folders, std::string_view name) {
    return join_path(folders.mods, std::string(replaced_prefix).append(name));
}

std::string move_to_removed(Disk& disk, const ModFolders& folders, const std::string& path,
                            std::string_view name) {
    return move_to_free_name(disk, path, join_path(removed_folder(folders), name));
}

}  // namespace

void require_mod_name(std::string_view name) {
    const bool is_plain = game_path(name) == name && name.find_first_of("/<>\"|?*") == std::string_view::npos;
    if (is_plain && name == trim(name) && !name.starts_with('.') && !name.ends_with('.')) return;
    throw Error("", formatted("{} cannot be a mod's name", quote(name)),
                "a name cannot start or end with a dot, or hold any of / \\ : < > \" | ? *");
}

void store_mod(Disk& disk, const ModList& mods, const std::string& name,
               const std::function<void(const std::string&)>& fill) {
    require_mod_name(name);
    const ModFolders& folders = mods.folders();
    const std::string arriving = join_path(folders.mods, ".arriving");
    remove_tree(disk, arriving);
    make_folders(disk, arriving);
    fill(arriving);
    disk.sync_folder(arriving);

    const Mod* old = mods.find(name);
    const std::string& folder = old != nullptr ? old->folder : name;
    const std::string replaced = replaced_path(folders, folder);
    if (old != nullptr && old->path != replaced) {
        if (disk.stat(replaced)) move_to_removed(disk, folders, replaced, folder);
        disk.rename(old->path, replaced);
    }
    disk.rename(arriving, join_path(folders.mods, folder));
    disk.sync_folder(folders.mods);
    if (old != nullptr) move_to_removed(disk, folders, replaced, folder);
}

std::string remove_mod(Disk& disk, const ModList& mods, const Mod& mod) {
    // What a stopped upgrade left behind would otherwise take the mod's place.
    const std::string replaced = replaced_path(mods.folders(), mod.folder);
    if (mod.path != replaced && disk.stat(replaced))
        move_to_removed(disk, mods.folders(), replaced, mod.folder);
    std::string place = move_to_removed(disk, mods.folders(), mod.path, mod.folder);
    if (!mod.is_new)
        replace_file(disk, mods.load_order().text().name(), mods.load_order().without(mod.folder));
    return place;
}

std::string removed_folder(const ModFolders& folders) {
    return join_path(parent_path(folders.mods), "removed");
}

}  // namespace modweave
