#include "formats/ini/table.hpp"

#include <utility>

#include "base/formatted.hpp"
#include "base/lines.hpp"
#include "formats/ini/line_splicer.hpp"

namespace modweave::ini {

namespace {

void link_row(Line& row, List& list, Line* previous) {
    Line*& link_from_before = previous != nullptr ? previous->next_in_list : list.first;
    row.list = &list;
    row.previous_in_list = previous;
    row.next_in_list = link_from_before;
    link_from_before = &row;
    (row.next_in_list != nullptr ? row.next_in_list->previous_in_list : list.last) = &row;
}

/// The row of `list` that `row`, already among the file's lines, comes after.
Line* previous_in(const List& list, const Line& row) {
    if (list.first == nullptr || row.previous == list.section->last) return list.last;
    if (row.next != nullptr && row.next->list == &list) return row.next->previous_in_list;
    Line* line = row.previous;
    while (line != nullptr && line->list != &list) line = line->previous;
    return line;
}

}  // namespace

std::vector<Line*> List::present_rows() const {
    std::vector<Line*> rows;
    for (Line* row = first; row != nullptr; row = row->next_in_list) {
        if (row->is_present()) rows.push_back(row);
    }
    return rows;
}

std::vector<Line*> List::game_rows(char role) const {
    std::vector<Line*> rows;
    for (Line* row = first; row != nullptr; row = row->next_in_list) {
        if (row->adder == nullptr && row->role == role) rows.push_back(row);
    }
    return rows;
}

List* Section::list(std::string_view key) const {
    const auto found = lists.find(key);
    return found == lists.end() ? nullptr : found->second;
}

std::vector<Reading> current_readings(std::span<Line* const> rows, Dialect dialect) {
    std::vector<Reading> readings;
    readings.reserve(rows.size());
    for (const Line* row : rows) readings.emplace_back(row->state.text, dialect);
    return readings;
}

Table::Table(SourcePtr source) : source_(std::move(source)), dialect_(dialect_of(source_->name())) {
    const std::string_view text = source_->text();
    Section* current = &open_section("", link_line(text.substr(0, 0), LineKind::header, nullptr));
    List* list = nullptr;
    for (std::size_t at = 0; at < text.size();) {
        const Entry entry = read_entry(text, at);
        Line& line = link_line(entry.text, entry.kind, last_line_);
        line.begin = static_cast<std::uint32_t>(at);
        line.end = static_cast<std::uint32_t>(entry.end);
        at = entry.end;
        if (entry.kind == LineKind::header) {
            current = &open_section(section_name(entry.text), line);
            list = nullptr;
        } else if (entry.kind == LineKind::row) {
            const Key key = line.key();
            if (list == nullptr || list->key != key.name) list = &open_list(*current, key.name);
            line.role = key.role();
            link_row(line, *list, list->last);
            current->last = &line;
        }
        line.section = current;
    }
}

Section* Table::section(std::string_view name) const {
    const auto found = sections_by_name_.find(name);
    return found != sections_by_name_.end() && found->second->header->is_present() ? found->second : nullptr;
}

const List* Table::counterpart(const List& other) const {
    const Section* found = section(other.section->name);
    return found == nullptr ? nullptr : found->list(other.key);
}

std::span<const List* const> Table::lists_of(std::string_view key) const {
    for (; lists_entered_ < lists_.size(); ++lists_entered_) {
        const List& list = lists_[lists_entered_];
        if (!list.section->is_version_stamp()) lists_by_key_[list.key].push_back(&list);
    }
    const auto found = lists_by_key_.find(key);
    return found == lists_by_key_.end() ? std::span<const List* const>() : found->second;
}

std::vector<Reading> Table::readings(std::span<Line* const> rows) const {
    std::vector<Reading> read;
    read.reserve(rows.size());
    for (const Line* row : rows) read.emplace_back(row->first_text, dialect_);
    return read;
}

Line& Table::add_row(std::string_view text, Line& neighbour, Side side, const Source& adder) {
    Line& row = link_line(text, LineKind::row, side == Side::after ? &neighbour : neighbour.previous);
    row.state.presence = Presence::never_added;
    row.adder = &adder;
    row.role = row.key().role();
    row.section = neighbour.section;
    row.begin = neighbour.begin;
    row.end = side == Side::before && neighbour.adder == nullptr ? neighbour.begin : neighbour.end;
    List& list = open_list(*row.section, row.key().name);
    link_row(row, list, previous_in(list, row));
    if (row.previous == row.section->last) row.section->last = &row;
    return row;
}

Section& Table::add_section(std::string_view name, const Source& adder) {
    if (const auto undone = sections_by_name_.find(name); undone != sections_by_name_.end()) {
        return *undone->second;
    }
    Line& header = link_line(keep(formatted("[{}]", name)), LineKind::header, last_line_);
    header.state.presence = Presence::never_added;
    header.adder = &adder;
    header.begin = header.previous->begin;
    header.end = static_cast<std::uint32_t>(source_->text().size());
    return open_section(name, header);
}

std::string_view Table::keep(std::string text) {
    return kept_.emplace_back(std::move(text));
}

Slices Table::write() const {
    LineSplicer splicer(source_->bytes());
    bool follows_text = false;
    for (const Line* line = lines_.front().next; line != nullptr; line = line->next) {
        if (!line->is_present()) {
            if (line->adder == nullptr) splicer.erase(line->begin, line->end);
            continue;
        }
        if (line->adder != nullptr) {
            if (line->kind == LineKind::header && follows_text) splicer.insert(line->end, "", line->begin);
            const std::string indented =
                std::string(indentation(source_->text(), line->begin)).append(line->state.text);
            splicer.insert(line->end, indented, line->begin);
        } else if (line->state.text.data() != line->first_text.data() &&
                   line->state.text != line->first_text) {
            splicer.replace(line->first_text, line->state.text);
        }
        follows_text = line->kind != LineKind::blank;
    }
    return std::move(splicer).finish();
}

Line& Table::link_line(std::string_view text, LineKind kind, Line* previous) {
    Line& line = lines_.emplace_back();
    line.first_text = line.state.text = text;
    line.kind = kind;
    line.number = static_cast<std::uint32_t>(lines_.size() - 1);
    line.previous = previous;
    if (previous != nullptr) line.next = std::exchange(previous->next, &line);
    (line.next != nullptr ? line.next->previous : last_line_) = &line;
    return line;
}

Section& Table::open_section(std::string_view name, Line& header) {
    Section*& found = sections_by_name_[name];
    if (found == nullptr) found = &sections_.emplace_back(Section{name, &header});
    found->last = &header;
    header.section = found;
    return *found;
}

List& Table::open_list(Section& section, std::string_view key) {
    List*& found = section.lists[key];
    if (found == nullptr) found = &lists_.emplace_back(List{key, &section});
    return *found;
}

}  // namespace modweave::ini
