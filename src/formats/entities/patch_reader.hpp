#pragma once

#include "formats/entities/rule_reader.hpp"

namespace modweave::entities {

/// Gives a patch's sound rules in order, and reports and steps over everything else. Where a fault leaves it
/// unclear what a block is or where it ends, the block is left out too: half a matcher selects too much.
class PatchReader {
public:
    PatchReader(const Source& patch, Patterns& patterns, Diagnostics& diagnostics);

    /// Null at the end of the patch. The rule is valid until the next call.
    const Rule* next();

private:
    const Rule* read_rule();
    bool rule_seems_to_go_on() const;
    void skip_rest_of_rule(int depth);
    void skip_stray();
    void skip_line();
    void report_stray(std::string hint);

    const Source& patch_;
    Diagnostics& diagnostics_;
    PatchLexer lexer_;
    RuleReader rules_;
    /// Nothing after a header that was not understood.
    std::optional<Rule::Kind> mode_ = Rule::Kind::filter;
    /// The leftovers of one fault are not reported as more.
    bool recovering_ = false;
};

}  // namespace modweave::entities
