#pragma once

#include <compare>
#include <string_view>

namespace modweave {

/// What Modweave answers to a mod's `requires_blse`.
constexpr std::string_view blse_version = "b0.5.49";

/// Whether it starts with a number, after an optional b or v.
bool is_version(std::string_view text);

/// Part by part as numbers: 1.10 is above 1.9, and 1.0 equals 1. Letters after a part's number do not count.
std::strong_ordering compare_versions(std::string_view a, std::string_view b);

}  // namespace modweave
