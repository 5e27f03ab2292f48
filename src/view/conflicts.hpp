#pragma once

#include "view/view.hpp"

namespace modweave {

struct Conflict {
    std::string path;
    std::string address;            ///< Empty when the whole file is meant.
    std::vector<std::string> mods;  ///< The winner last.
    std::string reason;             ///< Set when a rule of combining decided it, and not a plain clash.

    /// `path: address: a < b`
    std::string line() const;
};

struct ConflictReport {
    std::vector<Conflict> conflicts;  ///< By path.
    /// How many changes that a later file now overwrites would survive with every mod combined.
    std::size_t combining_would_save = 0;
    Diagnostics diagnostics;
};

ConflictReport find_conflicts(const View& view);
ConflictReport conflicts_of(const View& view, const ViewEntry& entry);

bool have_same_bytes(Disk& disk, std::span<const StoredFile* const> files);

/// The clashes among one file's edits: different values for one thing, or changes to what another mod
/// removes.
std::vector<Conflict> clashes_among(std::string_view path, std::span<const Edit> edits);

}  // namespace modweave
