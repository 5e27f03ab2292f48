#pragma once

#include <optional>

#include "formats/entities/selector.hpp"

namespace modweave::entities {

struct Reason {
    std::string text;
    std::string hint;
    /// The key or value in the patch that is to blame, if a single one is.
    std::optional<std::string_view> token;
    /// An entity that the rule would select but for one value that has been changed, and the line for it.
    EntityId changed = none;
    const Condition* unmet = nullptr;
};

/// Finds out why a rule selects nothing.
class NoMatchExplainer {
public:
    NoMatchExplainer(const LiveMap& map, Selector& selector) : map_(map), selector_(selector) {}

    /// `matches` are those of the rule's matcher, of which it could use none.
    Reason explain(const Rule& rule, std::span<const Match> matches);

private:
    std::optional<Reason> blame(const Condition& condition);
    std::optional<Reason> find_changed(const Conditions& matcher);
    std::string key_hint(std::string_view key);
    std::string value_hint(const Condition& condition, const KeyIndex& index);
    bool may_suggest();

    const LiveMap& map_;
    Selector& selector_;

    /// Each suggestion is a pass over the map, and nobody reads thousands of them.
    int suggestions_left_ = 200;
};

}  // namespace modweave::entities
