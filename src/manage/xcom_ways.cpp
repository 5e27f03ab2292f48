#include "games/xcom/xcom.hpp"
#include "manage/game_ways.hpp"

namespace modweave::manage {

namespace {

/// In the folder itself, or in one of its language folders.
bool holds_any(const FolderTree& folder, bool (*is_wanted)(std::string_view)) {
    return std::ranges::any_of(folder.files, is_wanted) ||
           std::ranges::any_of(folder.folders, [&](const FolderTree& inner) {
               return xcom::is_language_folder(inner.name()) && std::ranges::any_of(inner.files, is_wanted);
           });
}

/// Beside patches, a whole file is the author's sample or backup, and would replace the game's.
bool belongs_to_xcom_mod(const FolderTree& root, std::string_view relative) {
    const std::string_view folder = parent_path(relative);
    if (!folder.empty() && !xcom::is_language_folder(folder)) return false;
    return xcom::is_mini(relative) ||
           (xcom::is_games_file(file_name(relative)) && !holds_any(root, xcom::is_mini));
}

}  // namespace

GameWays xcom_ways() {
    return {
        .steam_app = "200510",
        .mods_folder = "modweave/mods",
        .is_root =
            [](const FolderTree& folder) {
                return holds_any(folder, xcom::is_mini) || holds_any(folder, xcom::is_games_file);
            },
        .is_content = xcom::is_language_folder,
        .takes = belongs_to_xcom_mod,
        .is_whole_game = [](const FolderTree& /*root*/) { return false; },
        .what_a_mod_has = ".mini files, or config files such as DefaultGameCore.ini",
        .first_files = {{"XComGameCore.mini",
                         "; Each line changes XComGameCore.ini. To try this one, take away its semicolon:\r\n"
                         "; NUM_STARTING_SOLDIERS=20\r\n"}}};
}

}  // namespace modweave::manage
