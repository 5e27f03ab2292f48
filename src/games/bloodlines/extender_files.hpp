#pragma once

// The files in the mods' blse folders that are neither game files nor patches.

#include "view/view.hpp"

namespace modweave::bloodlines {

/// The file at this path in each mod that loads, in load order.
std::vector<const StoredFile*> mod_files_at(const View& view, std::string_view path);

/// These two are in load order, and by name within a mod.
std::vector<const StoredFile*> script_files(const View& view);
std::vector<const StoredFile*> plugin_files(const View& view);

/// For the files at `paths` below `root`: its python folder and those right inside it, where the maps'
/// scripts are.
std::vector<std::string> module_folders(const std::string& root, std::span<const std::string_view> paths);

}  // namespace modweave::bloodlines
