#pragma once

// The ways to write the change from one list of rows to another as `.mini` lines. Not every way suits every
// list, so the caller tries what it gets.

#include <string>

#include "formats/ini/pairing.hpp"

namespace modweave::ini {

struct ListChange {
    std::span<const Reading> olds;
    std::span<const Reading> news;
    Dialect dialect;
    bool section_exists;
};

/// Deletes, inserts and changes single rows. Empty if no row stays, or one cannot be named.
std::string patch_row_by_row(const ListChange& change, const Alignment& alignment);
std::string patch_whole_list(const ListChange& change);

}  // namespace modweave::ini
