#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <map>

#include "formats/entities/live_map.hpp"
#include "formats/entities/pattern.hpp"

namespace modweave::entities {

/// Which entities have ever had which value of one key. Its answers are candidates: some may have changed
/// since, and one may come twice.
class KeyIndex {
public:
    struct Posting {
        PairId pair;
        EntityId entity;
        std::uint32_t previous;  ///< The posting before it with the same value.
    };

    struct Chain {
        std::uint32_t last = none;
        std::uint32_t size = 0;
    };

    KeyIndex(const LiveMap& map, std::string_view key);

    /// Takes in what has been written to the map since the last call.
    void catch_up();

    const std::vector<Posting>& postings() const { return postings_; }
    Chain with_value(std::string_view value) const;
    const std::vector<EntityId>& matching(const Pattern& pattern);

private:
    struct Matches {
        std::size_t postings_tried = 0;
        std::vector<EntityId> entities;
    };

    struct NocaseLess {
        bool operator()(std::string_view a, std::string_view b) const { return less_nocase(a, b); }
    };

    void link(std::size_t first_posting);
    void match_by_prefix(const Pattern& pattern, Matches& matches);

    const LiveMap& map_;
    std::string_view key_;
    std::size_t written_seen_ = 0;
    std::vector<Posting> postings_;
    /// By the value's hash alone: a collision only adds candidates, and the table stays small.
    tsl::robin_map<std::uint32_t, Chain> chains_;
    /// Keeps a value that is set again and again from lengthening its chain.
    tsl::robin_set<std::uint64_t> written_values_;
    tsl::robin_map<const Pattern*, Matches> matches_;
    /// The postings by value, once there are enough patterns to pay for sorting.
    std::multimap<std::string_view, EntityId, NocaseLess> sorted_;
};

}  // namespace modweave::entities
