#pragma once

#include <set>

#include "formats/entities/pair.hpp"
#include "formats/entities/pattern.hpp"

namespace modweave::entities {

/// In a matcher, picks one of the entities that the other lines match.
constexpr std::string_view nth_key = "@nth";

/// A line of a matcher or of a `delete:` block.
struct Condition : Pair {
    const Pattern* pattern = nullptr;

    bool accepts(std::string_view other) const {
        return pattern ? pattern->matches(other) : same_text(value, other);
    }
};

using Conditions = std::vector<Condition>;

/// One block of a patch. Its texts lie in the patch.
struct Rule {
    enum class Kind { filter, add, modify };

    Kind kind = Kind::filter;
    std::size_t offset = 0;
    Conditions matcher;
    std::set<std::size_t> places;  ///< The numbers of the `@nth` lines; empty for every match.
    Conditions deletions;
    Pairs replacements;
    Pairs insertions;  ///< For `add`, the new entity.
};

}  // namespace modweave::entities
