#include "mods/order_edit.hpp"

#include "base/files.hpp"
#include "base/lines.hpp"

namespace modweave {

OrderEdit::OrderEdit(const ModList& mods)
    : path_(mods.load_order().text().name()), encoding_(mods.load_order().encoding()) {
    const std::string_view text = mods.load_order().text().text();
    usual_ending_ = line_ending_near(text, text.size());
    std::span<const LoadOrder::Line> named = mods.load_order().lines();
    for (std::size_t at = 0; at < text.size(); at = next_line_start(text, at)) {
        const std::size_t end = line_end(text, at);
        Row& row = rows_.emplace_back(Row{std::string(text.substr(at, end - at)),
                                          std::string(text.substr(end, next_line_start(text, at) - end))});
        if (named.empty() || named.front().offset >= end) continue;
        row.folder = named.front().folder;
        row.enabled = named.front().enabled;
        by_folder_[row.folder].push_back(std::prev(rows_.end()));
        named = named.subspan(1);
    }
    for (const Mod& mod : mods.all()) {
        if (mod.is_new) only_row(mod.folder);
    }
}

/// A name's first line counts, so a second would take over once the first has moved past it.
OrderEdit::Rows::iterator OrderEdit::only_row(std::string_view folder) {
    std::vector<Rows::iterator>& rows = by_folder_[std::string(folder)];
    if (rows.empty())
        rows.push_back(rows_.insert(rows_.end(), {std::string(folder), usual_ending_, std::string(folder)}));
    for (; rows.size() > 1; rows.pop_back()) take_name_off(rows.back());
    return rows.front();
}

void OrderEdit::take_name_off(Rows::iterator row) {
    std::size_t comment = row->text.find('#');
    for (auto own = std::ranges::count(row->folder, '#'); own > 0; --own)
        comment = row->text.find('#', comment + 1);
    if (comment == npos) {
        rows_.erase(row);
    } else {
        *row = {row->text.substr(comment), row->ending};
    }
}

void OrderEdit::set_enabled(std::string_view folder, bool enabled) {
    Row& row = *only_row(folder);
    if (row.enabled == enabled) return;
    row.enabled = enabled;
    const std::size_t start = indentation(row.text, 0).size();
    if (enabled) {
        row.text.erase(start, row.text.find_first_not_of(" \t", row.text.find('-') + 1) - start);
    } else {
        row.text.insert(start, "-");
    }
}

void OrderEdit::place_before(std::string_view folder, std::string_view other) {
    const auto place = only_row(other);
    rows_.splice(place, rows_, only_row(folder));
}

void OrderEdit::place_after(std::string_view folder, std::string_view other) {
    const auto place = only_row(other);
    const auto row = only_row(folder);
    rows_.splice(std::next(place), rows_, row);
}

void OrderEdit::permute(std::span<const std::string> folders) {
    std::vector<Row> wanted;
    for (const std::string& folder : folders) wanted.push_back(*only_row(folder));
    const NocaseSet<> moving(folders.begin(), folders.end());
    auto next = wanted.begin();
    for (auto row = rows_.begin(); row != rows_.end(); ++row) {
        if (!moving.contains(row->folder)) continue;
        next->ending = row->ending;
        *row = std::move(*next++);
        by_folder_[row->folder] = {row};
    }
}

void OrderEdit::erase(std::string_view folder) {
    take_name_off(only_row(folder));
    by_folder_.erase(folder);
}

SourcePtr OrderEdit::result() const {
    std::string text;
    for (const Row& row : rows_)
        text.append(row.text).append(row.ending.empty() && &row != &rows_.back() ? usual_ending_
                                                                                 : row.ending);
    return make_source(path_, encode(Slices(Bytes(std::move(text))), encoding_).joined());
}

void OrderEdit::save(Disk& disk) const {
    const SourcePtr old = read_source_if_there(disk, path_);
    const SourcePtr next = result();
    if (next->text() != (old ? old->text() : "")) replace_file(disk, path_, std::string(next->text()));
}

}  // namespace modweave
