#pragma once

#include "base/diagnostics.hpp"
#include "formats/entities/patch_headers.hpp"

namespace modweave::entities {

inline bool is_stripper_config(const Source& patch) {
    return ends_with_nocase(patch.name(), ".cfg");
}

/// A reason to leave a rule out.
struct Fault : std::exception {
    Fault(std::size_t where, std::string what, std::string help = {})
        : offset(where), message(std::move(what)), hint(std::move(help)) {}

    /// `seen` stands where `expected` should.
    static Fault unexpected(const Token& seen, std::string_view expected, std::string hint = {});
    static Fault of(std::size_t offset, const PatternError& error);
    void report_left_out(const Source& patch, Diagnostics& diagnostics) const;

    std::size_t offset;
    std::string message;
    std::string hint;
};

/// Reads a single rule strictly, from its `{` to its `}`.
class RuleReader {
public:
    RuleReader(const Source& patch, PatchLexer& lexer, Patterns& patterns, Diagnostics& diagnostics);

    /// The rule is valid until the next call. Throws Fault, with the lexer at or just past the fault.
    const Rule& read(Rule::Kind kind);
    /// The braces that stood open at the last fault.
    int depth() const { return depth_; }

private:
    void read_sections();
    void read_block(Section section);
    void open_brace();
    void close_brace();
    [[noreturn]] void fail_in_block(std::string_view expected, std::string hint) const;
    Pair read_pair();
    void take(Section section, const Pair& pair);
    Condition condition(const Pair& pair);
    const Pair& checked_for_writing(const Pair& pair);
    void check_whole() const;

    const Source& patch_;
    PatchLexer& lexer_;
    Patterns& patterns_;
    Diagnostics& diagnostics_;
    bool is_stripper_config_;
    Rule rule_;
    int depth_ = 0;
};

}  // namespace modweave::entities
