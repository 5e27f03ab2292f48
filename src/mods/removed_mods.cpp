#include "mods/removed_mods.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/paths.hpp"
#include "mods/setting_lines.hpp"

namespace modweave {

namespace {

std::string removed_list_file(const ModFolders& folders) {
    return join_path(folders.config, "modweave-removed.ini");
}

}  // namespace

std::string removed_folder(const ModFolders& folders) {
    return join_path(parent_path(folders.mods), "removed");
}

std::vector<RemovedMod> removed_mods(Disk& disk, const ModFolders& folders) {
    const SourcePtr file = read_source_if_there(disk, removed_list_file(folders));
    if (!file) return {};
    const SourcePtr text = decode_typed(file);
    std::vector<RemovedMod> removed;
    for (const SettingLine& line : read_stored_lines(*text)) {
        const std::string key = lower(line.key);
        const bool is_name = is_game_path(line.value) && file_name(line.value) == line.value;
        if (key == "kept_as" && is_name) {
            removed.push_back({join_path(removed_folder(folders), line.value), std::string(line.value)});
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
    removed.push_back({free_name(disk, join_path(removed_folder(folders), mod.folder)), mod.folder,
                       listed == mods.all().data() ? "" : listed[-1].folder, mod.enabled});
    std::string text = stored_heading("removed");
    for (const RemovedMod& one : removed) {
        text += formatted("\r\nkept_as = {}\r\nmod = {}\r\nafter = {}\r\nenabled = {:d}\r\n",
                          file_name(one.path), one.mod, one.after, one.enabled);
    }
    replace_file(disk, removed_list_file(folders), std::move(text));
    make_folders(disk, removed_folder(folders));
    disk.rename(path, removed.back().path);
    return removed.back().path;
}

}  // namespace modweave
