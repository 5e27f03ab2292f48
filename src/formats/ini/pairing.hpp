#pragma once

#include <span>

#include "formats/ini/alignment.hpp"
#include "formats/ini/fields.hpp"

namespace modweave::ini {

/// Whether the game reads two rows of one key alike.
bool same_row(const Reading& a, const Reading& b);

/// Which row of an old list became which row of a new one: equal rows first, then rows with the same
/// identity, then similar rows in order. Rows with different prefixes never pair.
Alignment pair_rows(std::span<const Reading> old_rows, std::span<const Reading> new_rows);

/// For two lists of the same length.
Alignment pair_by_position(std::size_t size);

}  // namespace modweave::ini
