#include "base/ascii.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <charconv>
#include <cstring>

namespace modweave {

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = lower(c);
    return result;
}

bool less_nocase(std::string_view a, std::string_view b) {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), [](char x, char y) {
        return static_cast<unsigned char>(lower(x)) < static_cast<unsigned char>(lower(y));
    });
}

bool contains_nocase(std::string_view text, std::string_view part) {
    const auto same = [](char x, char y) { return lower(x) == lower(y); };
    return part.empty() ||
           std::search(text.begin(), text.end(), part.begin(), part.end(), same) != text.end();
}

std::size_t hash_nocase(std::string_view text) {
    std::array<char, 128> folded;
    XXH64_hash_t hash = 0;
    while (!text.empty()) {
        const std::size_t size = std::min(text.size(), folded.size());
        // Setting the case bit on every byte also joins a few signs, which a hash may do.
        std::size_t i = 0;
        for (std::uint64_t word = 0; i + sizeof word <= size; i += sizeof word) {
            std::memcpy(&word, text.data() + i, sizeof word);
            word |= 0x2020202020202020;
            std::memcpy(folded.data() + i, &word, sizeof word);
        }
        for (; i < size; ++i) folded[i] = static_cast<char>(text[i] | 0x20);
        hash = XXH3_64bits_withSeed(folded.data(), size, hash);
        text.remove_prefix(size);
    }
    return static_cast<std::size_t>(hash);
}

bool is_plain_name(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) {
        return c == '_' || is_digit(c) || (c >= 'a' && c <= 'z');
    });
}

bool matches_wildcards(std::string_view pattern, std::string_view text) {
    std::size_t at = 0;
    std::size_t after_star = npos;
    std::size_t star_reach = 0;
    for (std::size_t i = 0; i < text.size();) {
        if (at < pattern.size() && pattern[at] == '*') {
            after_star = ++at;
            star_reach = i;
        } else if (at < pattern.size() && (pattern[at] == '?' || lower(pattern[at]) == lower(text[i]))) {
            ++at;
            ++i;
        } else if (after_star != npos) {
            at = after_star;
            i = ++star_reach;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at) == npos;
}

std::optional<long long> parse_integer(std::string_view text) {
    long long number = 0;
    const char* end = text.data() + text.size();
    const auto [stop, failure] = std::from_chars(text.data(), end, number);
    if (failure != std::errc() || stop != end) return std::nullopt;
    return number;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.push_back(text);
    return parts;
}

}  // namespace modweave
