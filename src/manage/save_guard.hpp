#pragma once

// A Bloodlines save that holds an item of a class that is gone crashes the game.

#include "manage/change.hpp"

namespace modweave::manage {

/// Asks before the mods go from `before` to `after` if a save needs a class that would be lost, and says
/// which new map patches will miss the maps that saves have visited.
void guard_saves(const Workspace& workspace, const ModList& before, const ModList& after,
                 const Manner& manner, Diagnostics& diagnostics);

/// Asks before the game starts if one of these saves needs a class that it will lack.
void guard_saves_at_start(Workspace& workspace, std::span<const std::string> saves, bool has_loader,
                          const Manner& manner, Diagnostics& diagnostics);

}  // namespace modweave::manage
