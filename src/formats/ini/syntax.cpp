#include "formats/ini/syntax.hpp"

#include "base/ascii.hpp"
#include "base/lines.hpp"
#include "base/paths.hpp"

namespace modweave::ini {

namespace {

LineKind kind_of(std::string_view line) {
    if (trim(line).empty()) return LineKind::blank;
    if (line.front() == ';' || line.starts_with("//")) return LineKind::comment;
    if (line.front() == '[' && without_comment(line).ends_with(']')) return LineKind::header;
    const std::size_t equals = line.find('=');
    const bool is_row = equals != npos && line.substr(0, equals).find(';') == npos;
    return is_row && !key_of(line).name.empty() ? LineKind::row : LineKind::junk;
}

/// How much of `text`, which begins with a bracket or a quote, runs up to that sign's partner.
std::size_t enclosed_size(std::string_view text) {
    if (text.front() == '"') {
        const std::size_t close = closing_quote(text, 0);
        return close == npos ? npos : close + 1;
    }
    const std::size_t close = find_top_level(text.substr(1), ')');
    return close == npos ? npos : close + 2;
}

void find_value(RowParts& parts, std::string_view rest, Dialect dialect) {
    parts.is_struct = opens_struct(rest);
    const std::size_t size = parts.is_struct || rest.starts_with('"') ? enclosed_size(rest) : npos;
    if (dialect == Dialect::settings) {
        parts.value = parts.is_struct && size != npos ? rest.substr(0, size) : without_comment(rest);
        return;
    }
    const bool is_enclosed = size != npos && without_comment(rest.substr(size)).empty();
    parts.is_struct = parts.is_struct && is_enclosed;
    parts.value = is_enclosed ? rest.substr(0, size) : rest;
}

}  // namespace

bool is_name_letter(char c) {
    return (lower(c) >= 'a' && lower(c) <= 'z') || is_digit(c) || c == '_' || c == '[' || c == ']' ||
           c == '.';
}

Dialect dialect_of(std::string_view file_name) {
    const std::string_view ending = extension(file_name);
    const bool is_language =
        ending.size() == 4 && !equal_nocase(ending, ".ini") && contains_nocase(extensions, ending);
    return is_language ? Dialect::prose : Dialect::settings;
}

Entry read_entry(std::string_view text, std::size_t begin) {
    std::size_t stop = line_end(text, begin);
    while (begin < stop && is_blank(text[begin])) ++begin;
    Entry entry{LineKind::blank, text.substr(begin, stop - begin), next_line_start(text, stop)};
    entry.kind = kind_of(entry.text);
    while (entry.kind != LineKind::comment && entry.text.ends_with(continuation) && entry.end < text.size()) {
        stop = line_end(text, entry.end);
        entry.text = text.substr(begin, stop - begin);
        entry.end = next_line_start(text, stop);
    }
    return entry;
}

std::string_view section_name(std::string_view header) {
    header = without_comment(header);
    return trim(header.substr(1, header.size() - 2));
}

std::string Key::with_role() const {
    return role() == 0 ? std::string(name) : role() + std::string(name);
}

Key key_of(std::string_view row) {
    const std::string_view name = trim(row.substr(0, row.find('=')));
    if (name.empty() || std::string_view("+.-!").find(name.front()) == npos) return {name};
    return {trim(name.substr(1)), name.front()};
}

bool RowParts::has_comment() const {
    return !trim_gaps(tail).empty();
}

RowParts split_row(std::string_view row, Dialect dialect) {
    RowParts parts{key_of(row)};
    std::string_view rest = row.substr(row.find('=') + 1);
    // The last row of a file may promise a line that never comes.
    if (rest.ends_with(continuation)) rest.remove_suffix(continuation.size());
    const std::string_view trimmed = trim_gaps(rest);
    if (trimmed.empty()) {
        parts.value = rest.substr(0, 0);
    } else {
        find_value(parts, trimmed, dialect);
    }
    parts.head = row.substr(0, static_cast<std::size_t>(parts.value.data() - row.data()));
    parts.tail = row.substr(parts.head.size() + parts.value.size());
    return parts;
}

std::string join_row(std::string_view head, std::string_view value, std::string_view tail, Dialect dialect) {
    std::string row;
    row.reserve(head.size() + value.size() + tail.size());
    row.append(head).append(value).append(tail);
    if (!tail.empty() && split_row(row, dialect).value != value) row.resize(head.size() + value.size());
    if (row.ends_with(continuation) && !tail.ends_with(continuation)) row += ' ';
    return row;
}

std::size_t gap_size(std::string_view text) {
    if (text.empty()) return 0;
    if (text.front() != '\\') return is_space(text.front()) ? 1 : 0;
    return text.starts_with("\\\\\n") || text.starts_with("\\\\\r\n") ? continuation.size() : 0;
}

std::string_view trim_gaps(std::string_view text) {
    while (const std::size_t size = gap_size(text)) text.remove_prefix(size);
    while (!text.empty() && is_space(text.back())) {
        const bool ends_line = text.back() == '\n';
        text.remove_suffix(text.ends_with("\r\n") ? 2 : 1);
        if (ends_line && text.ends_with(continuation)) text.remove_suffix(continuation.size());
    }
    return text;
}

std::string_view leading_name(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size() && is_name_letter(text[size])) ++size;
    std::size_t next = size;
    while (next < text.size() && is_blank(text[next])) ++next;
    return text.substr(0, next < text.size() && text[next] == '=' ? size : 0);
}

bool opens_struct(std::string_view value) {
    return value.starts_with('(') && !leading_name(trim_gaps(value.substr(1))).empty();
}

std::string_view unquoted(std::string_view text) {
    const bool is_quoted = text.starts_with('"') && closing_quote(text, 0) == text.size() - 1;
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

std::string_view without_comment(std::string_view text) {
    return trim_gaps(text.substr(0, find_unquoted(text, [&](std::size_t at) { return text[at] == ';'; })));
}

std::size_t closing_quote(std::string_view text, std::size_t opening) {
    for (std::size_t at = opening + 1; at < text.size(); ++at) {
        if (text[at] == '"') return at;
        if (text[at] == '\\') ++at;
    }
    return npos;
}

std::size_t find_top_level(std::string_view text, char sign) {
    const char* letters = text.data();
    std::size_t depth = 0;
    return find_unquoted(text, [&](std::size_t at) {
        if (letters[at] == '(') ++depth;
        return letters[at] == ')' ? depth-- == 0 : letters[at] == sign && depth == 0;
    });
}

std::size_t find_unpaired(std::string_view text) {
    std::size_t depth = 0;
    std::size_t outermost = npos;
    const std::size_t stray = find_unquoted(text, [&](std::size_t at) {
        if (text[at] == '(' && depth++ == 0) outermost = at;
        return text[at] == '"' || (text[at] == ')' && depth-- == 0);
    });
    if (stray != npos) return stray;
    return depth == 0 ? npos : outermost;
}

}  // namespace modweave::ini
