#pragma once

#include "formats/edit.hpp"
#include "formats/keyvalues/tree.hpp"

namespace modweave::keyvalues {

/// What tells a block from its namesakes, like Title=Lost cat. It may lie one block down, in `within`.
struct Identity {
    std::string_view within, key, value;

    /// As `@match` takes it.
    std::string condition() const;
};

/// By the values that the block first had, so that a rename does not change it.
std::optional<Identity> identity_of(const Tree& tree, NodeId block);

/// An entry's part of an address, before twins are numbered.
std::string plain_label(const Tree& tree, NodeId entry);

/// The parts of addresses. Twins are numbered in the order they came to be, and removed ones keep their
/// number.
class Labels {
public:
    explicit Labels(const Tree& tree) : tree_(tree) {}

    /// `entry` is the removed `earlier` set again, and shares its address.
    void alias(NodeId entry, NodeId earlier) { aliases_[entry] = earlier; }
    std::string of(NodeId block, NodeId entry);

private:
    const Tree& tree_;
    NodeMap<NodeId> aliases_;
    NodeMap<std::string> known_;
};

/// `parent` is empty at the top of the file.
std::string address_below(std::string_view parent, std::string_view label);

/// Every pair of a tree that has no changes.
std::vector<Value> list_values(const Tree& tree);

}  // namespace modweave::keyvalues
