#include <cstdlib>

#include "base/paths.hpp"
#include "games/user_folders.hpp"

namespace modweave {

UserFolders UserFolders::of_this_user() {
    const auto variable = [](const char* name) {
        return std::string(std::getenv(name) != nullptr ? std::getenv(name) : "");
    };
    const std::string home = variable("HOME");
    UserFolders folders{{}, variable("XDG_DATA_HOME")};
    if (folders.data.empty()) folders.data = join_path(home, ".local/share");
    folders.steam_roots = {join_path(folders.data, "Steam")};
    for (const char* place :
         {".local/share/Steam", ".steam/steam", ".steam/debian-installation",
          ".var/app/com.valvesoftware.Steam/.local/share/Steam",
          ".var/app/com.valvesoftware.Steam/data/Steam", "snap/steam/common/.local/share/Steam"}) {
        folders.steam_roots.push_back(join_path(home, place));
    }
    for (const char* place : {"GOG Games", ".wine/drive_c/GOG Games", "Games/Heroic", "Games/gog"})
        folders.gog_shelves.push_back(join_path(home, place));
    const std::string config = variable("XDG_CONFIG_HOME");
    for (const std::string& place : {config.empty() ? join_path(home, ".config") : config,
                                     join_path(home, ".var/app/com.heroicgameslauncher.hgl/config")}) {
        folders.heroic_lists.push_back(join_path(place, "heroic/gog_store/installed.json"));
    }
    return folders;
}

}  // namespace modweave
