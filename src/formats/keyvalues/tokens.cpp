#include "formats/keyvalues/tokens.hpp"

#include <algorithm>

#include "base/ascii.hpp"

namespace modweave::keyvalues {

std::string spelled(std::string_view token, std::string_view prefix) {
    const std::string_view text = unquoted(token);
    // A backslash would escape the closing quote.
    if (!is_quoted(token) && text.ends_with('\\')) return std::string(prefix).append(text);
    std::string result = "\"";
    result += prefix;
    for (const char c : text) {
        if (c == '"' && !is_quoted(token)) result += '\\';
        result += c;
    }
    if (text.ends_with('\\')) result += ' ';
    return result += '"';
}

std::string spelled_name(std::string_view token, std::string_view prefix) {
    const auto is_plain = [](char c) {
        return is_digit(c) || c == '_' || c == '.' || (lower(c) >= 'a' && lower(c) <= 'z');
    };
    if (std::all_of(token.begin(), token.end(), is_plain)) return std::string(prefix).append(token);
    return spelled(token, prefix);
}

}  // namespace modweave::keyvalues
