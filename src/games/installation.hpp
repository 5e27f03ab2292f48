#pragma once

#include "deploy/deployment.hpp"

namespace modweave {

/// One copy of a game on the disk, as it was when it was opened.
class Installation : public Game {
public:
    virtual Deployment& deployment() = 0;
    /// Throws Error if applying would do harm here.
    virtual void require_safe_to_apply(Disk& /*disk*/) const {}
    /// What the player must know for the applied mods to take effect.
    virtual void advise(const View& view, Diagnostics& diagnostics) const = 0;
    /// How to start the game on the applied mods; empty if as always.
    virtual std::string how_to_start() const { return {}; }
    /// The files of another version of the game, those that win first. Throws Error if the folder holds none.
    virtual Layers layers_of_version(const Host& host, const std::string& folder) const = 0;
};

struct GameKind {
    std::string_view name;
    bool (*is_here)(Disk& disk, const std::string& folder);
    ModFolders (*mod_folders)(Disk& disk, const std::string& root);
    std::string (*lock_file)(Disk& disk, const std::string& root);
    std::unique_ptr<Installation> (*open)(Disk& disk, const std::string& root, const Settings& settings);
    /// Whether removing a mod rewrites the game's files at once, as adding one did.
    bool applies_at_once;
};

/// Null if the folder is no game's.
const GameKind* game_kind_at(Disk& disk, const std::string& folder);

}  // namespace modweave
