#pragma once

#include <string>
#include <vector>

namespace modweave {

/// The places on this system where games and their settings may be. Empty where one does not apply.
struct UserFolders {
    std::string documents;  ///< On Windows, wherever the user has moved it.
    std::string data;       ///< On Linux, the folder for programs' data.
    std::vector<std::string> steam_roots;

    static UserFolders of_this_user();
};

}  // namespace modweave
