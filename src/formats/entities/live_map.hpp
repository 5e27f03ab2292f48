#pragma once

#include <tsl/robin_map.h>

#include "base/slices.hpp"
#include "formats/entities/entity_text.hpp"

namespace modweave::entities {

/// Tells mods apart.
using Author = std::uint32_t;
constexpr Author nobody = 0;

/// A pair as it stands now.
struct LivePair : Pair {
    PairId id = none;
    Author removed_by = nobody;
};

/// Entity text with changes laid over it. Nothing is renumbered or forgotten: added entities and pairs take
/// the numbers after the text's own, and what is removed is only marked. Given texts must outlive it.
class LiveMap {
public:
    explicit LiveMap(SourcePtr source);

    const EntityText& original() const { return original_; }
    std::size_t entity_count() const { return entities_.size(); }
    bool is_original(EntityId entity) const { return entity < original_.blocks().size(); }
    Author removed_by(EntityId entity) const { return entities_[entity].removed_by; }

    /// What a pair first was. The ids from `original().tags().size()` up are every pair written since, as an
    /// addition or as a new value.
    Pair as_written(PairId id) const { return id < first_written_ ? original_.pair(id) : written(id).pair; }
    std::string_view written_tags() const { return written_tags_; }
    EntityId written_to(PairId id) const { return written(id).entity; }
    LivePair pair(EntityId entity, PairId id) const;
    /// The pairs that the entity was read or added with.
    Pairs first_pairs_of(EntityId entity) const;

    /// Shows `wanted` the entity's pairs with `key` in order, removed ones too, until it returns true.
    template <typename Wanted>
    bool any_pair(EntityId entity, std::string_view key, Wanted wanted) const {
        const char tag = tag_of(key);
        const auto is_wanted = [&](PairId id) {
            return same_text(as_written(id).key, key) && wanted(pair(entity, id));
        };
        if (is_original(entity)) {
            const Block& block = original_.blocks()[entity];
            const std::string_view tags = original_.tags().substr(0, block.end_pair);
            for (auto id = tags.find(tag, block.first_pair); id < tags.size(); id = tags.find(tag, id + 1)) {
                if (is_wanted(static_cast<PairId>(id))) return true;
            }
        }
        for (PairId id = entities_[entity].first_added; id != none; id = written(id).next_added) {
            if (written_tags_[id - first_written_] == tag && is_wanted(id)) return true;
        }
        return false;
    }

    EntityId add_entity(std::span<const Pair> pairs);
    void remove_entity(EntityId entity, Author author) { entities_[entity].removed_by = author; }
    PairId add_pair(EntityId entity, const Pair& pair);
    void set_value(EntityId entity, PairId id, std::string_view value);
    void remove_pair(EntityId entity, PairId id, Author author);

    Slices write() const;

private:
    class Writer;

    struct EntityState {
        Author removed_by = nobody;
        PairId first_added = none;
        PairId last_added = none;
        bool has_overrides = false;
    };

    struct Written {
        Pair pair;
        EntityId entity;
        PairId next_added = none;
    };

    struct Override {
        PairId value_from;
        Author removed_by = nobody;
    };

    const Written& written(PairId id) const { return written_[id - first_written_]; }
    PairId record(EntityId entity, const Pair& pair);
    Override& override_of(EntityId entity, PairId id);

    EntityText original_;
    PairId first_written_;
    std::vector<EntityState> entities_;
    /// How many pairs each added entity came with.
    std::vector<std::uint32_t> added_sizes_;
    std::vector<Written> written_;
    std::string written_tags_;
    tsl::robin_map<PairId, Override> overrides_;
};

}  // namespace modweave::entities
