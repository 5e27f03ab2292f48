#pragma once

// Combining treats whole files as changes. Each version's changes are its differences from its own base.
//
// The result holds the last version's changes, and the earlier versions' wherever no later version changed
// the same thing. A value that no version changed is the one in `game`, so a game update comes through.
// Removing a thing clashes with any change inside it: the later version decides, and a thing that comes back
// comes back whole.

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/slices.hpp"
#include "formats/edit.hpp"

namespace modweave {

struct FileVersion {
    SourcePtr base;
    SourcePtr file;
    /// `base` is known to be what `file` was made from. Otherwise what an earlier version merely lacks is not
    /// removed, since its author's game may never have had it.
    bool base_is_exact = false;
    /// Whether a value would go from naming a file that exists to naming one that does not. Such a change,
    /// too, may be an older game's. May be empty.
    using ValueTest = std::function<bool(std::string_view before, std::string_view after)>;
    ValueTest names_lost_file;
};

struct Combination {
    Slices text;
    /// Every version's changes, in the versions' order, each pointing into its own file. Those that lose a
    /// clash are here too.
    std::vector<Edit> edits;
    /// Why the last version's file is used as it is. Empty when the versions were combined.
    std::string fallback;
};

/// `Edit::held_back` for a removal by an earlier version whose base is not exact.
inline constexpr const char* merely_lacking =
    "the mod's file lacks it, but its version of the game may never have had it";

using Combine = Combination (*)(const SourcePtr& game, std::span<const FileVersion> versions);

}  // namespace modweave
