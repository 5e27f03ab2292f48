#pragma once

// A map starts with "VBSP", a version and 64 lump records of 16 bytes: offset, length, version and a code.
// Lump 0 is the entity text, ended by a zero byte that its length counts. All numbers are little-endian.

#include "base/slices.hpp"
#include "base/source.hpp"

namespace modweave::bsp {

bool is_map(std::string_view bytes);

/// The entity text without its zero byte. Throws Error if the file is not a map, is cut short or lies.
Bytes entity_text(const Source& map);

/// The map with other entity text. No other lump moves, since some hold offsets into the file.
Slices with_entity_text(const Source& map, const Slices& text);

/// Whether two maps are the same in every lump but the entities.
bool same_but_for_entities(const Source& a, const Source& b);

}  // namespace modweave::bsp
