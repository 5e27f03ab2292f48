#pragma once

// Finds which entity or pair of one list became which of another. Each pass joins, in order, those leftovers
// that share a fingerprint, so the time is linear however the lists are ordered.

#include "formats/entities/entity_text.hpp"

namespace modweave::entities {

/// Each side's partner on the other, or `none`.
struct Pairing {
    std::vector<std::uint32_t> after_of;
    std::vector<std::uint32_t> before_of;
};

enum class Kinship {
    /// One list was made from the other, so an entity may have been moved or renamed.
    edited,
    /// The lists were made apart, so a like entity in another place is another entity.
    unrelated,
};

std::vector<Pairs> entities_of(const EntityText& text);

Pairing pair_entities(std::span<const Pairs> before, std::span<const Pairs> after, Kinship kinship);

/// Partners have the same key.
Pairing pair_pairs(std::span<const Pair> before, std::span<const Pair> after);

}  // namespace modweave::entities
