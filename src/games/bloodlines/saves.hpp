#pragma once

// The game crashes on loading a save that holds an item of a class that it cannot create.

#include "base/disk.hpp"

namespace modweave::bloodlines {

struct SavedItems {
    std::string path;
    /// The item classes in it that are not the game's own, sorted.
    std::vector<std::string> classes;
    /// What was not understood, so that it may hold more; empty if all was.
    std::string doubt;

    bool is_understood() const { return doubt.empty(); }
};

/// Throws DiskError if the file cannot be read.
SavedItems mod_items_in_save(Disk& disk, const std::string& path);

/// The saves of every game folder of an install, sorted, without the empty file that the game ships with.
std::vector<std::string> find_saves(Disk& disk, const std::string& root);

}  // namespace modweave::bloodlines
