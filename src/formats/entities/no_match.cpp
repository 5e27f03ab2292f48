#include "formats/entities/no_match.hpp"

#include <algorithm>

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"
#include "base/nearest.hpp"

namespace modweave::entities {

namespace {

constexpr const char* was_changed = "an earlier rule changed what it looks for";

/// Lets through to Nearest only the names that begin and end much as the typed one does. Edit distances to
/// all of a map's model paths would take longer than patching it.
class Shortlist {
public:
    explicit Shortlist(std::string_view typed) : typed_(typed), nearest_(typed) {}

    void offer(std::string_view name) {
        const std::size_t longer = std::max(name.size(), typed_.size());
        const std::size_t shorter = std::min(name.size(), typed_.size());
        if (longer - shorter > least_unshared_) return;
        std::size_t shared = 0;
        while (shared < shorter && lower(name[shared]) == lower(typed_[shared])) ++shared;
        for (std::size_t back = 1; shared < shorter; ++back, ++shared) {
            if (lower(name[name.size() - back]) != lower(typed_[typed_.size() - back])) break;
        }
        if (shared * 3 < typed_.size() || longer - shared > least_unshared_) return;
        least_unshared_ = longer - shared;
        nearest_.offer(name);
    }

    std::string hint() const { return nearest_.hint(); }

private:
    std::string_view typed_;
    Nearest nearest_;
    std::size_t least_unshared_ = none;
};

}  // namespace

Reason NoMatchExplainer::explain(const Rule& rule, std::span<const Match> matches) {
    if (!matches.empty()) {
        if (rule.places.empty() || *rule.places.begin() <= matches.size())
            return {"an earlier rule removed what it looks for"};
        return {formatted("it asks for match number {}, and the last is number {}", *rule.places.begin(),
                          matches.size())};
    }
    for (const Condition& condition : rule.matcher) {
        if (auto reason = blame(condition)) return std::move(*reason);
    }
    if (auto reason = may_suggest() ? find_changed(rule.matcher) : std::nullopt) return std::move(*reason);
    return {rule.matcher.size() == 1 ? was_changed
                                     : "each of its lines fits some entity, but none fits them all"};
}

std::optional<Reason> NoMatchExplainer::find_changed(const Conditions& matcher) {
    for (const Condition& condition : matcher) {
        Conditions others = matcher;
        others.erase(others.begin() + (&condition - matcher.data()));
        KeyIndex& index = selector_.index(condition.key);
        const auto once_fitted = [&](EntityId entity) { return selector_.test(entity, others).has_value(); };
        if (condition.pattern) {
            const std::vector<EntityId>& entities = index.matching(*condition.pattern);
            if (const auto found = std::ranges::find_if(entities, once_fitted); found != entities.end())
                return Reason{was_changed, {}, condition.value, *found, &condition};
            continue;
        }
        for (auto at = index.with_value(condition.value).last; at != none;
             at = index.postings()[at].previous) {
            const KeyIndex::Posting& posting = index.postings()[at];
            if (condition.accepts(map_.as_written(posting.pair).value) && once_fitted(posting.entity))
                return Reason{was_changed, {}, condition.value, posting.entity, &condition};
        }
    }
    return std::nullopt;
}

std::optional<Reason> NoMatchExplainer::blame(const Condition& condition) {
    KeyIndex& index = selector_.index(condition.key);
    if (index.postings().empty()) {
        return Reason{"no entity has the key " + quote(condition.key), key_hint(condition.key),
                      condition.key};
    }
    if (condition.pattern ? !index.matching(*condition.pattern).empty()
                          : index.with_value(condition.value).size > 0) {
        return std::nullopt;
    }
    return Reason{formatted("no entity's {} is {}", quote(condition.key), quote(condition.value)),
                  value_hint(condition, index), condition.value};
}

std::string NoMatchExplainer::key_hint(std::string_view key) {
    if (!may_suggest()) return {};
    Shortlist keys(key);
    for (PairId id = 0; id < map_.original().tags().size(); ++id) keys.offer(map_.as_written(id).key);
    return keys.hint();
}

std::string NoMatchExplainer::value_hint(const Condition& condition, const KeyIndex& index) {
    if (!condition.pattern && has_wildcards(condition.value)) {
        return "in a .cfg file * and ? are plain characters; use a /regular expression/ or name the file "
               ".txt";
    }
    // A number that is one digit away belongs to an unrelated entity.
    if (is_regex(condition.value) || parse_integer(condition.value) || !may_suggest()) return {};
    Shortlist values(condition.value);
    for (const KeyIndex::Posting& posting : index.postings()) {
        if (posting.previous == none) values.offer(map_.as_written(posting.pair).value);
    }
    return values.hint();
}

bool NoMatchExplainer::may_suggest() {
    return suggestions_left_-- > 0;
}

}  // namespace modweave::entities
