#pragma once

// What each path in a mod's folder means.

#include "view/game.hpp"

namespace modweave::bloodlines {

Role role_of(std::string_view path);
std::string patch_path(std::string_view target);

/// Saves and the player's settings, which no mod may touch.
bool is_players(std::string_view path);
/// Neither the player's, nor the game's program code or packs.
bool is_open_to_mods(std::string_view path);
bool is_map(std::string_view path);
bool is_item_file(std::string_view path);
bool is_data(std::string_view path);

}  // namespace modweave::bloodlines
