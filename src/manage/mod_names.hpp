#pragma once

#include "manage/game_ways.hpp"

namespace modweave::manage {

/// Without what changes from one release to the next: a version, and what download sites and browsers add.
std::string undecorated_name(std::string_view name);

struct GuessedName {
    std::string name;
    std::string as_found;  ///< With its decorations.
    /// Whether it is the name of the mod's own folder, unchanged.
    bool is_exact = false;
};

/// `source` is the download's own name, without an archive's extension. `is_option` says that the root is one
/// of several.
GuessedName guess_name(std::string_view source, bool is_archive, const FolderTree& root, bool is_option);

}  // namespace modweave::manage
