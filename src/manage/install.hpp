#pragma once

#include "manage/change.hpp"

namespace modweave::manage {

struct InstallOptions {
    static constexpr std::uint64_t usual_limit = 8000;

    std::string source;  ///< A zip, 7z or rar archive, or a folder.
    std::string root;    ///< The mod's folder inside it, or "." for its top. Empty to find it.
    std::string name;    ///< Empty to take it from the download.
    std::uint64_t limit_in_megabytes = usual_limit;
};

/// Adds a mod at the end of the load order, or upgrades it in its place. A game whose mods apply at once
/// takes no mod with errors; the outcome then has those and no steps. A dry run unpacks it too, and clears
/// that away.
Outcome install(Workspace& workspace, const InstallOptions& options, const Manner& manner);

}  // namespace modweave::manage
