#include "formats/ini/instruction.hpp"

#include <array>

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "base/typed_text.hpp"
#include "formats/ini/fields.hpp"

namespace modweave::ini {

namespace {

constexpr std::array<std::pair<std::string_view, Verb>, 6> verbs{{{"[REPLACE]", Verb::replace},
                                                                  {"[INSERT_BEFORE]", Verb::insert_before},
                                                                  {"[INSERT_AFTER]", Verb::insert_after},
                                                                  {"[APPEND_TO_BLOCK]", Verb::append},
                                                                  {"[DELETE]", Verb::remove},
                                                                  {"[SET_ROWS]", Verb::set_rows}}};

constexpr const char* separator_hint =
    "write 'what to find : what to write', with a space on each side of the ':'";

const std::pair<std::string_view, Verb>* leading_verb(std::string_view text) {
    const auto* found =
        std::ranges::find_if(verbs, [&](const auto& verb) { return starts_with_nocase(text, verb.first); });
    return found == verbs.end() ? nullptr : found;
}

/// Whether text that begins like a row goes on as only a search does: `Key= & ...` or `Key=( : ...`.
bool goes_on_as_search(std::string_view text) {
    std::string_view rest = trim(text.substr(text.find('=') + 1));
    if (rest.starts_with('(')) rest = trim(rest.substr(1));
    return rest.starts_with('&') || rest.starts_with(": ");
}

/// In prose, `Key=Warning : danger` sets a text. A search is one only if data plainly follows it.
bool is_free_text(std::string_view text, std::size_t separator) {
    const std::string_view search = text.substr(0, separator);
    if (search.starts_with('"') || search.find('=') > search.find('&') || search.find('=') == npos)
        return false;
    const std::string_view data = text.substr(separator + 1);
    if (data.find('=') == npos) return true;
    return !goes_on_as_search(text) && !equal_nocase(key_of(data).name, key_of(search).name);
}

/// As in `Key=1:Key=2`.
bool has_cramped_separator(std::string_view row) {
    row = without_comment(row);
    const std::size_t colon = find_unquoted(row, [&](std::size_t at) { return row[at] == ':'; });
    return colon != npos && equal_nocase(leading_name(trim(row.substr(colon + 1))), key_of(row).name);
}

/// For text that must be a bare row.
bool is_instruction(std::string_view text, Dialect dialect) {
    const std::string_view key = text.substr(0, text.find('='));
    return key.starts_with('(') || key.find('&') != npos || find_separator(key) != npos ||
           (dialect == Dialect::settings &&
            ((goes_on_as_search(text) && find_separator(text) != npos) || has_cramped_separator(text)));
}

/// Outside quotes and comments; between two words it may be meant.
std::size_t find_no_break_space(std::string_view line) {
    line = line.find('\xA0') == npos ? "" : without_comment(line);
    const auto is_in_word = [&](std::size_t at) {
        return at < line.size() && ((line[at] & 0x80) != 0 || is_name_letter(line[at]));
    };
    return find_unquoted(line, [&](std::size_t at) {
        const std::size_t size = no_break_space_at(line, at);
        return size > 0 &&
               (!is_in_word(at - 1) || !is_in_word(at + size) || no_break_space_at(line, at + size) > 0);
    });
}

bool is_blank_to_the_eye(std::string_view line) {
    return line.find_first_not_of(" \t\xC2\xA0") == npos;
}

Term later_term(std::string_view text) {
    const std::string_view path = leading_name(text);
    const std::string_view value = trim_gaps(text.substr(text.find('=') + 1));
    if (path.empty() || value.empty()) return {Term::Kind::text, text, {}, std::string(unquoted(text))};
    return {Term::Kind::field, text, path, tidied(unquoted(value))};
}

void add_first_term(Search& search, std::string_view text, Dialect dialect) {
    if (text.starts_with('"')) {
        search.terms.push_back(later_term(text));
        return;
    }
    search.key = key_of(text);
    if (text.find('=') == npos) return;
    const Reading row(text, dialect);
    const std::string_view value = row.parts.value;
    if (value.empty() || value == "(") return;
    if (value.starts_with('(') && find_unpaired(value) == 0) {
        search.terms.push_back(later_term(trim_gaps(value.substr(1))));
    } else {
        search.terms.push_back({Term::Kind::whole_value, value, {}, std::string(unquoted(row.meaning))});
    }
}

std::optional<std::size_t> parse_number(std::string_view text) {
    constexpr long long largest = 1'000'000'000;
    const auto number = parse_integer(trim(text));
    if (!number || *number < 0 || *number > largest) return std::nullopt;
    return static_cast<std::size_t>(*number);
}

}  // namespace

std::size_t find_separator(std::string_view text) {
    const std::size_t found = find_unquoted(text, [&](std::size_t at) {
        return text[at] == ';' ||
               (text[at] == ':' && at > 0 && is_space(text[at - 1]) && gap_size(text.substr(at + 1)) != 0);
    });
    return found != npos && text[found] == ':' ? found : npos;
}

std::optional<Instruction> InstructionReader::next() {
    while (at_ < patch_.text().size()) {
        const Entry entry = read_entry(patch_.text(), at_);
        at_ = entry.end;
        const std::string_view line = trim_gaps(entry.text);
        if (is_blank_to_the_eye(line) || entry.kind == LineKind::comment) continue;
        // A text that the player reads may be meant to have them.
        const std::string_view syntax = dialect_ == Dialect::prose ? line.substr(0, line.find('=')) : line;
        if (const std::size_t at = find_no_break_space(syntax); at != npos) {
            fail(line.substr(at), "this is a no-break space, which the game takes for a letter",
                 "text that is copied from a web page has them; delete it, or type an ordinary space");
        }
        const bool is_header = entry.kind == LineKind::header && leading_verb(line) == nullptr &&
                               find_separator(line) == npos &&
                               line.find("] ") >= without_comment(line).size() - 1;
        if (!is_header) return parse(line);
        section_ = section_name(line);
    }
    return std::nullopt;
}

void InstructionReader::fail(std::string_view where, std::string message, std::string hint) const {
    throw Error(patch_, patch_.offset_of(where), std::move(message), std::move(hint));
}

Instruction InstructionReader::parse(std::string_view line) {
    Instruction instruction{line, Verb::replace, section_};
    std::string_view rest = line;
    take_count(rest, instruction.count);
    const std::optional<Verb> verb = take_verb(rest, instruction);
    if (verb && instruction.count.nth == 0 && !instruction.count.all) take_count(rest, instruction.count);
    instruction.verb = verb.value_or(Verb::replace);
    if (instruction.verb == Verb::replace && instruction.count.of) instruction.verb = Verb::place;
    if (without_comment(rest).empty()) {
        fail(rest, "the instruction stops too early", "write the rest of it on this same line");
    }
    if (instruction.verb == Verb::set_rows) {
        take_rows(rest, instruction);
    } else if (instruction.verb == Verb::remove) {
        if (const std::size_t colon = find_separator(rest); colon != npos && dialect_ == Dialect::settings) {
            fail(rest.substr(colon), "[DELETE] takes only what to find, and nothing after a ':'");
        }
        instruction.search = parse_search(without_comment(rest));
    } else if (verb == Verb::append || verb == Verb::place) {
        if (is_instruction(rest, dialect_)) {
            fail(rest, "expected only the row itself here, but saw a count or a search",
                 verb == Verb::place ? "write the [section] on a line of its own, and this on the next"
                                     : "to change a row, leave out [APPEND_TO_BLOCK]");
        }
        parse_lone_row(rest, instruction);
    } else {
        parse_change(rest, verb.has_value(), instruction);
    }
    check_count(instruction);
    return instruction;
}

std::optional<Verb> InstructionReader::take_verb(std::string_view& rest, Instruction& instruction) const {
    if (!rest.starts_with('[')) return std::nullopt;
    if (const auto* verb = leading_verb(rest)) {
        rest = trim_gaps(rest.substr(verb->first.size()));
        return verb->second;
    }
    const std::size_t close = rest.find(']');
    if (close == npos) fail(rest, "expected a ']' to close this '['");
    const std::string_view bracketed = rest.substr(0, close + 1);
    rest = trim_gaps(rest.substr(close + 1));
    if (!rest.starts_with(':')) {
        Nearest nearest(bracketed);
        for (const auto& verb : verbs) nearest.offer(verb.first);
        fail(bracketed,
             formatted("{} is not an instruction, and a section's name needs a line of its own",
                       quote(bracketed)),
             nearest.hint());
    }
    rest = trim_gaps(rest.substr(1));
    instruction.section = section_name(bracketed);
    instruction.count = {1, 1};
    return Verb::place;
}

void InstructionReader::take_count(std::string_view& rest, Count& count) const {
    if (!rest.starts_with('(')) return;
    const std::size_t close = rest.find(')');
    const std::string_view inside = rest.substr(1, close == npos ? 0 : close - 1);
    const std::size_t slash = inside.find('/');
    count.all = trim(inside) == "*";
    count.nth = parse_number(inside.substr(0, slash)).value_or(0);
    if (slash != npos) count.of = parse_number(inside.substr(slash + 1));
    if (!count.all && (count.nth == 0 || (slash != npos && !count.of))) {
        fail(rest, "expected a count such as (3), (3/22) or (*)", "rows are counted from 1");
    }
    if (count.of && count.nth > *count.of + 1) {
        fail(rest, formatted("a new row cannot be number {} in a list of {}", count.nth,
                             counted(*count.of, "row")));
    }
    rest = trim_gaps(rest.substr(close + 1));
}

void InstructionReader::check_count(const Instruction& instruction) const {
    const Verb verb = instruction.verb;
    const Count& count = instruction.count;
    if (verb == Verb::remove && count.nth != 0) {
        fail(instruction.written,
             "[DELETE] takes no row number, because a second run would delete another row",
             "name the row by what it holds, or write the whole list with [SET_ROWS]");
    }
    const bool inserts = verb == Verb::insert_before || verb == Verb::insert_after;
    if (inserts && (count.all || count.of)) {
        fail(instruction.written,
             "a row is inserted beside one other row, so only a count like (3) fits here");
    }
    if ((verb == Verb::append || verb == Verb::set_rows) && (count.all || count.nth != 0)) {
        fail(instruction.written, "this instruction takes no count");
    }
}

void InstructionReader::parse_change(std::string_view rest, bool has_verb, Instruction& instruction) const {
    const std::size_t separator = find_separator(rest);
    const bool is_prose = dialect_ == Dialect::prose;
    if (separator != npos && (has_verb || !is_prose || !is_free_text(rest, separator))) {
        instruction.search = parse_search(trim_gaps(rest.substr(0, separator)));
        instruction.data = checked_row(trim_gaps(rest.substr(separator + 1)));
        return;
    }
    const bool is_search = rest.starts_with('"') || key_of(rest).name.find_first_of("&:") != npos ||
                           (!is_prose && (goes_on_as_search(rest) || has_cramped_separator(rest)));
    if (is_search || (has_verb && instruction.verb != Verb::replace)) {
        fail(rest, "expected ' : ' between what to find and what to write", separator_hint);
    }
    parse_lone_row(rest, instruction);
}

void InstructionReader::parse_lone_row(std::string_view row, Instruction& instruction) const {
    instruction.data = checked_row(row);
    instruction.search = {key_of(row).name, key_of(row)};
}

Search InstructionReader::parse_search(std::string_view text) const {
    Search search{text};
    for (bool is_first = true;; is_first = false) {
        const std::size_t end = find_unquoted(text, [&](std::size_t at) { return text[at] == '&'; });
        const std::string_view term = trim_gaps(text.substr(0, end));
        if (unquoted(term).empty() || term.starts_with('='))
            fail(term, "expected something to search for here");
        if (term.starts_with('"') && closing_quote(term, 0) == npos) fail(term, "this quote is never closed");
        if (is_first) {
            add_first_term(search, term, dialect_);
            if (search.key.name.empty() && search.terms.empty())
                fail(term, "expected a name after this sign");
        } else {
            search.terms.push_back(later_term(term));
        }
        if (const auto fault = search.terms.empty() ? std::nullopt : fault_in_path(search.terms.back().path))
            fail(fault->where, fault->message);
        if (end == npos) return search;
        text.remove_prefix(end + 1);
    }
}

void InstructionReader::take_rows(std::string_view rest, Instruction& instruction) {
    const std::string_view key = key_of(without_comment(rest)).name;
    instruction.search = {key, {key}};
    for (bool follows_blank = false; at_ < patch_.text().size();) {
        const Entry entry = read_entry(patch_.text(), at_);
        if (entry.kind != LineKind::blank && entry.kind != LineKind::comment) {
            if (entry.kind != LineKind::row || !equal_nocase(key_of(entry.text).name, key)) break;
            if (follows_blank && goes_on_as_search(entry.text)) break;
            instruction.rows.push_back(trim_gaps(entry.text));
        }
        follows_blank = entry.kind == LineKind::blank || (follows_blank && entry.kind == LineKind::comment);
        at_ = entry.end;
    }
    if (instruction.rows.empty()) {
        fail(key,
             formatted("expected rows that begin with {} below this line", quote(std::string(key) + '=')),
             formatted("to remove every row, write [DELETE] (*) {}", key));
    }
    for (const std::string_view row : instruction.rows) checked_row(row);
}

std::string_view InstructionReader::checked_row(std::string_view row) const {
    if (read_entry(row, 0).kind != LineKind::row) {
        const std::string curly = curly_quote_hint(row);
        fail(row, formatted("expected a name, an '=' and a value, but saw {}", quote(row)),
             curly.empty() ? "a comment begins with ';'" : curly);
    }
    if (row.ends_with(continuation)) {
        fail(row.substr(row.size() - continuation.size()), "expected the row to go on in the next line",
             "nothing may follow the two backslashes, not even a space");
    }
    return row;
}

}  // namespace modweave::ini
