#include "games/bloodlines/game_folders.hpp"
#include "manage/game_ways.hpp"

namespace modweave::manage {

namespace {

bool is_game_content(std::string_view name) {
    static const NocaseSet<> names = {
        "blse",  "cfg",    "cl_dlls",   "dlg",    "dlls",     "expressions", "maps",  "materials",
        "media", "models", "particles", "python", "resource", "scripts",     "sound", "vdata"};
    return names.contains(name);
}

/// A wrapper may well be called Models or Sound. What the game has only at its top gives it away.
bool is_wrapper(const FolderTree& folder) {
    if (equal_nocase(folder.name(), "blse"))
        return folder.find("mods") != nullptr || equal_nocase(file_name(parent_path(folder.path)), "loader");
    return folder.has_mod_ini() || std::ranges::any_of(folder.folders, [&](const FolderTree& inner) {
               return equal_nocase(inner.name(), "vdata") || equal_nocase(inner.name(), "blse") ||
                      equal_nocase(inner.name(), bloodlines::patch_folder_name) ||
                      equal_nocase(inner.name(), folder.name()) || inner.find("loader/blse") != nullptr;
           });
}

bool is_bloodlines_root(const FolderTree& folder) {
    return std::ranges::any_of(folder.files, bloodlines::is_pack) ||
           std::ranges::any_of(folder.folders, [](const FolderTree& inner) {
               return is_game_content(inner.name()) && !is_wrapper(inner);
           });
}

}  // namespace

GameWays bloodlines_ways() {
    return {.steam_app = "2600",
            .mods_folder = "Bin/loader/blse/mods",
            .is_root = is_bloodlines_root,
            .is_content = is_game_content,
            .takes = [](const FolderTree& /*root*/, std::string_view /*relative*/) { return true; },
            .is_whole_game =
                [](const FolderTree& root) {
                    return root.find("dlls") != nullptr || root.find("cl_dlls") != nullptr;
                },
            .what_a_mod_has = "a mod.ini, or one of the game's folders, such as vdata, materials or sound",
            .first_files = {{"blse/merge/vdata/items", ""}, {"blse/maps", ""}}};
}

}  // namespace modweave::manage
