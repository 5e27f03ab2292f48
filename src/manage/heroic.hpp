#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace modweave::manage {

/// The folders in the Heroic launcher's list of installed GOG games. None if the list cannot be understood.
std::vector<std::string> heroic_game_folders(std::string_view list);

}  // namespace modweave::manage
