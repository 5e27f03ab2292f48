#pragma once

#include "games/installation.hpp"
#include "manage/download.hpp"

namespace modweave::manage {

/// The folders of a download.
struct FolderTree {
    std::string path;
    std::vector<FolderTree> folders;
    std::vector<std::string_view> files;  ///< Their names, which the download keeps.

    static FolderTree of(const Download& download);
    std::string_view name() const { return file_name(path); }
    /// Null if there is none.
    const FolderTree* find(std::string_view relative) const;
    bool has_mod_ini() const;
};

/// How one game's mods are passed around.
struct GameWays {
    std::string_view steam_app;
    /// Where the mods folder is, from the folder that players unpack a mod into.
    std::string_view mods_folder;
    /// Whether a folder is the top of a mod by what is in it.
    bool (*is_root)(const FolderTree& folder);
    /// Whether a folder in such a root is the mod's own, and so no other mod's top.
    bool (*is_content)(std::string_view name);
    /// Whether a file below a root without a mod.ini belongs to the mod.
    bool (*takes)(const FolderTree& root, std::string_view relative);
    bool (*is_whole_game)(const FolderTree& root);
    /// For a download in which no root was found.
    std::string_view what_a_mod_has;
    /// What `new` makes besides mod.ini. An empty text stands for a folder.
    std::vector<std::pair<std::string_view, std::string_view>> first_files;
};

GameWays bloodlines_ways();
GameWays xcom_ways();
GameWays ways_of(const GameKind& kind);

/// The folders that may be a mod's top, by path.
std::vector<const FolderTree*> find_roots(const FolderTree& top, const GameWays& ways);

/// Whether a folder lies in a mods folder, so that its name is the one that its author gave the mod.
bool lies_in_mods_folder(std::string_view path);

}  // namespace modweave::manage
