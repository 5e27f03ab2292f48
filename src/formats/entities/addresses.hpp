#pragma once

// An entity is known by its targetname, else as classname@origin or classname@model. A setting is known by
// its key, and an output by its key and its value, since an entity has many outputs with one key:
//
//     entity door_1/spawnflags
//     entity light@0 64 128#2/style
//     entity door_1/onopen[lamp,turnon,,0,-1]

#include <tsl/robin_map.h>

#include "formats/entities/entity_text.hpp"

namespace modweave::entities {

/// Hands out addresses, numbering each that was handed out before.
class TwinCounter {
public:
    std::string unique(const std::string& address);

private:
    tsl::robin_map<std::string, std::size_t> counts_;
};

/// Without a twin's number.
std::string entity_address(std::span<const Pair> pairs);
/// Without a twin's number, so every mod that adds the pair gives it the same address.
std::string pair_address(const std::string& entity, const Pair& pair);
/// One of its own for each pair.
std::vector<std::string> pair_addresses(const std::string& entity, std::span<const Pair> pairs);

}  // namespace modweave::entities
