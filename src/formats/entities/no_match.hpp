#pragma once

#include "base/diagnostics.hpp"
#include "formats/entities/selector.hpp"

namespace modweave::entities {

/// Warns of a patch's rules that select nothing, and finds the line to blame.
class NoMatchReporter {
public:
    NoMatchReporter(const LiveMap& map, Selector& selector, const Source& patch, Diagnostics& diagnostics)
        : map_(map), selector_(selector), patch_(patch), diagnostics_(diagnostics) {}

    /// `matches` are those of the rule's matcher, of which it could use none.
    void report(const Rule& rule, std::span<const Match> matches);

private:
    bool blame(const Condition& condition);
    std::string key_hint(std::string_view key);
    std::string value_hint(const Condition& condition, const KeyIndex& index);
    bool may_suggest();
    void warn(std::size_t offset, const std::string& reason, std::string hint = {});

    const LiveMap& map_;
    Selector& selector_;
    const Source& patch_;
    Diagnostics& diagnostics_;
    /// Each suggestion is a pass over the map, and nobody reads thousands of them.
    int suggestions_left_ = 50;
};

}  // namespace modweave::entities
