#pragma once

#include "formats/entities/live_map.hpp"

namespace modweave::entities {

/// The lines of a `modify:` rule, with the values to delete still plain.
struct Revision {
    Pairs deletions;
    Pairs replacements;
    Pairs insertions;
    /// What `deletions` must leave alone.
    Pairs kept;

    void apply(LiveMap& map, EntityId entity, Author author) const;
};

/// What turns one entity into another, down to the order among equal keys and the case of values.
Revision revision_between(const Pairs& before, const Pairs& after);

}  // namespace modweave::entities
