#include "base/encoding.hpp"

#include <algorithm>
#include <bit>

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "base/lines.hpp"

namespace modweave {

namespace {

std::size_t first_non_ascii(std::string_view text, std::size_t from = 0) {
    const auto* found = std::find_if(text.begin() + from, text.end(), [](char c) { return (c & 0x80) != 0; });
    return found == text.end() ? npos : static_cast<std::size_t>(found - text.begin());
}

bool is_utf8(std::string_view text) {
    return first_non_ascii(text) == npos || transcode(text, utf8, utf16le).has_value();
}

/// The bytes that the UTF-8 lead byte at `offset` claims.
std::string_view letter_at(std::string_view text, std::size_t offset) {
    return text.substr(offset,
                       static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[offset]))));
}

/// The offset of the first character of UTF-8 `text` that `to` cannot hold.
std::size_t first_misfit(std::string_view text, Codepage to) {
    std::size_t at = first_non_ascii(text);
    while (at != npos && transcode(letter_at(text, at), utf8, to)) {
        at = first_non_ascii(text, at + letter_at(text, at).size());
    }
    return at == npos ? 0 : at;
}

/// Comments never reach the game, so their letters do not matter.
SourcePtr with_plain_comments(const SourcePtr& patch) {
    std::string text(patch->text());
    for (const std::string_view line : split_lines(patch->text())) {
        const std::string_view content = trim(line);
        if (!content.starts_with("//") && !content.starts_with(';') && !content.starts_with('#')) continue;
        const auto first = text.begin() + static_cast<std::ptrdiff_t>(patch->offset_of(line));
        std::replace_if(
            first, first + static_cast<std::ptrdiff_t>(line.size()), [](char c) { return (c & 0x80) != 0; },
            '?');
    }
    return with_text(*patch, Bytes(std::move(text)));
}

SourcePtr with_lone_returns_as_feeds(const SourcePtr& file) {
    const std::string_view text = file->text();
    std::string changed;
    for (std::size_t at = text.find('\r'), end = 0; at != npos; at = text.find('\r', end)) {
        end = std::min(text.find_first_not_of('\r', at), text.size());
        if (text.substr(end).starts_with('\n')) continue;
        if (changed.empty()) changed = text;
        changed.replace(at, end - at, end - at, '\n');
    }
    return changed.empty() ? file : with_text(*file, Bytes(std::move(changed)));
}

/// Files that were joined have a byte-order mark where each began.
SourcePtr without_inner_marks(const SourcePtr& file) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::string_view rest = file->text();
    if (rest.find(mark) == npos) return file;
    std::string kept;
    for (std::size_t at = 0; (at = rest.find(mark)) != npos; rest.remove_prefix(at + mark.size())) {
        kept += rest.substr(0, at);
        if (!kept.empty() && !kept.ends_with('\n')) kept += mark;
    }
    return with_text(*file, Bytes(std::move(kept.append(rest))));
}

/// Whether the UTF-8 letter changes the direction in which a terminal lays out what follows.
bool turns_text_round(std::string_view letter) {
    if (letter.size() < 3 || letter[0] != '\xE2') return false;
    const int code = (letter[1] & 0x3F) << 6 | (letter[2] & 0x3F);
    return (code >= 0x2A && code <= 0x2E) || (code >= 0x66 && code <= 0x69);
}

}  // namespace

Encoding Encoding::of(std::string_view bytes, Codepage unmarked) {
    for (const Encoding marked :
         {Encoding{utf8, "\xEF\xBB\xBF"}, {utf16le, "\xFF\xFE"}, {utf16be, "\xFE\xFF"}}) {
        if (bytes.starts_with(marked.mark)) return marked;
    }
    return {unmarked, {}};
}

SourcePtr decode(const SourcePtr& file) {
    const Encoding encoding = Encoding::of(file->text(), default_codepage);
    if (encoding.mark.empty()) return file;
    const Bytes body = file->bytes().slice(encoding.mark.size());
    if (!encoding.is_utf16()) return with_text(*file, body);
    auto text = transcode(body.view(), encoding.codepage, utf8);
    if (!text) {
        throw Error({Severity::error, file->name(),
                     "the file is marked as UTF-16, but is cut short or damaged",
                     "open it in a text editor and save it again", file->mod()});
    }
    return with_text(*file, Bytes(std::move(*text)));
}

Slices encode(const Slices& text, const Encoding& encoding) {
    Slices file{Bytes(std::string(encoding.mark))};
    if (!encoding.is_utf16()) {
        file.append(text);
        return file;
    }
    auto wide = transcode(text.joined().view(), utf8, encoding.codepage);
    if (!wide) throw Error("", "a changed text is not valid UTF-8, so it cannot be written as UTF-16");
    file.append(Bytes(std::move(*wide)));
    return file;
}

SourcePtr decode_typed(const SourcePtr& file) {
    SourcePtr decoded = decode(file);
    std::string_view text = decoded->text();
    if (const std::size_t zero = text.find('\0'); zero != npos) {
        throw Error(*decoded, zero, "expected text, saw a zero byte",
                    "the file may be UTF-16 without a byte-order mark; save it again as UTF-8 or ANSI");
    }
    // DOS editors end a file with Ctrl-Z.
    if (text.ends_with('\x1A')) {
        text = text.substr(0, text.find_last_not_of('\x1A') + 1);
        decoded = with_text(*file, decoded->bytes().slice(0, text.size()));
    }
    return without_inner_marks(with_lone_returns_as_feeds(decoded));
}

