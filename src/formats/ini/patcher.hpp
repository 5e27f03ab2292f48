#pragma once

#include "formats/ini/editor.hpp"
#include "formats/ini/misses.hpp"

namespace modweave::ini {

/// Runs one `.mini`. patcher.cpp has the instructions that change rows, and patcher_adding.cpp those that add
/// them.
class Patcher {
public:
    Patcher(Editor& editor, const SourcePtr& patch)
        : editor_(editor), finder_(editor.finder()), patch_(patch), misses_(editor.table(), finder_) {}

    Diagnostics run() &&;

private:
    void carry_out(const Instruction& instruction);
    void replace(const Instruction& instruction);
    void remove(const Instruction& instruction);
    void replace_value(Line& row, const Instruction& instruction);
    void check_plain_value(std::string_view old, std::string_view given);
    void replace_fields(Line& row, const Instruction& instruction);

    void insert(const Instruction& instruction);
    void append(const Instruction& instruction);
    void place(const Instruction& instruction);
    void set_or_add(const Instruction& instruction);
    void place_by_identity(const Instruction& instruction, const List& list, const Search& identity);
    void place_by_count(const Instruction& instruction);
    void insert_as_nth(const Instruction& instruction, std::span<Line* const> counted);
    void insert_checked(std::string_view row, Line& neighbour, Side side);
    void set_rows(const Instruction& instruction);
    void rewrite_list(const List& list, const Instruction& instruction);

    /// The rows that the search and its count allow. One that another mod removed is included only by `(n)`.
    std::vector<Line*> candidates(const Instruction& instruction);
    /// Throws Error unless `rows` is what the instruction can work on: one present row, or some with `(*)`.
    void require_targets(const Instruction& instruction, const std::vector<Line*>& rows);
    /// Whether `section` has the instruction's row already. Records it if so.
    bool confirm_present(const Section& section, const Instruction& instruction);
    /// A search for the rows of `list` that have the identity of `row`; without terms if it has none.
    Search identity_search(const List& list, std::string_view row);
    const Section& section_for_new_key(const Instruction& instruction);
    const Section& section_made_if_missing(const Instruction& instruction);
    void check_row(const List* list, std::string_view row, bool is_new, Severity worst = Severity::error);
    void report(const std::vector<Fault>& faults, Severity worst = Severity::error);
    void report(Severity severity, Fault fault);
    [[noreturn]] void fail(Fault fault) const;
    Dialect dialect() const { return editor_.table().dialect(); }

    Editor& editor_;
    Finder& finder_;
    SourcePtr patch_;
    Misses misses_;
    Diagnostics diagnostics_;
};

}  // namespace modweave::ini
