#include "games/bloodlines/loader_state.hpp"

#include "base/files.hpp"
#include "base/paths.hpp"

namespace modweave::bloodlines {

LoaderState::LoaderState(Disk& disk, const std::string& root)
    : has_plugin_loader(disk.stat(path_in_any_case(disk, root, "loader.dll")).has_value()) {
    const std::string folder = path_in_any_case(disk, root, "Bin/loader");
    path = path_in_any_case(disk, folder, loader_file_name);
    for (const FolderEntry& entry : disk.list(folder, Disk::Detail::kinds)) {
        if (!ends_with_nocase(entry.name, ".vtm") && !ends_with_nocase(entry.name, ".asi")) continue;
        if (equal_nocase(entry.name, loader_file_name)) {
            is_installed = true;
            continue;
        }
        // From version 12 the patch's loader is inside Vampire.exe, and only its plugins give it away.
        has_plugin_loader = true;
        if (starts_with_nocase(entry.name, "blse")) blse = join_path(folder, entry.name);
    }
}

}  // namespace modweave::bloodlines
