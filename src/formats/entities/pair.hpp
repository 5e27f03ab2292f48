#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/ascii.hpp"

namespace modweave::entities {

using EntityId = std::uint32_t;
using PairId = std::uint32_t;
constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

constexpr std::string_view class_key = "classname";
constexpr std::string_view name_key = "targetname";
constexpr std::string_view origin_key = "origin";
constexpr std::string_view model_key = "model";
constexpr std::string_view editor_id_key = "hammerid";
constexpr std::string_view world_class = "worldspawn";

/// The game copies each key and value into 256 bytes, one of them the closing zero.
constexpr std::size_t longest_token = 255;

/// The bytes between the quotes, with `\"` left as it is.
struct Pair {
    std::string_view key;
    std::string_view value;

    bool operator==(const Pair&) const = default;
};

using Pairs = std::vector<Pair>;

/// A one-byte hash, so that memchr can look for a key among all of a map's pairs.
inline char tag_of(std::string_view key) {
    if (key.empty()) return 0;
    return static_cast<char>(key.size() * 37 + (key.front() | 0x20) * 11 + (key.back() | 0x20) * 5 +
                             (key[key.size() / 2] | 0x20));
}

/// Most equal texts here are equal in case too, and that test is the quicker one.
inline bool same_text(std::string_view a, std::string_view b) {
    return a == b || equal_nocase(a, b);
}

/// The last value of `key`, which is the one that counts; empty if there is none.
std::string_view value_of(std::span<const Pair> pairs, std::string_view key);

bool is_world(std::span<const Pair> entity);

/// Every output of an entity fires, while a repeated setting only overrides the one before it.
bool is_output(const Pair& pair);
/// The name of the entity that an output is sent to.
std::string_view target_of(const Pair& output);

/// `*13`: one of the map's own shapes.
bool is_brush_model(std::string_view value);

/// Whether the pair reads the same after it has been put between quotes on one line.
bool is_writable(const Pair& pair);

/// `"key" "value"`
std::string spelled(const Pair& pair);

/// The warning for a key or value that is longer than `longest_token`.
std::string too_long(std::string_view token);

}  // namespace modweave::entities
