#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace modweave {

/// A Windows code page number.
using Codepage = unsigned;
constexpr Codepage default_codepage = 1252;
constexpr Codepage utf16le = 1200;
constexpr Codepage utf16be = 1201;
constexpr Codepage latin1 = 28591;
constexpr Codepage utf8 = 65001;

/// The one conversion call. Nothing comes back when the text is not valid in `from` or does not fit `to`.
std::optional<std::string> transcode(std::string_view text, Codepage from, Codepage to);

}  // namespace modweave
