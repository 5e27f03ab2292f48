#pragma once

#include "base/disk.hpp"
#include "games/user_folders.hpp"

namespace modweave {

/// The steamapps folder of each Steam library, once each.
std::vector<std::string> steam_libraries(Disk& disk, const UserFolders& user);

/// Where a library says that it keeps the game of that number; empty if it has none.
std::string steam_game_folder(Disk& disk, const std::string& library, std::string_view app);

}  // namespace modweave
