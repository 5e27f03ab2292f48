#include "formats/ini/misses.hpp"

#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "formats/ini/identity.hpp"

namespace modweave::ini {

namespace {

bool has_present_row(const List* list) {
    const Line* row = list->first;
    while (row != nullptr && !row->is_present()) row = row->next_in_list;
    return row != nullptr;
}

Fault unknown_field(std::string_view path, std::span<const Reading> rows) {
    Nearest nearest(path);
    for (const Reading& row : rows) {
        for (const Leaf& leaf : row.leaves) nearest.offer(leaf.path);
    }
    return {path, formatted("{} has no field {}", quote(rows.front().parts.key.name), quote(path)),
            nearest.hint()};
}

}  // namespace

Fault Misses::no_section(const Instruction& instruction) {
    Nearest nearest(*instruction.section);
    if (may_hint()) {
        for (const Section& section : table_.sections()) {
            if (!section.name.empty() && section.header->is_present()) nearest.offer(section.name);
        }
    }
    return {instruction.written, formatted("the file has no section {}", quote(*instruction.section)),
            nearest.hint()};
}

Fault Misses::no_key(const Instruction& instruction) {
    const std::string_view key = instruction.search.key.name;
    const std::string place = instruction.section ? "the section " + quote(*instruction.section) : "the file";
    Fault fault{key, formatted("{} has no key {}", place, quote(key)), curly_quote_hint(key)};
    if (!fault.hint.empty() || !may_hint()) return fault;
    const auto elsewhere = table_.lists_of(key);
    if (const auto other = std::ranges::find_if(elsewhere, has_present_row); other != elsewhere.end()) {
        fault.hint = formatted("there is one in the section {}", quote((*other)->section->name));
        return fault;
    }
    Nearest nearest(key);
    for (const List& list : table_.lists()) {
        if (is_in_section(list, instruction) && has_present_row(&list)) nearest.offer(list.key);
    }
    fault.hint = nearest.hint();
    return fault;
}

Fault Misses::no_match(const Instruction& instruction) {
    const Search& search = instruction.search;
    if (instruction.section && table_.section(*instruction.section) == nullptr)
        return no_section(instruction);
    const std::vector<const List*> lists = finder_.lists(instruction);
    if (!search.key.name.empty() && std::ranges::none_of(lists, has_present_row)) return no_key(instruction);
    Fault fault{search.written, formatted("no row matches {}", quote(search.written))};
    if (!may_hint()) return fault;
    std::vector<Line*> rows;
    for (const List* list : lists) std::ranges::copy(list->present_rows(), std::back_inserter(rows));
    for (const Term& term : search.terms) {
        const auto fits = [&](const Line* row) {
            return holds(term, row->state.text, table_.dialect(), true);
        };
        if (!rows.empty() && std::ranges::none_of(rows, fits)) return failed_term(term, rows);
    }
    fault.hint = search.terms.size() > 1
                     ? "each part matches some row, but no row has them all"
                     : "a row that begins with '-' or '!' is found only if the search does too";
    return fault;
}

Fault Misses::failed_term(const Term& term, std::span<Line* const> rows) const {
    const std::vector<Reading> readings = current_readings(rows, table_.dialect());
    Nearest nearest(term.wanted);
    for (const Reading& row : readings) {
        if (term.path.empty() && !row.parts.is_struct) nearest.offer(unquoted(row.meaning));
        for (const Leaf& leaf : row.leaves) {
            // Short numbers are near to any word, and never what was meant.
            const bool is_candidate =
                term.path.empty() ? !parse_integer(leaf.text) : equal_nocase(leaf.path, term.path);
            if (is_candidate) nearest.offer(unquoted(leaf.text));
        }
    }
    if (!term.path.empty() && nearest.names().empty()) return unknown_field(term.path, readings);
    std::string hint = curly_quote_hint(term.wanted);
    if (term.wanted.starts_with('*') || term.wanted.ends_with('*'))
        hint = "leave out the *: a word is found anywhere in the row";
    return {term.written, formatted("no row matches {}", quote(term.written)),
            hint.empty() ? nearest.hint() : hint};
}

Fault Misses::several_matches(const Instruction& instruction, std::span<Line* const> rows) const {
    constexpr std::size_t most_listed = 8;
    const auto listed = rows.first(std::min(rows.size(), most_listed));
    const std::vector<Reading> readings = current_readings(listed, table_.dialect());
    const Identity identity(readings);
    const auto is_elsewhere = [&](const Line* row) { return row->section != rows.front()->section; };
    const bool spans_sections = std::ranges::any_of(listed, is_elsewhere);
    std::vector<std::string> names;
    for (const Line* row : listed) {
        const Reading& reading = readings[names.size()];
        const std::string label = identity.label(reading);
        std::string& name = names.emplace_back(quote(label.empty() ? reading.meaning : label));
        if (spans_sections) name += formatted(" in [{}]", row->section->name);
        name += row->adder != nullptr ? formatted(" (added by {})", row->adder->name())
                                      : formatted(" (line {})", table_.source()->position(row->begin).line);
    }
    if (listed.size() < rows.size()) names.push_back(formatted("and {} more", rows.size() - listed.size()));
    std::string hint =
        spans_sections ? "name the [section] on a line above" : "add '& word' to narrow the search";
    if (instruction.verb == Verb::place) {
        hint = "(1/1) is for a key with one row; to add to a list, write (position/number of rows)";
    } else if (instruction.verb != Verb::remove) {
        hint += ", or put a number such as (2) in front to choose one";
    }
    if (instruction.verb == Verb::replace || instruction.verb == Verb::remove)
        hint += "; (*) means all of them";
    const std::string_view search = instruction.search.written;
    return {search, formatted("{} matches {} rows: {}", quote(search), rows.size(), join(names, ", ")), hint};
}

Fault Misses::no_field(const Line& row, std::string_view path) const {
    const Reading reading(row.state.text, table_.dialect());
    Fault fault = unknown_field(path, {&reading, 1});
    if (reading.parts.is_struct) {
        fault.hint += formatted(" To add a new field, write +{}=...", path);
    } else {
        fault.hint =
            formatted("it holds a single value; to change that, write {}=...", row.key().with_role());
    }
    return fault;
}

}  // namespace modweave::ini
