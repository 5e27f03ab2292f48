#pragma once

#include "view/view.hpp"

namespace modweave {

/// Everything that would go wrong in the game because of the mods, or of the one named. The game's own faults
/// are left out, also where a mod's file merely repeats them.
Diagnostics check(const View& view, const Mod* only);

/// Changes when a file that `check` reads does. Needs a view with sizes and times.
std::uint64_t stamp_of_mods(const View& view);

}  // namespace modweave
