#include "formats/ini/editor.hpp"

#include <utility>

#include "formats/ini/addresses.hpp"

namespace modweave::ini {

Siblings& Editor::siblings(const List& list) {
    if (const auto known = siblings_.find(&list); known != siblings_.end()) return known->second;
    return siblings_.try_emplace(&list, table_.readings(list.game_rows(0))).first->second;
}

void Editor::begin_patch(const SourcePtr& patch) {
    patches_.push_back(patch);
    finder_.work_for(patch->mod());
    changes_before_patch_ = changes_.size();
    undo_.clear();
}

void Editor::undo_patch() {
    for (; !undo_.empty(); undo_.pop_back()) {
        const auto& [line, state] = undo_.back();
        finder_.note_change(*line, std::exchange(line->state, state));
    }
    const auto first = changes_.begin() + static_cast<std::ptrdiff_t>(changes_before_patch_);
    changes_.erase(std::remove_if(first, changes_.end(), [](const Change& change) { return !change.missed; }),
                   changes_.end());
}

void Editor::set_value(Line& row, std::string_view replacement, std::string_view cause) {
    const RowParts old = split_row(row.state.text, table_.dialect());
    const RowParts given = split_row(replacement, table_.dialect());
    const std::string_view tail = given.has_comment() ? given.tail : old.tail;
    const std::string_view text = table_.keep(join_row(old.head, given.value, tail, table_.dialect()));
    record(row, row.is_present() ? std::optional(row.state.text) : std::nullopt, text, cause);
    set_state(row, {text});
}

void Editor::set_fields(Line& row, std::string_view value, std::vector<std::string_view> paths,
                        std::string_view cause) {
    const RowParts old = split_row(row.state.text, table_.dialect());
    const std::string_view text = table_.keep(join_row(old.head, value, old.tail, table_.dialect()));
    record(row, row.state.text, text, cause).named_fields = std::move(paths);
    set_state(row, {text});
}

Line& Editor::insert(std::string_view text, Line& neighbour, Side side) {
    Line& row = table_.add_row(text, neighbour, side, *patches_.back());
    record(row, std::nullopt, text, text);
    set_state(row, {text});
    return row;
}

void Editor::remove(Line& row, std::string_view cause) {
    record(row, row.state.text, std::nullopt, cause);
    set_state(row, {row.state.text, patches_.back().get(), Presence::removed});
}

Section& Editor::add_section(std::string_view name) {
    Section& section = table_.add_section(name, *patches_.back());
    set_state(*section.header, {section.header->first_text});
    return section;
}

void Editor::confirm(const Line& row, std::string_view cause) {
    record(row, row.state.text, row.state.text, cause);
}

void Editor::record_miss(const Line& row, std::string_view wanted, std::string_view cause) {
    record(row, std::nullopt, wanted, cause).missed = true;
}

std::vector<Edit> Editor::edits() const {
    Addresses addresses(table_);
    std::vector<Edit> edits;
    for (const Change& change : changes_) {
        std::optional<Reading> before;
        std::optional<Reading> after;
        if (change.before) before.emplace(*change.before, table_.dialect());
        if (change.after) after.emplace(*change.after, table_.dialect());
        Edit pattern{addresses.of(*change.row), {}, {}, patches_[change.patch], change.offset, change.missed};
        if (change.missed) {
            pattern.after =
                equal_nocase(after->parts.key.name, change.row->list->key) && !after->parts.is_struct
                    ? after->meaning
                    : whole_block;
            edits.push_back(std::move(pattern));
            continue;
        }
        add_edits(edits, pattern, before ? &*before : nullptr, after ? &*after : nullptr,
                  change.named_fields);
    }
    return edits;
}

void Editor::set_state(Line& line, const LineState& state) {
    undo_.emplace_back(&line, line.state);
    finder_.note_change(line, std::exchange(line.state, state));
}

Editor::Change& Editor::record(const Line& row, std::optional<std::string_view> before,
                               std::optional<std::string_view> after, std::string_view cause) {
    return changes_.emplace_back(
        Change{&row, before, after, patches_.size() - 1, patches_.back()->offset_of(cause)});
}

}  // namespace modweave::ini
