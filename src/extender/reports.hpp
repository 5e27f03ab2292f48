#pragma once

// What the console commands print, and the log starts with.

#include "extender/extender.hpp"

namespace modweave::extender {

/// The mods in load order with their versions, and those that are off with the reason.
std::string load_order_report(const ModList& mods);
std::string item_class_report(const Extender& extender);

}  // namespace modweave::extender
