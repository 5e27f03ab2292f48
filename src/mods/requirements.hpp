#pragma once

#include "mods/mod_list.hpp"

namespace modweave {

/// Alphabetically, but each after those of them that it requires.
void order_new_mods(std::span<Mod> mods);

/// Switches off each mod whose requirements are not met, with the reason, and numbers those that load.
void settle_requirements(std::span<Mod> mods, Diagnostics& diagnostics);

}  // namespace modweave
