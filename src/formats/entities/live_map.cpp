#include "formats/entities/live_map.hpp"

namespace modweave::entities {

LiveMap::LiveMap(SourcePtr source)
    : original_(std::move(source)), first_written_(static_cast<PairId>(original_.tags().size())) {
    // Growing would touch the same memory twice over, and real patches stay within these.
    constexpr std::size_t usual_entities = 1024;
    constexpr std::size_t usual_pairs = 4096;
    entities_.reserve(original_.blocks().size() + usual_entities);
    entities_.resize(original_.blocks().size());
    written_.reserve(usual_pairs);
}

LivePair LiveMap::pair(EntityId entity, PairId id) const {
    LivePair live{as_written(id), id};
    if (!entities_[entity].has_overrides) return live;
    if (const auto found = overrides_.find(id); found != overrides_.end()) {
        live.value = as_written(found->second.value_from).value;
        live.removed_by = found->second.removed_by;
    }
    return live;
}

Pairs LiveMap::first_pairs_of(EntityId entity) const {
    if (is_original(entity)) return original_.pairs_of(entity);
    Pairs pairs(added_sizes_[entity - original_.blocks().size()]);
    PairId id = entities_[entity].first_added;
    for (Pair& pair : pairs) pair = as_written(id++);
    return pairs;
}

EntityId LiveMap::add_entity(std::span<const Pair> pairs) {
    const auto entity = static_cast<EntityId>(entities_.size());
    entities_.emplace_back();
    added_sizes_.push_back(static_cast<std::uint32_t>(pairs.size()));
    for (const Pair& pair : pairs) add_pair(entity, pair);
    return entity;
}

PairId LiveMap::add_pair(EntityId entity, const Pair& pair) {
    const PairId id = record(entity, pair);
    EntityState& state = entities_[entity];
    (state.last_added == none ? state.first_added : written_[state.last_added - first_written_].next_added) =
        id;
    state.last_added = id;
    return id;
}

void LiveMap::set_value(EntityId entity, PairId id, std::string_view value) {
    override_of(entity, id).value_from = record(entity, {as_written(id).key, value});
}

void LiveMap::remove_pair(EntityId entity, PairId id, Author author) {
    override_of(entity, id).removed_by = author;
}

PairId LiveMap::record(EntityId entity, const Pair& pair) {
    written_.push_back({pair, entity});
    written_tags_ += tag_of(pair.key);
    return first_written_ + static_cast<PairId>(written_.size() - 1);
}

LiveMap::Override& LiveMap::override_of(EntityId entity, PairId id) {
    entities_[entity].has_overrides = true;
    return overrides_.try_emplace(id, Override{id}).first.value();
}

}  // namespace modweave::entities
