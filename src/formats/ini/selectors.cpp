#include "formats/ini/selectors.hpp"

#include "base/ascii.hpp"

namespace modweave::ini {

namespace {

/// A null `leaf` stands for the whole of a plain value.
std::string value_name(const Reading& row, const Leaf* leaf) {
    std::string name(1, row.parts.key.role());
    if (leaf != nullptr) name += leaf->path;
    return lower(name.append("=").append(unquoted(leaf != nullptr ? leaf->text : row.meaning)));
}

/// Empty for a value that no search can spell.
std::string searchable(const std::string& value) {
    if (unquoted(value).size() < value.size()) return value;
    if (value.find('"') != npos) return {};
    const bool needs_quotes =
        value.empty() || value.find_first_of("&:;") != npos || find_unpaired(value) != npos;
    return needs_quotes ? '"' + value + '"' : value;
}

}  // namespace

Selectors::Selectors(std::span<const Reading> olds, std::span<const Reading> news)
    : olds_(olds), news_(news), identity_(olds) {
    for (std::size_t number = 0; number < olds.size() + news.size(); ++number) {
        const Reading& row = number < olds.size() ? olds[number] : news[number - olds.size()];
        if (!row.parts.is_struct) rows_by_value_[value_name(row, nullptr)].push_back(number);
        for (const Leaf& leaf : row.leaves) rows_by_value_[value_name(row, &leaf)].push_back(number);
    }
}

std::string Selectors::of(std::size_t old_row, std::size_t new_row) const {
    const Reading& row = old_row != unpaired ? olds_[old_row] : news_[new_row];
    const Reading& later = new_row != unpaired ? news_[new_row] : row;
    const std::size_t own_count = old_row != unpaired && new_row != unpaired ? 2 : 1;
    std::string search = row.parts.key.with_role();
    if (!row.parts.is_struct) {
        const std::string value = searchable(row.meaning);
        const bool is_unique = row.meaning == later.meaning && rows_with(row, nullptr).size() == own_count;
        return is_unique && !value.empty() ? search + '=' + value : "";
    }
    std::vector<const Leaf*> usable = row.leaves_as_written();
    std::erase_if(usable, [&](const Leaf* leaf) {
        const Leaf* kept = later.leaf(leaf->path);
        return kept == nullptr || kept->text != leaf->text || !leaf->is_named() ||
               searchable(leaf->text).empty();
    });
    const std::vector<const Leaf*> telling = telling_fields(row, usable, own_count);
    if (telling.empty()) return {};
    search += '=';
    for (const Leaf* leaf : telling)
        search.append(" & ").append(leaf->path).append("=").append(searchable(leaf->text));
    return search;
}

const Selectors::Rows& Selectors::rows_with(const Reading& row, const Leaf* leaf) const {
    return rows_by_value_.at(value_name(row, leaf));
}

/// The list's identity if that will do. Otherwise the first field that narrows the list down, which mostly
/// says what the row is about, and the few others that narrow it most.
std::vector<const Leaf*> Selectors::telling_fields(const Reading& row, const std::vector<const Leaf*>& usable,
                                                   std::size_t own_count) const {
    constexpr std::size_t most_fields = 5;
    constexpr std::size_t most_rivals = 256;
    const auto is_narrow = [&](const Leaf* leaf) {
        const std::size_t count = rows_with(row, leaf).size();
        return count == own_count || (count <= most_rivals && count < olds_.size() + news_.size());
    };
    std::vector<const Leaf*> chosen;
    for (const std::string& path : identity_.paths()) {
        if (std::ranges::find(usable, row.leaf(path)) != usable.end()) chosen.push_back(row.leaf(path));
    }
    if (!chosen.empty() && rows_with_all(row, chosen).size() == own_count) return chosen;
    const auto first = std::ranges::find_if(usable, is_narrow);
    if (first == usable.end()) return {};
    chosen = {*first};
    for (Rows rivals = rows_with(row, *first); rivals.size() > own_count;
         rivals = rows_with_all(row, chosen)) {
        const auto left_by = [&](const Leaf* leaf) {
            const Rows& rows = rows_with(row, leaf);
            return std::ranges::count_if(rivals,
                                         [&](std::size_t n) { return std::ranges::binary_search(rows, n); });
        };
        const Leaf* best = std::ranges::min(usable, {}, left_by);
        if (chosen.size() == most_fields || left_by(best) == std::ssize(rivals)) return {};
        chosen.push_back(best);
    }
    return chosen;
}

Selectors::Rows Selectors::rows_with_all(const Reading& row, std::span<const Leaf* const> leaves) const {
    const Leaf* rarest =
        std::ranges::min(leaves, {}, [&](const Leaf* leaf) { return rows_with(row, leaf).size(); });
    Rows rows = rows_with(row, rarest);
    for (const Leaf* leaf : leaves) {
        const Rows& allowed = rows_with(row, leaf);
        std::erase_if(rows, [&](std::size_t number) { return !std::ranges::binary_search(allowed, number); });
    }
    return rows;
}

}  // namespace modweave::ini
