#include "mods/removed_mods.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/paths.hpp"
#include "base/typed_text.hpp"
#include "mods/setting_lines.hpp"

namespace modweave {

namespace {

std::string removed_list_file(const ModFolders& folders) {
    return join_path(folders.config, "modweave-removed.ini");
}

std::string folder_inside_mods(const ModFolders& folders) {
    return join_path(folders.mods, ".removed");
}

}  // namespace

std::string removed_folder(const ModFolders& folders) {
    return join_path(parent_path(folders.mods), "removed");
}

bool has_removed_mods(Disk& disk, const ModFolders& folders) {
    return !disk.list(removed_folder(folders), Disk::Detail::kinds).empty() ||
           !disk.list(folder_inside_mods(folders), Disk::Detail::kinds).empty();
}

std::vector<RemovedMod> removed_mods(Disk& disk, const ModFolders& folders) {
    const SourcePtr file = read_source_if_there(disk, removed_list_file(folders));
    if (!file) return {};
    const SourcePtr text = decode_typed(file);
    std::vector<RemovedMod> removed;
    for (const SettingLine& line : read_stored_lines(*text)) {
        const std::string key = lower(line.key);
        const bool is_name = is_game_path(line.value) && file_name(line.value) == line.value;
        if ((key == "kept_as" || key == "kept_inside_as") && is_name) {
            const std::string folder =
                key == "kept_as" ? removed_folder(folders) : folder_inside_mods(folders);
            removed.push_back({join_path(folder, line.value), std::string(line.value)});
        } else if (key == "mod" && is_name && !removed.empty()) {
            removed.back().mod = line.value;
        } else if (key == "after" && !removed.empty()) {
            removed.back().after = line.value;
        } else if (key == "enabled" && !removed.empty()) {
            removed.back().enabled = line.value != "0";
        } else {
            throw Error(*text, text->offset_of(line.key), "this is not a line that Modweave writes here",
                        "delete the file; the removed mods stay in " + removed_folder(folders));
        }
    }
    std::erase_if(removed, [&](const RemovedMod& one) { return !disk.stat(one.path); });
    return removed;
}

std::string keep_as_removed(Disk& disk, const ModList& mods, const Mod& mod, const std::string& path) {
    const ModFolders& folders = mods.folders();
    std::vector<RemovedMod> removed = removed_mods(disk, folders);
    const Mod* listed = &mods.get(mod.folder);
    // A link may lead to another drive, and a folder cannot be moved between drives in one step.
    const std::string folder =
        is_link(disk, folders.mods) ? folder_inside_mods(folders) : removed_folder(folders);
    removed.push_back({free_name(disk, join_path(folder, mod.folder)), mod.folder,
                       listed == mods.all().data() ? "" : listed[-1].folder, mod.enabled});
    std::string text = stored_heading("removed");
    for (const RemovedMod& one : removed) {
        text += formatted("\r\n{} = {}\r\nmod = {}\r\nafter = {}\r\nenabled = {:d}\r\n",
                          is_within(one.path, folders.mods) ? "kept_inside_as" : "kept_as",
                          file_name(one.path), one.mod, one.after, one.enabled);
    }
    replace_file(disk, removed_list_file(folders), std::move(text));
    make_folders(disk, folder);
    disk.rename(path, removed.back().path);
    return removed.back().path;
}

}  // namespace modweave
