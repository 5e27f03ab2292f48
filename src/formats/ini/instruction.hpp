#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "formats/ini/syntax.hpp"

namespace modweave::ini {

enum class Verb { replace, place, insert_before, insert_after, append, remove, set_rows };

/// `(n)`, `(x/y)` or `(*)`.
struct Count {
    std::size_t nth = 0;  ///< 0 when none is given.
    std::optional<std::size_t> of;
    bool all = false;
};

struct Term {
    enum class Kind { text, field, whole_value };

    Kind kind = Kind::text;
    std::string_view written;
    std::string_view path;  ///< Empty unless it names a field.
    std::string wanted;
};

struct Search {
    std::string_view written;
    Key key;  ///< Has no name when the first term is quoted.
    std::vector<Term> terms;
};

/// One line of a `.mini`. Its views point into the patch.
struct Instruction {
    std::string_view written;
    Verb verb = Verb::replace;
    std::optional<std::string_view> section;
    Count count;
    Search search;
    std::string_view data;
    std::vector<std::string_view> rows;  ///< Those below a [SET_ROWS].
};

/// The first `:` outside quotes with a blank on each side, unless a comment starts before it.
std::size_t find_separator(std::string_view text);

class InstructionReader {
public:
    InstructionReader(const Source& patch, Dialect dialect) : patch_(patch), dialect_(dialect) {}

    /// Nothing at the end of the patch. Throws Error for a line that makes no sense, and can go on after it.
    std::optional<Instruction> next();

private:
    [[noreturn]] void fail(std::string_view where, std::string message, std::string hint = {}) const;
    Instruction parse(std::string_view line);
    std::optional<Verb> take_verb(std::string_view& rest, Instruction& instruction) const;
    void take_count(std::string_view& rest, Count& count) const;
    void check_count(const Instruction& instruction) const;
    void parse_change(std::string_view rest, bool has_verb, Instruction& instruction) const;
    void parse_lone_row(std::string_view row, Instruction& instruction) const;
    Search parse_search(std::string_view text) const;
    void take_rows(std::string_view rest, Instruction& instruction);
    std::string_view checked_row(std::string_view row) const;

    const Source& patch_;
    Dialect dialect_;
    std::size_t at_ = 0;
    std::optional<std::string_view> section_;
};

}  // namespace modweave::ini
