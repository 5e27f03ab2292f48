#pragma once

// Putting mods into the mods folder and taking them out. Whenever it is stopped, the list shows the old mod
// or the new one, whole: a new one is made under a hidden name, and the old one counts until the new one has
// arrived. Hold the lock.

#include "mods/removed_mods.hpp"

namespace modweave {

/// Before a mod's name, while its successor moves in.
constexpr std::string_view replaced_prefix = ".replaced-";

/// Throws Error unless `name` can be a mod's folder on every system and a line of loadorder.txt.
void require_mod_name(std::string_view name);

/// A hidden, empty folder in which something is put together. Unless it is moved away, it goes again with
/// the folders that were made for it.
class Arrival {
public:
    Arrival(Disk& disk, const std::string& parent);
    Arrival(const Arrival&) = delete;
    ~Arrival();

    const std::string& path() const { return path_; }

private:
    Disk& disk_;
    std::string path_;
    std::string outermost_made_;
};

/// Makes the folder at `path` the mod `name`. An earlier version is kept as removed.
void move_mod_in(Disk& disk, const ModList& mods, const std::string& name, const std::string& path);

/// `fill` writes the mod into the empty folder that it is given.
void store_mod(Disk& disk, const ModList& mods, const std::string& name,
               const std::function<void(const std::string&)>& fill);

/// Moves the mod out of the mods folder and takes its line out of the load order. Gives where it went.
std::string remove_mod(Disk& disk, const ModList& mods, const Mod& mod);

}  // namespace modweave
