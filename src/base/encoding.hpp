#pragma once

// Encodings are declared, never guessed: a byte-order mark says what a file is, and a file without one is in
// the user's code page. Readers see UTF-16 files as UTF-8, and all others as they are.

#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostics.hpp"
#include "base/slices.hpp"

namespace modweave {

std::size_t first_non_ascii(std::string_view text, std::size_t from = 0);
bool is_utf8(std::string_view text);

/// How a file is stored.
struct Encoding {
    Codepage codepage = default_codepage;
    std::string_view mark;

    static Encoding of(std::string_view bytes, Codepage unmarked);
    bool is_utf16() const { return codepage == utf16le || codepage == utf16be; }
    /// The code page of the text that `decode` gives.
    Codepage working() const { return is_utf16() ? utf8 : codepage; }
};

/// The file's text without its mark. Throws Error for broken UTF-16.
SourcePtr decode(const SourcePtr& file);

/// The inverse of `decode`.
Slices encode(const Slices& text, const Encoding& encoding);

/// UTF-8 text in another code page. Throws Error at the first character that does not fit.
SourcePtr convert_from_utf8(const SourcePtr& text, Codepage to);

/// Valid UTF-8 for JSON. Bytes that are not UTF-8 already are taken to be in `codepage`.
std::string as_utf8(std::string_view text, Codepage codepage = default_codepage);
/// As `as_utf8`, with control characters spelled out so that a mod cannot steer the terminal.
std::string printable(std::string_view text, Codepage codepage = default_codepage);

}  // namespace modweave
