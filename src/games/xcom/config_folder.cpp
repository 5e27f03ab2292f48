#include "games/xcom/config_folder.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "games/steam.hpp"
#include "games/xcom/xcom.hpp"

namespace modweave::xcom {

std::vector<ConfigFolder> find_config_folders(Disk& disk, const UserFolders& user) {
    std::vector<std::string> documents = {user.documents};
    std::vector<std::string> data = {user.data};
    for (const std::string& library : steam_libraries(disk, user)) {
        for (const char* name : {"Documents", "My Documents"})
            documents.push_back(
                formatted("{}/compatdata/200510/pfx/drive_c/users/steamuser/{}", library, name));
        // A Steam in a sandbox gives its games a data folder of its own.
        data.emplace_back(parent_path(parent_path(library)));
    }
    std::vector<ConfigFolder> found;
    const auto look = [&](const std::string& top, std::string_view below, bool is_enemy_within) {
        const std::string path = path_in_any_case(disk, top, below);
        if (top.empty() || !kind.is_here(disk, path)) return;
        std::string real = disk.real_path(path);
        if (std::ranges::count(found, real, &ConfigFolder::path) == 0)
            found.push_back({std::move(real), is_enemy_within});
    };
    for (const std::string& top : documents) {
        look(top, "My Games/XCOM - Enemy Within/XComGame/Config", true);
        look(top, "My Games/XCOM - Enemy Unknown/XComGame/Config", false);
    }
    for (const std::string& top : data) {
        look(top, "feral-interactive/XCOM/XEW/WritableFiles", true);
        look(top, "feral-interactive/XCOM/WritableFiles", false);
    }
    return found;
}

std::string default_config_folder(Disk& disk, const UserFolders& user) {
    const std::vector<ConfigFolder> found = find_config_folders(disk, user);
    const bool has_enemy_within = std::ranges::any_of(found, &ConfigFolder::is_enemy_within);
    std::vector<std::string> choices;
    for (const ConfigFolder& folder : found) {
        if (folder.is_enemy_within == has_enemy_within) choices.push_back(folder.path);
    }
    if (choices.size() == 1) return choices.front();
    if (choices.empty()) {
        throw Error("", "XCOM's config folder was not found",
                    "start the game once so that it makes the folder, or name it: modweave mini . FOLDER");
    }
    throw Error("", "XCOM has several config folders here: " + join(choices, " and "),
                "name the one that you play with: modweave mini . FOLDER");
}

}  // namespace modweave::xcom
