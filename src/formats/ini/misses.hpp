#pragma once

#include <span>
#include <string>

#include "formats/ini/fault.hpp"
#include "formats/ini/finder.hpp"

namespace modweave::ini {

/// Says why a search of one patch failed, and what it probably meant.
class Misses {
public:
    Misses(const Table& table, Finder& finder) : table_(table), finder_(finder) {}

    Fault no_section(const Instruction& instruction);
    Fault no_key(const Instruction& instruction);
    Fault no_match(const Instruction& instruction);
    Fault several_matches(const Instruction& instruction, std::span<Line* const> rows) const;
    Fault no_field(const Line& row, std::string_view path) const;

private:
    /// Each hint reads much of the file, and nobody reads hundreds of them.
    bool may_hint() { return hints_++ < 100; }
    Fault failed_term(const Term& term, std::span<Line* const> rows) const;

    const Table& table_;
    Finder& finder_;
    std::size_t hints_ = 0;
};

}  // namespace modweave::ini
