#pragma once

#include "formats/keyvalues/tree.hpp"

namespace modweave::keyvalues {

/// One version of a file, with a fingerprint for each entry. Two entries have the same one when the game
/// reads them alike: names compare without case, and order counts only among equal names.
class Version {
public:
    /// An editor changes the line endings inside values along with all others.
    enum class LineEndings { count, are_alike };

    Version(const SourcePtr& source, LineEndings endings);

    const Tree& tree() const { return tree_; }
    std::uint64_t fingerprint(NodeId entry) const { return fingerprints_[entry]; }

private:
    Tree tree_;
    std::vector<std::uint64_t> fingerprints_;
};

constexpr std::size_t unpaired = ~std::size_t{0};

/// The entries of one name, in a block and in its counterpart in another version.
struct PairedNamesakes {
    std::vector<NodeId> old_entries, new_entries;
    std::vector<std::size_t> partners;  ///< For each new entry, its index among the old ones.
};

/// Entries pair by content, then by identifying key; similar leftovers pair in order, as renames.
/// The names come in the order of the new block, then those that only the old one has.
std::vector<PairedNamesakes> pair_children(const Version& old_version, NodeId old_block,
                                           const Version& new_version, NodeId new_block);

/// Unpairs the fewest entries that it takes for the rest to be in the same order on both sides.
void unpair_moved(std::vector<std::size_t>& partners);

}  // namespace modweave::keyvalues
