#pragma once

// How combining sees one version of a file beside its base.

#include <tsl/robin_set.h>

#include "formats/combine.hpp"
#include "formats/keyvalues/pairing.hpp"

namespace modweave::keyvalues {

/// A block's children in one version, set against the base's.
struct Comparison {
    NodeMap<NodeId> partner_of_base;
    std::vector<NodeId> added;  ///< In order.
    NodeMap<std::string> label_of_added;
    /// For a block of the base that is gone: the added namesake that stands just where it stood.
    NodeMap<NodeId> successors;

    std::optional<NodeId> partner(NodeId base_entry) const {
        const auto found = partner_of_base.find(base_entry);
        return found == partner_of_base.end() ? std::nullopt : std::optional(found->second);
    }
};

/// What in a version may come from an older game, and not from its author.
struct Doubts {
    bool keeps_lacking;
    const FileVersion::ValueTest& names_lost_file;

    bool is_outdated(std::string_view before, std::string_view after) const {
        return keeps_lacking && names_lost_file && names_lost_file(before, after);
    }
};

/// Two versions have added the same thing when its label is the same. New twins have no name to go by, so
/// they are told apart by their content.
Comparison compare(const Version& base, NodeId base_block, const Version& version, NodeId block);

/// A block of mostly numbered keys, whose values only make sense together.
bool is_table(const Tree& tree, NodeId block);

/// An older game version would not lack one of several blocks of a name by chance: its author removed it.
tsl::robin_set<NodeId> blocks_among_several(const Tree& tree, NodeId block);

}  // namespace modweave::keyvalues
