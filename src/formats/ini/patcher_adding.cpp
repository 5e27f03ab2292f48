#include "base/formatted.hpp"
#include "formats/ini/pairing.hpp"
#include "formats/ini/patcher.hpp"

namespace modweave::ini {

namespace {

/// Leaves out lists that hold only the rows of patches that were undone.
std::vector<const List*> lists_in_use(const Finder& finder, const Instruction& instruction) {
    std::vector<const List*> lists = finder.lists(instruction);
    std::erase_if(lists, [](const List* list) {
        const Line* row = list->first;
        while (row != nullptr && row->state.presence == Presence::never_added) row = row->next_in_list;
        return row == nullptr;
    });
    return lists;
}

Fault in_several_sections(std::string_view key, std::span<const List* const> lists) {
    return {key,
            formatted("{} is in more than one section, such as [{}] and [{}]", quote(key),
                      lists[0]->section->name, lists[1]->section->name),
            "name the [section] on a line above"};
}

Fault other_count(const Instruction& instruction, std::size_t count, std::string hint) {
    return {instruction.written,
            formatted("expected {} of {}, but the file has {}", counted(*instruction.count.of, "row"),
                      quote(instruction.search.written), count),
            std::move(hint)};
}

}  // namespace

void Patcher::insert(const Instruction& instruction) {
    const std::vector<Line*> anchors = candidates(instruction);
    // On a second run the search may find the new row as well.
    const Section* checked = nullptr;
    for (const Line* anchor : anchors) {
        if (anchor->section != checked && confirm_present(*anchor->section, instruction)) return;
        checked = anchor->section;
    }
    require_targets(instruction, anchors);
    insert_checked(instruction.data, *anchors.front(),
                   instruction.verb == Verb::insert_after ? Side::after : Side::before);
}

void Patcher::append(const Instruction& instruction) {
    const Section& section = section_made_if_missing(instruction);
    if (!confirm_present(section, instruction)) insert_checked(instruction.data, *section.last, Side::after);
}

void Patcher::place(const Instruction& instruction) {
    const Search& search = instruction.search;
    const Key key = key_of(instruction.data);
    if (search.key.name.empty() || !equal_nocase(key.name, search.key.name) ||
        key.role() != search.key.role()) {
        fail({instruction.data,
              "(x/y) adds a whole row, so the search and the new row must begin with the same key",
              "to change fields of a row, use a single number such as (3)"});
    }
    const bool is_only_row = instruction.count.nth == 1 && instruction.count.of == 1U;
    if (is_only_row && search.terms.empty()) return set_or_add(instruction);
    const std::vector<const List*> lists = lists_in_use(finder_, instruction);
    if (lists.size() > 1) fail(in_several_sections(search.key.name, lists));
    if (lists.empty() && !is_only_row && instruction.count.of != 0U) fail(misses_.no_match(instruction));
    if (!lists.empty()) {
        const Search identity = identity_search(*lists.front(), instruction.data);
        if (!identity.terms.empty()) return place_by_identity(instruction, *lists.front(), identity);
    }
    for (const Term& term : search.terms) {
        if (holds(term, instruction.data, dialect(), true)) continue;
        fail({term.written, "the new row does not match this, so every run would add it again"});
    }
    return is_only_row ? set_or_add(instruction) : place_by_count(instruction);
}

void Patcher::set_or_add(const Instruction& instruction) {
    std::vector<Line*> rows = finder_.present(instruction);
    if (rows.size() > 1) fail(misses_.several_matches(instruction, rows));
    if (rows.empty()) rows = finder_.removed_by_others(instruction);
    if (rows.empty())
        return insert_checked(instruction.data, *section_for_new_key(instruction).last, Side::after);
    replace_value(*rows.front(), instruction);
}

void Patcher::place_by_identity(const Instruction& instruction, const List& list, const Search& identity) {
    const std::vector<Line*> existing = finder_.present_in(list, identity);
    const std::span<Line* const> rows = finder_.counted(instruction);
    const std::size_t expected = *instruction.count.of;
    if (rows.size() != expected && (existing.empty() || rows.size() != expected + 1)) {
        report(Severity::warning,
               other_count(instruction, rows.size(),
                           "the mod may be for another version of the game; no other row is lost"));
    }
    if (existing.empty()) return insert_as_nth(instruction, rows);
    replace_value(*existing.front(), instruction);
}

void Patcher::place_by_count(const Instruction& instruction) {
    const std::span<Line* const> rows = finder_.counted(instruction);
    if (rows.size() == *instruction.count.of) return insert_as_nth(instruction, rows);
    if (rows.size() != *instruction.count.of + 1) {
        fail(other_count(instruction, rows.size(), "the mod may be for another version of the game"));
    }
    Line* row = rows[instruction.count.nth - 1];
    require_targets(instruction, {row});
    const std::string old = Reading(row->state.text, dialect()).meaning;
    if (old != Reading(instruction.data, dialect()).meaning) {
        Fault fault = other_count(instruction, rows.size(),
                                  "if the mod is for another version of the game, correct the second number");
        fault.message += formatted(", so this replaces row {}, {}", instruction.count.nth, quote(old));
        report(Severity::warning, std::move(fault));
    }
    replace_value(*row, instruction);
}

void Patcher::insert_as_nth(const Instruction& instruction, std::span<Line* const> counted) {
    if (counted.empty()) {
        const std::vector<const List*> lists = lists_in_use(finder_, instruction);
        Line* last = lists.empty() ? section_for_new_key(instruction).last : lists.front()->last;
        return insert_checked(instruction.data, *last, Side::after);
    }
    if (instruction.count.nth == 1) return insert_checked(instruction.data, *counted.front(), Side::before);
    Line* previous = counted[std::min(instruction.count.nth - 1, counted.size()) - 1];
    // Rows that several mods add at one place stand in load order.
    while (previous->next_in_list != nullptr && !finder_.counts(*previous->next_in_list)) {
        previous = previous->next_in_list;
    }
    insert_checked(instruction.data, *previous, Side::after);
}

void Patcher::insert_checked(std::string_view row, Line& neighbour, Side side) {
    const List* list = neighbour.section->list(key_of(row).name);
    check_row(list, row, true);
    if (list != nullptr && list->first != list->last) {
        const Search identity = identity_search(*list, row);
        if (identity.terms.size() == 1 && !finder_.present_in(*list, identity).empty()) {
            const Term& term = identity.terms.front();
            report(Severity::warning,
                   {term.written, formatted("another row has {}={} as well", term.path, term.wanted),
                    "to replace that row, use (x/y) or [REPLACE]"});
        }
    }
    editor_.insert(row, neighbour, side);
}

void Patcher::set_rows(const Instruction& instruction) {
    const std::vector<const List*> lists = lists_in_use(finder_, instruction);
    if (lists.size() > 1) fail(in_several_sections(instruction.search.key.name, lists));
    if (!lists.empty()) return rewrite_list(*lists.front(), instruction);
    if (!instruction.section) fail(misses_.no_key(instruction));
    if (editor_.table().section(*instruction.section) != nullptr) {
        Fault fault = misses_.no_key(instruction);
        fault.message += ", so it is added";
        report(Severity::warning, std::move(fault));
    }
    const Section& section = section_made_if_missing(instruction);
    for (const std::string_view row : instruction.rows) {
        check_row(nullptr, row, true, Severity::warning);
        editor_.insert(row, *section.last, Side::after);
    }
}

/// Touches only the rows that differ, so that the others keep their bytes and clash with no mod.
void Patcher::rewrite_list(const List& list, const Instruction& instruction) {
    const std::vector<Line*> rows = list.present_rows();
    const std::vector<Reading> olds = current_readings(rows, dialect());
    std::vector<Reading> news;
    news.reserve(instruction.rows.size());
    for (const std::string_view row : instruction.rows) news.emplace_back(row, dialect());
    const Alignment alignment = pair_rows(olds, news);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (!alignment.old_stays(i)) editor_.remove(*rows[i], instruction.written);
    }
    Line* previous = nullptr;
    for (std::size_t j = 0; j < news.size(); ++j) {
        const std::string_view text = instruction.rows[j];
        const bool is_same = alignment.stays(j) && same_row(olds[alignment.old_of(j)], news[j]);
        if (!is_same) check_row(&list, text, !alignment.stays(j), Severity::warning);
        if (!alignment.stays(j)) {
            previous = previous == nullptr ? &editor_.insert(text, *list.first, Side::before)
                                           : &editor_.insert(text, *previous, Side::after);
            continue;
        }
        previous = rows[alignment.old_of(j)];
        if (!is_same || news[j].parts.has_comment()) editor_.set_value(*previous, text, text);
    }
}

