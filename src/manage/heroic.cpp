#include "manage/heroic.hpp"

#include <nlohmann/json.hpp>

namespace modweave::manage {

std::vector<std::string> heroic_game_folders(std::string_view list) {
    auto json = nlohmann::json::parse(list, nullptr, false);
    std::vector<std::string> folders;
    if (!json.is_object()) return folders;
    for (auto& game : json["installed"]) {
        if (game.is_object() && game["install_path"].is_string()) folders.push_back(game["install_path"]);
    }
    return folders;
}

}  // namespace modweave::manage
