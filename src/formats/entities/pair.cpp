#include "formats/entities/pair.hpp"

#include <algorithm>

#include "base/formatted.hpp"

namespace modweave::entities {

namespace {

/// Later Source games use the escape character.
bool separates_fields(char c) {
    return c == ',' || c == '\x1B';
}

bool fits_between_quotes(std::string_view token) {
    char before = 0;
    for (const char c : token) {
        if (c == '\n' || (c == '"' && before != '\\')) return false;
        before = c;
    }
    return before != '\\';
}

}  // namespace

std::string_view value_of(std::span<const Pair> pairs, std::string_view key) {
    const auto last = std::find_if(pairs.rbegin(), pairs.rend(),
                                   [&](const Pair& pair) { return same_text(pair.key, key); });
    return last == pairs.rend() ? std::string_view() : last->value;
}

bool is_world(std::span<const Pair> entity) {
    return equal_nocase(value_of(entity, class_key), world_class);
}

bool is_output(const Pair& pair) {
    const auto separators = std::ranges::count_if(pair.value, separates_fields);
    return separators >= (starts_with_nocase(pair.key, "on") ? 1 : 4);
}

std::string_view target_of(const Pair& output) {
    return {output.value.begin(), std::ranges::find_if(output.value, separates_fields)};
}

bool is_brush_model(std::string_view value) {
    return value.size() > 1 && value.front() == '*' && std::ranges::all_of(value.substr(1), is_digit);
}

bool is_writable(const Pair& pair) {
    return fits_between_quotes(pair.key) && fits_between_quotes(pair.value);
}

std::string spelled(const Pair& pair) {
    std::string text;
    text.reserve(pair.key.size() + pair.value.size() + 5);
    text.append("\"").append(pair.key).append("\" \"").append(pair.value).append("\"");
    return text;
}

std::string too_long(std::string_view token) {
    return formatted("the game has room for {} characters between quotes, and this text has {}",
                     longest_token, token.size());
}

}  // namespace modweave::entities
