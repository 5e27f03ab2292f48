#include "formats/entities/selector.hpp"

#include <algorithm>

namespace modweave::entities {

namespace {
// Testing this many candidates costs less than a pass over another key's values.
constexpr std::uint32_t few_candidates = 32;
}  // namespace

std::span<const Match> Selector::select(const Conditions& matcher) {
    matches_.clear();
    any_match(matcher, [this](const Match& match) {
        matches_.push_back(match);
        return false;
    });
    std::ranges::sort(matches_, {}, &Match::entity);
    const auto is_same = [](const Match& a, const Match& b) { return a.entity == b.entity; };
    matches_.erase(std::unique(matches_.begin(), matches_.end(), is_same), matches_.end());
    return matches_;
}

bool Selector::any_match(const Conditions& matcher, const std::function<bool(const Match&)>& wanted) {
    const auto is_wanted = [&](EntityId entity) {
        const auto match = test(entity, matcher);
        return match && wanted(*match);
    };
    const Start start = rarest_literal(matcher);
    if (start.chain.size > few_candidates) {
        const Condition* rarest = nullptr;
        std::size_t fewest = start.chain.size;
        for (const Condition& condition : matcher) {
            if (!condition.pattern) continue;
            const std::size_t count = index(condition.key).matching(*condition.pattern).size();
            if (count >= fewest) continue;
            fewest = count;
            rarest = &condition;
        }
        if (rarest) return std::ranges::any_of(index(rarest->key).matching(*rarest->pattern), is_wanted);
    }
    for (std::uint32_t at = start.chain.last; at != none; at = start.index->postings()[at].previous) {
        if (is_wanted(start.index->postings()[at].entity)) return true;
    }
    return false;
}

Selector::Start Selector::rarest_literal(const Conditions& matcher) {
    Start rarest;
    for (const bool indexed_already : {true, false}) {
        for (const Condition& condition : matcher) {
            if (rarest.chain.size <= (indexed_already ? 1 : few_candidates)) return rarest;
            if (condition.pattern || indexes_.contains(condition.key) != indexed_already) continue;
            const KeyIndex& values = index(condition.key);
            const KeyIndex::Chain chain = values.with_value(condition.value);
            if (chain.size < rarest.chain.size) rarest = {&values, chain};
        }
    }
    return rarest;
}

std::optional<Match> Selector::test(EntityId entity, std::span<const Condition> matcher) const {
    Match match{entity, map_.removed_by(entity)};
    for (const Condition& condition : matcher) {
        LivePair found;
        map_.any_pair(entity, condition.key, [&](const LivePair& pair) {
            if (!condition.accepts(pair.value)) return false;
            found = pair;
            return pair.removed_by == nobody;
        });
        if (found.id == none) return std::nullopt;
        if (found.removed_by != nobody && match.is_live()) match = {entity, found.removed_by, found.id};
    }
    return match;
}

KeyIndex& Selector::index(std::string_view key) {
    auto& values = indexes_[key];
    if (!values) values = std::make_unique<KeyIndex>(map_, key);
    values->catch_up();
    return *values;
}

}  // namespace modweave::entities
