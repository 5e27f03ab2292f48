#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "formats/ini/instruction.hpp"
#include "formats/ini/text_index.hpp"

namespace modweave::ini {

/// Whether one term holds for a row. Plain text is also looked for in the trailing comment if asked.
bool holds(const Term& term, std::string_view row, Dialect dialect, bool in_comment);

/// Whether the section that an instruction names, or its lack of one, allows the list.
bool is_in_section(const List& list, const Instruction& instruction);

/// Runs searches for one mod at a time. Its indexes are built for the lists and fields that searches name,
/// and must be told of every change.
class Finder {
public:
    explicit Finder(const Table& table) : table_(table) {}

    void work_for(const std::string& mod) { mod_ = mod; }
    void note_change(Line& row, const LineState& before);

    /// The lists that an instruction's section and key allow.
    std::vector<const List*> lists(const Instruction& instruction) const;
    std::vector<Line*> present(const Instruction& instruction);
    std::vector<Line*> removed_by_others(const Instruction& instruction);
    /// What `(n)` counts: the game's rows, even if another mod removed them, and this mod's. In file order,
    /// and valid until the next call.
    std::span<Line* const> counted(const Instruction& instruction);
    bool counts(const Line& row) const;

    /// The present rows of `list` for which every term holds.
    std::vector<Line*> present_in(const List& list, const Search& search);

private:
    using Filter = bool (Finder::*)(const Line&) const;
    /// Rows by the hash of one field. Entries are never taken out, so each must be checked.
    using Index = tsl::robin_map<std::size_t, std::vector<Line*>>;

    struct Numbering {
        std::string mod;
        char role = 0;
        std::vector<Line*> rows;
    };

    bool is_present(const Line& row) const { return row.is_present(); }
    bool is_removed_by_others(const Line& row) const;
    std::vector<Line*> matches(const Instruction& instruction, Filter filter);
    std::vector<Line*> sifted(std::vector<Line*> candidates, const Search& search, Filter filter) const;
    const std::vector<Line*>* holders_of_text(const Instruction& instruction);
    void add_candidates(const List& list, const Search& search, bool in_order, std::vector<Line*>& rows);
    const Index& index(const List& list, std::string_view path);
    std::optional<std::size_t> hash_of(std::string_view row, std::string_view path) const;
    void renumber(std::vector<Line*>& rows, Line& row) const;

    const Table& table_;
    std::string mod_;
    std::unordered_map<const List*, NocaseMap<Index, std::string>> indexes_;
    std::unordered_map<const List*, Numbering> numberings_;
    std::vector<Line*> counted_;
    std::optional<TextIndex> text_index_;
    std::size_t rows_read_for_text_ = 0;
};

}  // namespace modweave::ini
