#include "formats/entities/revision.hpp"

#include <algorithm>

#include "base/nocase_map.hpp"

namespace modweave::entities {

namespace {

/// The pairs that have one key.
struct Group {
    Pairs before;
    Pairs after;
};

std::vector<Group> group_by_key(const Pairs& before, const Pairs& after) {
    std::vector<Group> groups;
    NocaseMap<std::size_t> places;
    const auto group_of = [&](const Pair& pair) -> Group& {
        const auto [place, is_new] = places.try_emplace(pair.key, groups.size());
        return is_new ? groups.emplace_back() : groups[place->second];
    };
    for (const Pair& pair : after) group_of(pair).after.push_back(pair);
    for (const Pair& pair : before) group_of(pair).before.push_back(pair);
    return groups;
}

/// `replace:` sets every pair with its key, so on an output it would also hit those that other mods add.
bool can_replace(const Group& group) {
    return group.before.size() == group.after.size() && std::ranges::none_of(group.before, is_output) &&
           std::ranges::all_of(group.after,
                               [&](const Pair& pair) { return pair.value == group.after.front().value; });
}

/// `insert:` only appends, so only a start of `after` can stay. `delete:` takes every pair with a value, in
/// any case, so that start ends before the first value that has to go elsewhere.
std::size_t count_kept(const Group& group) {
    NocaseMap<std::size_t> first_places;
    for (std::size_t i = 0; i < group.after.size(); ++i) first_places.try_emplace(group.after[i].value, i);
    std::size_t limit = group.after.size();
    const auto give_up = [&](const Pair& pair) {
        if (const auto first = first_places.find(pair.value); first != first_places.end()) {
            limit = std::min(limit, first->second);
        }
    };
    std::size_t kept = 0;
    for (const Pair& pair : group.before) {
        if (kept < group.after.size() && pair.value == group.after[kept].value) {
            ++kept;
        } else {
            give_up(pair);
        }
    }
    while (kept > limit) give_up(group.after[--kept]);
    return kept;
}

void rewrite(const Group& group, Revision& revision) {
    const auto first_inserted = group.after.begin() + static_cast<std::ptrdiff_t>(count_kept(group));
    NocaseSet<> settled;
    for (auto pair = group.after.begin(); pair != first_inserted; ++pair) {
        settled.insert(pair->value);
        revision.kept.push_back(*pair);
    }
    for (const Pair& pair : group.before) {
        if (settled.insert(pair.value).second) revision.deletions.push_back(pair);
    }
    revision.insertions.insert(revision.insertions.end(), first_inserted, group.after.end());
}

}  // namespace

void Revision::apply(LiveMap& map, EntityId entity, Author author) const {
    for (const Pair& line : deletions) {
        map.any_pair(entity, line.key, [&](const LivePair& pair) {
            if (same_text(pair.value, line.value)) map.remove_pair(entity, pair.id, author);
            return false;
        });
    }
    for (const Pair& line : replacements) {
        map.any_pair(entity, line.key, [&](const LivePair& pair) {
            map.set_value(entity, pair.id, line.value);
            return false;
        });
    }
    for (const Pair& line : insertions) map.add_pair(entity, line);
}

Revision revision_between(const Pairs& before, const Pairs& after) {
    Revision revision;
    if (before == after) return revision;
    for (const Group& group : group_by_key(before, after)) {
        if (std::ranges::equal(group.before, group.after, {}, &Pair::value, &Pair::value)) continue;
        if (can_replace(group)) {
            revision.replacements.push_back(group.after.front());
        } else {
            rewrite(group, revision);
        }
    }
    return revision;
}

}  // namespace modweave::entities
