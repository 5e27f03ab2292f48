#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include "base/ascii.hpp"

namespace modweave {

/// Spreads numbers out: runs of them, taken as they are, make a map's probes long.
struct NumberHash {
    std::size_t operator()(std::uint32_t number) const {
        return static_cast<std::size_t>(number * 0x9E3779B97F4A7C15ULL >> 32);
    }
};

struct NocaseHash {
    std::size_t operator()(std::string_view text) const { return hash_nocase(text); }
};

struct NocaseEqual {
    using is_transparent = void;
    bool operator()(std::string_view a, std::string_view b) const { return a == b || equal_nocase(a, b); }
};

/// With the default key type, the keys' text must outlive the map.
template <typename Value, typename Key = std::string_view>
using NocaseMap =
    tsl::robin_map<Key, Value, NocaseHash, NocaseEqual, std::allocator<std::pair<Key, Value>>, true>;

/// For a map of all the game's paths, where the memory that a search touches costs more than its steps.
template <typename Map>
void reserve_tightly(Map& map, std::size_t count) {
    map.max_load_factor(0.8F);
    map.reserve(count);
}

template <typename Key = std::string_view>
using NocaseSet = tsl::robin_set<Key, NocaseHash, NocaseEqual, std::allocator<Key>, true>;

}  // namespace modweave
