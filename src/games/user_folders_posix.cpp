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
    return folders;
}

}  // namespace modweave
