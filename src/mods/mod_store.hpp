#pragma once

// Putting mods into the mods folder and taking them out. Whenever it is stopped, the list shows the old mod
// or the new one, whole: a new one is made under a hidden name, and the old one counts until the new one has
// arrived.

#include "mods/mod_list.hpp"

namespace modweave {

/// Before a mod's name, while its successor moves in.
constexpr std::string_view replaced_prefix = ".replaced-";

/// Throws Error unless `name` can be a mod's folder on every system and a line of loadorder.txt.
void require_mod_name(std::string_view name);

/// `fill` writes the mod into the empty folder that it is given. An earlier version goes to `removed_folder`.
void store_mod(Disk& disk, const ModList& mods, const std::string& name,
               const std::function<void(const std::string&)>& fill);

/// Moves the mod out of the mods folder and takes its line out of the load order. Gives where it went.
std::string remove_mod(Disk& disk, const ModList& mods, const Mod& mod);

/// Where mods that were removed or replaced are kept.
std::string removed_folder(const ModFolders& folders);

}  // namespace modweave
