#pragma once

// The item classes that are built into the game.

#include <span>
#include <string_view>

namespace modweave::bloodlines {

/// Sorted.
std::span<const std::string_view> stock_item_classes();
bool is_stock_item_class(std::string_view name);
/// Whether a new class can behave like this one of the game's.
bool is_stock_template(std::string_view name);

}  // namespace modweave::bloodlines
