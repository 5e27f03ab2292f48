#include "formats/ini/identity.hpp"

#include <numeric>

#include "base/nocase_map.hpp"

namespace modweave::ini {

namespace {

/// One field of every row, with equal values given equal numbers.
struct Column {
    std::string_view path;
    std::vector<std::uint32_t> values;
};

using Choice = std::vector<std::size_t>;

/// Gives the number of different values, or 0 if a row lacks the field.
std::size_t fill_column(Column& column, std::span<const Reading> rows) {
    NocaseMap<std::uint32_t> numbers;
    for (const Reading& row : rows) {
        const Leaf* leaf = row.leaf(column.path);
        if (leaf == nullptr) return 0;
        const auto next = static_cast<std::uint32_t>(numbers.size());
        column.values.push_back(numbers.try_emplace(unquoted(leaf->text), next).first->second);
    }
    return numbers.size();
}

bool tells_apart(const std::vector<Column>& columns, const Choice& choice) {
    tsl::robin_set<std::uint64_t> seen;
    for (std::size_t row = 0; row < columns.front().values.size(); ++row) {
        std::uint64_t mixed = 0;
        for (const std::size_t column : choice) {
            mixed = (mixed + columns[column].values[row] + 1) * 0x9E3779B97F4A7C15U;
            mixed ^= mixed >> 32;
        }
        if (!seen.insert(mixed).second) return false;
    }
    return true;
}

/// The next choice of as many columns out of `count`; after the last, the first with one column more.
void advance(Choice& choice, std::size_t count) {
    std::size_t movable = choice.size();
    while (movable > 0 && choice[movable - 1] == count - choice.size() + movable - 1) --movable;
    if (movable == 0) {
        choice.push_back(0);
        std::iota(choice.begin(), choice.end(), std::size_t{0});
    } else {
        const auto from = choice.begin() + static_cast<std::ptrdiff_t>(movable - 1);
        std::iota(from, choice.end(), *from + 1);
    }
}

Choice fewest_unique_together(const std::vector<Column>& columns) {
    Choice all(columns.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    if (columns.size() < 2 || !tells_apart(columns, all)) return {};
    // The search is exponential, so very wide rows settle for a set from which no field can be dropped.
    constexpr int most_tries = 1000;
    Choice choice{0, 1};
    for (int tries = 0; tries < most_tries; ++tries, advance(choice, columns.size())) {
        if (tells_apart(columns, choice)) return choice;
    }
    for (std::size_t dropped = columns.size(); dropped-- > 0;) {
        choice = all;
        std::erase(choice, dropped);
        if (tells_apart(columns, choice)) all = choice;
    }
    return all;
}

}  // namespace

Identity::Identity(std::span<const Reading> rows) {
    if (rows.empty()) return;
    std::vector<Column> columns;
    for (const Leaf* leaf : rows.front().leaves_as_written()) {
        Column column{leaf->path};
        const std::size_t distinct = fill_column(column, rows);
        if (distinct == rows.size()) {
            paths_ = {leaf->path};
            return;
        }
        if (distinct > 1) columns.push_back(std::move(column));
    }
    for (const std::size_t column : fewest_unique_together(columns))
        paths_.emplace_back(columns[column].path);
}

std::string Identity::label(const Reading& row) const {
    std::string text;
    for (const std::string& path : paths_) {
        const Leaf* leaf = row.leaf(path);
        if (leaf == nullptr) return {};
        text.append(text.empty() ? "" : ",").append(path).append("=").append(unquoted(leaf->text));
    }
    return lower(text);
}

}  // namespace modweave::ini
