#pragma once

#include "games/workspace.hpp"
#include "view/conflicts.hpp"

namespace modweave::manage {

/// How a game's mods stand, as a whole. It refers to nothing in the workspace.
struct Survey {
    enum class State { not_applied, out_of_date, applied, served_by_loader };

    State state = State::not_applied;
    ConflictReport conflicts;
    Diagnostics problems;
    /// The mods whose whole data files replace each other, in load order.
    std::vector<std::string> worth_combining;
};

Survey survey(Workspace& workspace);

/// The folders that could be the base, by name. None for a game that has no such choice.
std::vector<std::string> base_choices(const Workspace& workspace);

/// The name of the one in use; empty for such a game.
std::string base_in_use(Workspace& workspace);

/// Whether an in-game loader takes the mods from their folders, so that nothing has to be applied.
bool has_loader(const Workspace& workspace);

}  // namespace modweave::manage
