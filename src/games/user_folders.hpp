#pragma once

#include <string>
#include <vector>

namespace modweave {

/// The places on this system where games and their settings may be. Empty where one does not apply.
struct UserFolders {
    std::string documents;  ///< On Windows, wherever the user has moved it.
    std::string data;       ///< On Linux, the folder for programs' data.
    std::vector<std::string> steam_roots;
    std::vector<std::string> gog_games;     ///< The folder of each game that GOG's installers registered.
    std::vector<std::string> gog_shelves;   ///< Folders that those installers put games' folders in.
    std::vector<std::string> heroic_lists;  ///< The Heroic launcher's lists of installed GOG games.

    static UserFolders of_this_user();
};

}  // namespace modweave
