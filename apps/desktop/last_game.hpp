#pragma once

// The desktop app's one setting. Format 1:
//
//     [desktop]
//     format = 1
//     game = C:/Games/Bloodlines

#include "base/disk.hpp"

namespace modweave::desktop {

/// Empty if none is stored, or if that folder is no game's any more.
std::string read_last_game(Disk& disk, const std::string& file);
void write_last_game(Disk& disk, const std::string& file, const std::string& folder);

}  // namespace modweave::desktop
