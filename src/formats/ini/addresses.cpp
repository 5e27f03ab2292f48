#include "formats/ini/addresses.hpp"

#include "base/formatted.hpp"

namespace modweave::ini {

namespace {

std::string stem_of(const Line& row) {
    return lower(formatted("key {}/{}", row.section->name, row.key().with_role()));
}

std::optional<std::string> whole_text(const Reading* row) {
    if (row == nullptr) return std::nullopt;
    return row->parts.is_struct ? whole_block : row->meaning;
}

std::optional<std::string> leaf_text(const Leaf* leaf) {
    return leaf == nullptr ? std::nullopt : std::optional(leaf->text);
}

bool lies_in(std::string_view path, std::string_view outer) {
    return starts_with_nocase(path, outer) && (path.size() == outer.size() || path[outer.size()] == '.');
}

}  // namespace

ListAddresses::ListAddresses(const Line& any_row, std::span<const Reading> game_rows)
    : stem_(stem_of(any_row)),
      identity_(game_rows.size() > 1 ? Identity(game_rows) : Identity()),
      has_rows_(!game_rows.empty()) {}

std::string ListAddresses::of_game_row(std::size_t index, const Reading& row) const {
    if (!identity_.paths().empty()) return formatted("{}[{}]", stem_, identity_.label(row));
    return index == 0 ? stem_ : formatted("{}#{}", stem_, index + 1);
}

std::string ListAddresses::of_added_row(const Reading& row) {
    if (!has_rows_) {
        has_rows_ = true;
        return stem_;
    }
    const std::string label = identity_.label(row);
    return formatted("{}[{}]", stem_, label.empty() ? '=' + lower(row.meaning) : label);
}

const std::string& Addresses::of(const Line& row) {
    if (const auto known = rows_.find(&row); known != rows_.end()) return known->second;
    ListAddresses& list = list_of(row);
    if (row.adder != nullptr) rows_[&row] = list.of_added_row(Reading(row.first_text, table_.dialect()));
    return rows_[&row];
}

std::string Addresses::of_addition(const Line& row, const Reading& reading) {
    return list_of(row).of_added_row(reading);
}

ListAddresses& Addresses::list_of(const Line& row) {
    const std::string stem = stem_of(row);
    if (const auto known = lists_.find(stem); known != lists_.end()) return known->second;
    const List* list = table_.counterpart(*row.list);
    const std::vector<Line*> rows = list == nullptr ? std::vector<Line*>() : list->game_rows(row.role);
    const std::vector<Reading> readings = table_.readings(rows);
    ListAddresses& addresses = lists_.try_emplace(stem, row, readings).first->second;
    for (std::size_t i = 0; i < rows.size(); ++i) rows_[rows[i]] = addresses.of_game_row(i, readings[i]);
    return addresses;
}

std::string field_address(const std::string& row_address, std::string_view path) {
    std::string address = lower(path);
    std::ranges::replace(address, '.', '/');
    return row_address + '/' + address;
}

void add_edits(std::vector<Edit>& edits, const Edit& pattern, const Reading* before, const Reading* after,
               std::span<const std::string_view> restated) {
    if (before == nullptr || after == nullptr || !before->parts.is_struct || !after->parts.is_struct) {
        Edit& edit = edits.emplace_back(pattern);
        edit.before = whole_text(before);
        edit.after = whole_text(after);
        return;
    }
    std::vector<LeafChange> changes = changed_leaves(*before, *after);
    for (const Leaf& leaf : after->leaves) {
        if (std::ranges::none_of(restated, [&](std::string_view path) { return lies_in(leaf.path, path); })) {
            continue;
        }
        const Leaf* old = before->leaf(leaf.path);
        if (old != nullptr && old->text == leaf.text) changes.push_back({old, &leaf});
    }
    for (const LeafChange& change : changes) {
        Edit& edit = edits.emplace_back(pattern);
        edit.address = field_address(pattern.address, change.path());
        edit.before = leaf_text(change.before);
        edit.after = leaf_text(change.after);
    }
}

}  // namespace modweave::ini
