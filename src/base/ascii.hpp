#pragma once

// The games compare names without ASCII case and leave every other byte alone, whatever the locale.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace modweave {

inline constexpr std::size_t npos = std::string_view::npos;

constexpr char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c;
}
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_blank(char c) {
    return c == ' ' || c == '\t';
}
constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool equal_nocase(std::string_view a, std::string_view b) {
    const auto same = [](char x, char y) { return x == y || lower(x) == lower(y); };
    return a.size() == b.size() && std::equal(a.begin(), a.end(), b.begin(), same);
}
constexpr bool starts_with_nocase(std::string_view text, std::string_view start) {
    return equal_nocase(text.substr(0, start.size()), start);
}
constexpr bool ends_with_nocase(std::string_view text, std::string_view end) {
    return text.size() >= end.size() && equal_nocase(text.substr(text.size() - end.size()), end);
}

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string lower(std::string_view text);
bool less_nocase(std::string_view a, std::string_view b);
bool contains_nocase(std::string_view text, std::string_view part);
std::size_t hash_nocase(std::string_view text);
/// Not empty, and only of a-z, 0-9 and _.
bool is_plain_name(std::string_view text);
/// Without case. In `pattern`, * stands for any text and ? for one byte.
bool matches_wildcards(std::string_view pattern, std::string_view text);

/// The whole of `text` as a decimal number.
std::optional<long long> parse_integer(std::string_view text);
/// Empty parts are kept.
std::vector<std::string_view> split(std::string_view text, char separator);

template <typename Parts>
std::string join(const Parts& parts, std::string_view separator) {
    std::string joined;
    std::string_view before;
    for (const auto& part : parts) {
        joined.append(before).append(part);
        before = separator;
    }
    return joined;
}

}  // namespace modweave
