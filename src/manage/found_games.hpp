#pragma once

#include "games/installation.hpp"
#include "games/user_folders.hpp"

namespace modweave::manage {

struct FoundGame {
    const GameKind* kind;
    std::string title;
    std::string folder;        ///< What a workspace opens. Absolute, with links resolved.
    std::string store;         ///< "Steam", "GOG", or empty for a config folder whose game was not found.
    std::string installed_at;  ///< The folder that the store keeps the game in.
    std::string steam_root;    ///< Of the Steam that has it.
    bool is_enemy_within = false;
};

/// Bloodlines first; then for XCOM the folders that the game generates, and then its default ones. A folder
/// or list that cannot be read is reported, and the search goes on.
std::vector<FoundGame> find_games(Disk& disk, const UserFolders& user, Diagnostics& diagnostics);

/// The folder that a player most likely means: the one Bloodlines install, or XCOM's settings as `mini` picks
/// them. Empty if there is no such game, or several. A null `kind` stands for either.
std::string likeliest_game(Disk& disk, const UserFolders& user, const GameKind* kind);

/// XCOM for a download with .mini files. Null for any other, which may be for either game.
const GameKind* game_of_download(const Host& host, const std::string& path);

}  // namespace modweave::manage
