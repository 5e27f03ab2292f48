#pragma once

#include "games/workspace.hpp"

namespace modweave::xcom {

/// Inside a recorded mod: the folder that it came from, which tells a new version from a namesake.
constexpr std::string_view origin_file = "modweave-source.txt";

struct MiniOptions {
    std::string source;    ///< A folder of .mini files.
    std::string name;      ///< Empty to name the mod after that folder.
    bool replace = false;  ///< Even if the mod of that name is another one.
    DeployOptions deploy;
};

struct MiniReport {
    std::string name;
    bool accepted = false;  ///< False if the source had errors, and nothing was changed.
    DeployReport applied;
};

/// Records the source's patches as a mod, in the place of its earlier version, and applies all mods.
MiniReport add_minis(Workspace& workspace, const MiniOptions& options);

}  // namespace modweave::xcom
