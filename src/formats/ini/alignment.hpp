#pragma once

// Pairs the items of an old and a new sequence in time proportional to their length. Items that are unique on
// both sides pair first, and the best match is searched for only in the gaps between those. A shortest edit
// script would be quadratic on reordered input, and knows nothing of items that are merely alike.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace modweave::ini {

constexpr std::size_t unpaired = static_cast<std::size_t>(-1);

class Alignment {
public:
    using Tokens = std::span<const std::uint64_t>;
    /// How well an old and a new item fit each other. At 0 they never pair.
    using Likeness = std::function<int(std::size_t, std::size_t)>;

    Alignment(std::size_t old_size, std::size_t new_size)
        : old_of_(new_size, unpaired), new_of_(old_size, unpaired), is_moved_(new_size) {}

    void pair(std::size_t old_item, std::size_t new_item);
    /// Pairs the free items whose token, unless it is 0, occurs once among the free items of each side.
    void pair_unique(Tokens old_tokens, Tokens new_tokens);
    /// Marks the fewest pairs as moved that leave the others in order, and pairs what lies between those.
    void fill_gaps(Tokens old_tokens, Tokens new_tokens, const Likeness& likeness);

    std::size_t old_of(std::size_t new_item) const { return old_of_[new_item]; }
    std::size_t new_of(std::size_t old_item) const { return new_of_[old_item]; }
    /// Whether a new item has a partner, and has not moved.
    bool stays(std::size_t new_item) const { return old_of_[new_item] != unpaired && !is_moved_[new_item]; }
    bool old_stays(std::size_t old_item) const {
        return new_of(old_item) != unpaired && stays(new_of(old_item));
    }

private:
    using Items = std::span<const std::size_t>;

    void mark_moves();
    void pair_alike(Items olds, Items news, const Likeness& likeness);

    std::vector<std::size_t> old_of_;
    std::vector<std::size_t> new_of_;
    std::vector<bool> is_moved_;
};

}  // namespace modweave::ini