bool Patcher::confirm_present(const Section& section, const Instruction& instruction) {
    const Reading wanted(instruction.data, dialect());
    const List* list = section.list(wanted.parts.key.name);
    if (list == nullptr) return false;
    const Term whole{Term::Kind::whole_value, {}, {}, std::string(unquoted(wanted.meaning))};
    for (const Line* row : finder_.present_in(*list, {{}, wanted.parts.key, {whole}})) {
        if (Reading(row->state.text, dialect()).meaning != wanted.meaning) continue;
        editor_.confirm(*row, instruction.written);
        return true;
    }
    return false;
}

Search Patcher::identity_search(const List& list, std::string_view row) {
    const RowParts parts = split_row(row, dialect());
    Search search{{}, parts.key};
    if (!parts.is_struct || parts.key.role() != 0) return search;
    for (const std::string& path : editor_.siblings(list).identity().paths()) {
        const auto field = find_field(parts.value, path);
        if (!field) return {};
        search.terms.push_back({Term::Kind::field, field->text, path, tidied(unquoted(field->value))});
    }
    return search;
}

const Section& Patcher::section_for_new_key(const Instruction& instruction) {
    if (instruction.section) {
        const Section* section = editor_.table().section(*instruction.section);
        if (section == nullptr) fail(misses_.no_section(instruction));
        return *section;
    }
    const std::vector<const List*> lists = lists_in_use(finder_, instruction);
    if (lists.size() > 1) fail(in_several_sections(instruction.search.key.name, lists));
    if (!lists.empty()) return *lists.front()->section;
    Fault fault = misses_.no_key(instruction);
    fault.message += ", and a new key needs a [section] on a line above it";
    fail(std::move(fault));
}

const Section& Patcher::section_made_if_missing(const Instruction& instruction) {
    if (!instruction.section || editor_.table().section(*instruction.section) != nullptr) {
        return section_for_new_key(instruction);
    }
    Fault fault = misses_.no_section(instruction);
    fault.message += ", so it is added";
    report(Severity::warning, std::move(fault));
    return editor_.add_section(*instruction.section);
}

}  // namespace modweave::ini
