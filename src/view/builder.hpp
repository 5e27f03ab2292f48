#pragma once

#include "view/view.hpp"

namespace modweave {

/// What the game reads at one path, and how it came about.
struct Built {
    Slices bytes;
    Diagnostics diagnostics;
    /// The mods' whole files in load order, without those that the game's guard refused.
    std::vector<const StoredFile*> mod_files;
    /// How many of those, counted from the end, were combined; 0 if the last one simply won.
    std::size_t combined = 0;
    /// Why combining was given up for this file.
    std::string fallback;
    /// The combined files' changes, then the patches', then the player's own. Only with `History::kept`.
    std::vector<Edit> edits;
    std::size_t combined_edits = 0;

    struct Filtered {
        SourcePtr before, after;  ///< `after` is named for the filter. Both only with `History::kept`.
        const Filter* filter = nullptr;
    };
    /// The filters that changed something.
    std::vector<Filtered> filtered;
};

/// The winning or combined file, then each mod's patches, then filters, then the player's hand edits. The
/// game's guard checks each step. A step that fails is reported and left out; only a failing disk throws.
Built build(const View& view, const ViewEntry& entry, History history);

/// `Built::mod_files`, without building.
std::vector<const StoredFile*> accepted_mod_files(const View& view, const ViewEntry& entry);

/// Whether `build` would give the winning file unchanged and have nothing to say, so that it can just be
/// copied.
bool is_plain_copy(const View& view, const ViewEntry& entry);

/// Changes when anything that `build` reads for the entry does. Needs a view with sizes and times.
std::uint64_t stamp_of_inputs(const View& view, const ViewEntry& entry);

}  // namespace modweave
