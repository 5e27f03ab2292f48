#include "formats/dialogue/rows.hpp"

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "base/lines.hpp"

namespace modweave::dialogue {

namespace {

bool is_logic(std::size_t column) {
    return column >= link && column <= action;
}
}  // namespace

Row::Row(std::string_view line) : line_(line) {
    cells_.reserve(cells_per_row);
    for (line = trim(line); !line.empty() && !line.starts_with("//"); line = trim(line)) {
        const std::size_t open = line.find('{');
        const std::size_t close = line.find('}', open);
        if (stray_.empty() && (open != 0 || close == npos)) stray_ = line;
        if (close == npos) break;
        cells_.push_back(trim(line.substr(open + 1, close - open - 1)));
        line.remove_prefix(close + 1);
    }
    cells_written_ = cells_.size();
    cells_.resize(std::max(cells_.size(), cells_per_row));
}

bool Row::has_same_texts(const Row& other) const {
    for (std::size_t column = male_text; column < cells_per_row; ++column) {
        if (!is_logic(column) && cells_[column] != other[column]) return false;
    }
    return true;
}

bool Row::has_same_logic(const Row& other) const {
    return cells_[link] == other[link] && cells_[condition] == other[condition] &&
           cells_[action] == other[action];
}

Row Row::with_logic_of(const Row& other) const {
    Row mixed = *this;
    for (const Column column : {link, condition, action}) mixed.cells_[column] = other[column];
    return mixed;
}

Row Row::emptied() const {
    Row empty("");
    empty.cells_[number] = cells_[number];
    return empty;
}

std::string Row::written() const {
    std::string text;
    for (const std::string_view cell : cells_)
        text.append("{\t").append(cell).append(cell.empty() ? "}" : "\t}");
    return text;
}

std::string Row::shown() const {
    std::vector<std::string_view> cells(cells_.begin() + male_text, cells_.end());
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return join(cells, " | ");
}

std::optional<RowNumber> row_number(std::string_view line) {
    const std::size_t open = line.find('{');
    const std::size_t close = line.find('}', open);
    if (close == npos || line.substr(0, open).find("//") != npos) return std::nullopt;
    return parse_integer(trim(line.substr(open + 1, close - open - 1)));
}

std::string address_of(RowNumber number) {
    return formatted("line {}", number);
}

Rows rows_kept(const Source& text) {
    Rows rows;
    for (const std::string_view line : split_lines(text.text())) {
        const auto number = row_number(line);
        if (!number || *number < 0) continue;
        if (Row row(line); !row.is_skipped()) rows.emplace_hint(rows.end(), *number, std::move(row));
    }
    return rows;
}

const Row* find_row(const Rows& rows, RowNumber number) {
    const auto found = rows.find(number);
    return found == rows.end() ? nullptr : &found->second;
}

}  // namespace modweave::dialogue
