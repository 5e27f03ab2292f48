#pragma once

// The lines of an Unreal INI file, which a `.mini` shares:
//
//     [Section]
//     ; a comment
//     +Key = value ; a trailing comment
//     Key=(Field=1, Inner=(Field="text")) a label
//
// Two backslashes at the end of a row continue it on the next line.

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace modweave::ini {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view continuation = "\\\\";

/// Unreal names a localisation file after its language.
constexpr std::string_view extensions =
    ".ini .int .chn .cht .cze .deu .esm .esn .fra .hun .ita .jpn .kor .pol .por .ptb .rus .slo ";

/// In prose, a value runs to the end of its line whatever signs it holds.
enum class Dialect : std::uint8_t { settings, prose };

Dialect dialect_of(std::string_view file_name);

enum class LineKind : std::uint8_t { blank, comment, junk, header, row };

/// One line, or a row with the lines that continue it.
struct Entry {
    LineKind kind = LineKind::blank;
    std::string_view text;  ///< Without indentation and the last line ending.
    std::size_t end = 0;    ///< Where the next entry begins.
};

Entry read_entry(std::string_view text, std::size_t begin);
std::string_view section_name(std::string_view header);

struct Key {
    std::string_view name;
    char prefix = 0;  ///< One of `+ . - !`, or 0.

    /// `-` and `!` rows take values away, so they are apart from the rows that give values. Those have 0.
    char role() const { return prefix == '-' || prefix == '!' ? prefix : '\0'; }
    /// The name as a search must spell it.
    std::string with_role() const;
};

/// What stands before the first `=`, or all of `row` if it has none.
Key key_of(std::string_view row);

/// A row's text is `head`, `value` and `tail`, in that order.
struct RowParts {
    Key key;
    std::string_view head;
    std::string_view value;
    std::string_view tail;
    bool is_struct = false;

    bool has_comment() const;
};

RowParts split_row(std::string_view row, Dialect dialect);
/// Leaves `tail` out if it would be read as part of `value`.
std::string join_row(std::string_view head, std::string_view value, std::string_view tail, Dialect dialect);

/// The size of the white space or continuation mark that `text` begins with, if it does.
std::size_t gap_size(std::string_view text);
std::string_view trim_gaps(std::string_view text);
bool is_name_letter(char c);
/// The name of a text that begins with `name=`; else empty.
std::string_view leading_name(std::string_view text);
/// Whether `value` begins like `(name=`.
bool opens_struct(std::string_view value);
std::string_view unquoted(std::string_view text);
std::string_view without_comment(std::string_view text);

std::size_t closing_quote(std::string_view text, std::size_t opening);

/// The first offset outside quotes that `wanted` accepts. A quote that nothing closes is an ordinary sign.
template <typename Test>
std::size_t find_unquoted(std::string_view text, Test wanted) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') [[unlikely]] {
            if (at > 0 && text[at - 1] == '\\') continue;
            if (const std::size_t close = closing_quote(text, at); close != npos) {
                at = close;
                continue;
            }
        }
        if (wanted(at)) return at;
    }
    return npos;
}

/// The first `sign`, or `)` that closes nothing, outside quotes and brackets.
std::size_t find_top_level(std::string_view text, char sign);
/// The offset of a bracket or quote that lacks its partner.
std::size_t find_unpaired(std::string_view text);

}  // namespace modweave::ini
