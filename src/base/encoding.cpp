#include "base/encoding.hpp"

#include <algorithm>
#include <bit>

#include "base/ascii.hpp"
#include "base/formatted.hpp"

namespace modweave {

namespace {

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

/// Whether the UTF-8 letter changes the direction in which a terminal lays out what follows.
bool turns_text_round(std::string_view letter) {
    if (letter.size() < 3 || letter[0] != '\xE2') return false;
    const int code = (letter[1] & 0x3F) << 6 | (letter[2] & 0x3F);
    return (code >= 0x2A && code <= 0x2E) || (code >= 0x66 && code <= 0x69);
}

}  // namespace

std::size_t first_non_ascii(std::string_view text, std::size_t from) {
    const auto* found = std::find_if(text.begin() + from, text.end(), [](char c) { return (c & 0x80) != 0; });
    return found == text.end() ? npos : static_cast<std::size_t>(found - text.begin());
}

bool is_utf8(std::string_view text) {
    return first_non_ascii(text) == npos || transcode(text, utf8, utf16le).has_value();
}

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
