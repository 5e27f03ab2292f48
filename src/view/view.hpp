#pragma once

#include <deque>

#include "base/paths.hpp"
#include "mods/settings.hpp"
#include "view/amendments.hpp"

namespace modweave {

struct PatchFile {
    PatchKind kind;
    const StoredFile* file;
};

/// Everything that has a say in one game path.
struct ViewEntry {
    std::string_view path;               ///< In the game's spelling.
    const StoredFile* winner = nullptr;  ///< The others are beneath it.
    std::vector<PatchFile> patches;      ///< In the order they apply.
    std::vector<const Filter*> filters;  ///< These come after the patches.

    bool is_modded() const { return !patches.empty() || !filters.empty() || !winner->mod().empty(); }
    /// Whether two or more mods ship or patch it.
    bool has_several_mods() const;
    /// Null if only mods have the path.
    const StoredFile* game_file() const;
    /// In load order.
    std::vector<const StoredFile*> mod_files() const;
};

/// What the game reads at each path. It indexes the paths up front and reads no file until `build` asks for
/// it. Everything given to it must outlive it.
class View {
public:
    View(const Host& host, const Game& game, const ModList& mods, const Settings& settings,
         Disk::Detail detail);
    View(const View&) = delete;

    const Host& host() const { return host_; }
    Disk& disk() const { return host_.disk; }
    const Game& game() const { return game_; }
    const ModList& mods() const { return mods_; }
    const Settings& settings() const { return settings_; }
    Codepage codepage() const { return settings_.codepage_in_use(); }

    const std::deque<ViewEntry>& entries() const { return entries_; }
    /// Those that `wanted` picks, sorted by path.
    std::vector<const ViewEntry*> select(const std::function<bool(const ViewEntry&)>& wanted) const;
    const ViewEntry* find(std::string_view game_path) const;
    /// For a path as a user typed it. Throws Error, with the nearest path, if the game has no such file.
    const ViewEntry& get(std::string_view typed) const;
    /// "did you mean ...?"
    std::string hint_for(std::string_view game_path) const;

    const Layers& game_layers() const { return game_layers_; }
    /// The loose files of each mod that loads, in load order, with those that are not game files.
    const Layers& mod_layers() const { return mod_layers_; }
    /// What was wrong with the folders. Faults inside files show when they are built.
    const Diagnostics& diagnostics() const { return diagnostics_; }

    Amendments& amendments() { return amendments_; }
    const Amendments& amendments() const { return amendments_; }

private:
    friend class Amendments;
    friend class Indexer;

    const Host& host_;
    const Game& game_;
    const ModList& mods_;
    const Settings& settings_;
    Layers game_layers_, mod_layers_, mod_packs_;
    std::deque<ViewEntry> entries_;
    std::deque<std::string> respelled_;
    NocaseMap<ViewEntry*> by_path_;
    Diagnostics diagnostics_;
    Amendments amendments_{*this};
};

}  // namespace modweave
