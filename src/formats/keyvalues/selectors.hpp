#pragma once

#include "formats/keyvalues/pairing.hpp"

namespace modweave::keyvalues {

/// Chooses the `@match` lines that pick one block out of its namesakes, and still do after the patch has
/// changed the others.
class Selectors {
public:
    Selectors(const Tree& old_tree, const Tree& new_tree, const PairedNamesakes& group);

    /// One or two conditions for an old block, by its index. None if only its position tells it apart.
    std::vector<std::string> conditions_for(std::size_t old_index) const;

private:
    const Tree& old_tree_;
    const Tree& new_tree_;
    const PairedNamesakes& group_;
    std::vector<std::size_t> new_index_;
    /// For each condition, in lower case: the old blocks that meet it before or after their change, in order.
    tsl::robin_map<std::string, std::vector<std::size_t>> holders_;
};

}  // namespace modweave::keyvalues
