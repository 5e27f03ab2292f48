#pragma once

#include "formats/document.hpp"

namespace modweave::bloodlines {

constexpr std::string_view stats_path = "vdata/system/stats.txt";

/// Every character has a fixed array for each group of stats, and an entry too many overwrites what lies
/// behind it. Names the first group with another count; empty if there is none.
std::string guard_stats(const Document& stats);

}  // namespace modweave::bloodlines
