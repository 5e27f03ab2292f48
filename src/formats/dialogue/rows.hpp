#pragma once

// A dialogue file has one row a line, of 13 cells in { }. A cell runs to the next }, so it may hold a { but
// no }. The game sorts rows by number, and skips those with a negative number or under two letters of male
// text.

#include <map>
#include <optional>

#include "base/diagnostics.hpp"

namespace modweave::dialogue {

using RowNumber = long long;
constexpr std::size_t cells_per_row = 13;

enum Column : std::size_t { number, male_text, female_text, link, condition, action, first_clan_text };

/// A row's cells, trimmed and padded to the full count. They point into the line.
class Row {
public:
    explicit Row(std::string_view line);

    std::string_view line() const { return line_; }
    std::string_view operator[](std::size_t column) const { return cells_[column]; }
    std::size_t cells_written() const { return cells_written_; }
    /// The first text that is outside every cell and is no comment; empty if there is none.
    std::string_view stray_text() const { return stray_; }

    bool is_skipped() const { return cells_[male_text].size() < 2; }
    bool is_npc_line() const { return cells_[link].starts_with('#'); }
    bool has_same_texts(const Row& other) const;
    /// Link, condition and action.
    bool has_same_logic(const Row& other) const;
    bool operator==(const Row& other) const { return cells_ == other.cells_; }

    Row with_logic_of(const Row& other) const;
    Row emptied() const;
    /// With the game's tab padding, and no line ending.
    std::string written() const;
    /// For people: the cells between bars, without the number and the empty ones at the end.
    std::string shown() const;

private:
    std::string_view line_, stray_;
    std::vector<std::string_view> cells_;
    std::size_t cells_written_ = 0;
};

/// Nothing for a line that is not a row.
std::optional<RowNumber> row_number(std::string_view line);
std::string address_of(RowNumber number);

/// The rows that the game keeps. Of two with one number, the first stands for both.
using Rows = std::map<RowNumber, Row>;
Rows rows_kept(const Source& text);
const Row* find_row(const Rows& rows, RowNumber number);

}  // namespace modweave::dialogue
