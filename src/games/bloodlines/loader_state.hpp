#pragma once

#include "base/disk.hpp"

namespace modweave::bloodlines {

constexpr std::string_view loader_file_name = "modweave.vtm";

/// What stands in an install's Bin/loader folder.
struct LoaderState {
    LoaderState(Disk& disk, const std::string& root);

    /// Whether the game gets its mods from our loader, so that nothing needs to be applied.
    bool is_active() const { return is_installed && has_plugin_loader && blse.empty(); }

    std::string path;  ///< Where our loader is, or would go.
    bool is_installed = false;
    /// The Unofficial Patch's, without which nothing in that folder is loaded.
    bool has_plugin_loader = false;
    std::string blse;  ///< BLSE's own plugin; empty if it is not installed.
};

}  // namespace modweave::bloodlines
