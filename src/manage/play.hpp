#pragma once

#include "games/user_folders.hpp"
#include "manage/change.hpp"
#include "manage/launch.hpp"

namespace modweave::manage {

struct Start {
    Outcome outcome;
    /// Nothing for a copy of the game that cannot be started from here; the outcome then says what to do.
    std::optional<Launch> launch;
};

/// Brings the game's files up to date with the mods, and says how to start it on them.
Start prepare_to_play(Workspace& workspace, const UserFolders& user, const Manner& manner);

/// Installs this file as the in-game loader. `bloodlines::shipped_loader` finds the program's own.
Outcome add_loader(Workspace& workspace, const std::string& file, const Manner& manner);
Outcome drop_loader(Workspace& workspace, const Manner& manner);

}  // namespace modweave::manage
