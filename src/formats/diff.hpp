#pragma once

#include <string>

namespace modweave {

/// The patch that turns one file into another. For damaged files, `diff_files` checks that it is complete.
struct Diff {
    std::string patch;            ///< Empty when the game reads both files alike.
    bool needs_modweave = false;  ///< It uses something that the patch language's first tool does not know.
};

}  // namespace modweave
