#pragma once

#include "base/disk.hpp"
#include "games/user_folders.hpp"

namespace modweave::xcom {

struct ConfigFolder {
    std::string path;
    bool is_enemy_within = false;
};

/// The folders that the game has generated its settings in: on Windows, on Linux and under Proton.
std::vector<ConfigFolder> find_config_folders(Disk& disk, const UserFolders& user);

/// Enemy Within's if there is one, else Enemy Unknown's. Throws Error if there is none, or several to choose
/// from.
std::string default_config_folder(Disk& disk, const UserFolders& user);

}  // namespace modweave::xcom
