#pragma once

#include <functional>

#include "base/nocase_map.hpp"
#include "formats/entities/key_index.hpp"
#include "formats/entities/rule.hpp"

namespace modweave::entities {

/// An entity that a matcher selects, or would select if nothing had been removed.
struct Match {
    EntityId entity = none;
    Author removed_by = nobody;
    PairId removed_pair = none;  ///< A pair that the matcher needs; `none` if the whole entity is gone.

    bool is_live() const { return removed_by == nobody; }
};

/// Finds the entities that a matcher selects, indexing only the keys that matchers name. Those keys' texts
/// must outlive it. Whatever tries a pattern may throw PatternError.
class Selector {
public:
    explicit Selector(const LiveMap& map) : map_(map) {}

    /// In the map's order. Valid until the next call.
    std::span<const Match> select(const Conditions& matcher);
    /// Shows `wanted` the matches in any order, some perhaps twice, until it returns true.
    bool any_match(const Conditions& matcher, const std::function<bool(const Match&)>& wanted);
    std::optional<Match> test(EntityId entity, std::span<const Condition> matcher) const;

    KeyIndex& index(std::string_view key);

private:
    struct Start {
        const KeyIndex* index = nullptr;
        KeyIndex::Chain chain{none, none};
    };

    Start rarest_literal(const Conditions& matcher);

    const LiveMap& map_;
    NocaseMap<std::unique_ptr<KeyIndex>> indexes_;
    std::vector<Match> matches_;
};

}  // namespace modweave::entities
