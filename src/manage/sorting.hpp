#pragma once

#include <cstddef>
#include <vector>

namespace modweave::manage {

struct Sorted {
    std::vector<std::size_t> order;
    std::vector<bool> is_moved;  ///< By the old position.
    /// Rings of things that need each other. Their needs of each other are left unmet.
    std::vector<std::vector<std::size_t>> cycles;
};

/// Puts each thing after those that it needs, by moving as few as possible.
Sorted sort_with_fewest_moves(std::vector<std::vector<std::size_t>> needs);

}  // namespace modweave::manage
