#pragma once

#include "base/disk.hpp"
#include "games/user_folders.hpp"

namespace modweave {

/// The steamapps folder of each Steam library, once each.
std::vector<std::string> steam_libraries(Disk& disk, const UserFolders& user);

}  // namespace modweave
