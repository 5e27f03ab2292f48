#pragma once

#include "games/installation.hpp"

namespace modweave::xcom {

/// Its root is one folder of config or localisation files.
extern const GameKind kind;

bool is_mini(std::string_view path);
/// A Localization folder has one folder for each language, named like its files' extension.
bool is_language_folder(std::string_view path);
/// Whether it is named as the game's config and localisation files are.
bool is_games_file(std::string_view path);

}  // namespace modweave::xcom