SourcePtr with_plain_spaces(const SourcePtr& text, Spaces where) {
    if (where == Spaces::nowhere || text->text().find('\xA0') == npos) return text;
    std::string plain;
    for (std::size_t start = 0, next = 0; start < text->text().size(); start = next) {
        next = next_line_start(text->text(), start);
        const std::string_view line = text->text().substr(start, next - start);
        constexpr std::string_view blanks = " \t\r\n\xC2\xA0";
        const std::size_t first_word = line.find_first_not_of(blanks);
        const std::size_t last_word = line.find_last_not_of(blanks);
        bool is_quoted = false;
        for (std::size_t at = 0; at < line.size(); ++at) {
            is_quoted = is_quoted != (line[at] == '"');
            const bool is_meant =
                where == Spaces::outside_quotes ? is_quoted : at > first_word && at < last_word;
            const std::size_t size = is_meant ? 0 : no_break_space_at(line, at);
            plain += size == 0 ? line[at] : ' ';
            at += size / 2;
        }
    }
    return with_text(*text, Bytes(std::move(plain)));
}

std::size_t no_break_space_at(std::string_view text, std::size_t offset) {
    if (text.substr(offset).starts_with("\xC2\xA0")) return 2;
    // After another high byte, this one is part of a letter in UTF-8 or a code page of East Asia.
    const auto is_high = [&](std::size_t back) {
        return offset >= back && (text[offset - back] & 0x80) != 0 && text[offset - back] != '\xA0';
    };
    const bool ends_letter = is_high(1) || (is_high(2) && text[offset - 1] == '\xA0');
    return text[offset] == '\xA0' && !ends_letter ? 1 : 0;
}

SourcePtr convert_from_utf8(const SourcePtr& text, Codepage to) {
    if (first_non_ascii(text->text()) == npos) return text;
    if (!is_utf8(text->text())) {
        throw Error(*text, first_misfit(text->text(), utf16le),
                    "expected UTF-8 text, saw a letter in another encoding", "save this file as UTF-8");
    }
    if (to == utf8) return text;
    if (auto converted = transcode(text->text(), utf8, to))
        return with_text(*text, Bytes(std::move(*converted)));
    const std::size_t at = first_misfit(text->text(), to);
    throw Error(
        *text, at,
        formatted("{} does not exist in the game's code page, {}", quote(letter_at(text->text(), at)), to),
        "use another character, or give the code page of your game's language with --codepage");
}

SourcePtr decode_patch(const SourcePtr& patch, const Encoding& target, const PatchSyntax& syntax,
                       Diagnostics& diagnostics) {
    SourcePtr text = with_plain_spaces(decode_typed(patch), syntax.spaces);
    if (first_non_ascii(text->text()) == npos) return text;
    const SourcePtr what_counts = syntax.has_comments ? with_plain_comments(text) : text;
    const bool marked = !Encoding::of(patch->text(), target.codepage).mark.empty();
    if (marked || !target.mark.empty()) {
        const bool fits = is_utf8(text->text()) &&
                          (target.working() == utf8 || transcode(text->text(), utf8, target.working()));
        return convert_from_utf8(fits ? text : what_counts, target.working());
    }
    if (target.codepage == utf8 || !is_utf8(text->text())) return text;
    if (const std::size_t at = first_non_ascii(what_counts->text()); at != npos) {
        diagnostics.warning(
            *text, at,
            formatted("this letter looks like UTF-8, but the game reads the file in code page {} "
                      "and will show it garbled",
                      target.codepage),
            "save this file as \"UTF-8 with BOM\" or as \"ANSI\"");
    }
    return text;
}

std::string as_utf8(std::string_view text, Codepage codepage) {
    if (is_utf8(text)) return std::string(text);
    if (auto converted = transcode(text, codepage, utf8)) return std::move(*converted);
    return transcode(text, latin1, utf8).value_or("");  // Latin-1 has a character for every byte.
}

std::string printable(std::string_view text, Codepage codepage) {
    const auto is_plain = [](char c) { return (c >= ' ' && c <= '~') || c == '\t'; };
    if (std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
    const std::string letters = as_utf8(text, codepage);
    std::string shown;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const auto byte = static_cast<unsigned char>(letters[i]);
        if (byte == 0xC2 && static_cast<unsigned char>(letters[i + 1]) < 0xA0) {
            shown += formatted("\\x{:02x}", static_cast<unsigned char>(letters[++i]));
        } else if (turns_text_round(std::string_view(letters).substr(i))) {
            shown += formatted("\\u20{:02x}", (letters[i + 1] & 3) << 6 | (letters[i + 2] & 0x3F));
            i += 2;
        } else if (byte == '\n' || byte == '\r') {
            shown += byte == '\n' ? "\\n" : "\\r";
        } else if (byte < 0x80 && !is_plain(letters[i])) {
            shown += formatted("\\x{:02x}", byte);
        } else {
            shown += letters[i];
        }
    }
    return shown;
}

}  // namespace modweave
