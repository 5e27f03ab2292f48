#pragma once

// Mods that were removed, and versions that were replaced, are kept in a folder beside the mods folder.
// modweave-removed.ini, beside loadorder.txt, says how to bring each back. Format 1, the oldest first:
//
//     [removed]
//     format = 1
//     kept_as = my_mod (2)     starts an entry: its folder among the removed
//     mod = my_mod
//     after = other_mod        the mod above it in the load order; empty if it was the first
//     enabled = 1
//
// If the mods folder is a link, they are kept in .removed inside it, and the entry starts with
// kept_inside_as. An entry is written before its folder moves, and counts only while that folder is there.

#include "mods/mod_list.hpp"

namespace modweave {

struct RemovedMod {
    std::string path;
    std::string mod;
    std::string after;
    bool enabled = true;
};

std::string removed_folder(const ModFolders& folders);
bool has_removed_mods(Disk& disk, const ModFolders& folders);

/// The oldest first.
std::vector<RemovedMod> removed_mods(Disk& disk, const ModFolders& folders);

/// Moves the folder at `path`, which is or was `mod`'s, among the removed. Gives where it went.
std::string keep_as_removed(Disk& disk, const ModList& mods, const Mod& mod, const std::string& path);

}  // namespace modweave
