#pragma once

#include "view/game.hpp"

namespace modweave::bloodlines {

constexpr std::string_view stock_folder_name = "Vampire";
constexpr std::string_view patch_folder_name = "Unofficial_Patch";
constexpr std::string_view applied_folder_name = "Modweave";

/// The folders that the game searches: the one that `-game` names, then Vampire.
struct GameFolders {
    /// `chosen` may be empty, for the Unofficial Patch if it is there. Throws Error if there is no such
    /// folder.
    GameFolders(Disk& disk, const std::string& root, std::string_view chosen);

    std::vector<std::string> in_order() const {
        return base == stock ? std::vector{base} : std::vector{base, stock};
    }

    std::string base, stock;
};

/// Each folder's loose files, then its packs 0xx from the highest, then its packs 1xx from the highest.
Layers layers_of(const Host& host, std::span<const std::string> folders, Disk::Detail detail,
                 Diagnostics& diagnostics);

bool is_pack(std::string_view path);

}  // namespace modweave::bloodlines
