#pragma once

#include "manage/change.hpp"
#include "mods/order_edit.hpp"

namespace modweave::manage {

Outcome set_enabled(Workspace& workspace, std::span<const std::string> names, bool enabled,
                    const Manner& manner);

struct Destination {
    enum class Side { before, after };

    Side side;
    std::string other;  ///< Empty for before all, or after all.
};

Outcome move(Workspace& workspace, std::string_view name, const Destination& destination,
             const Manner& manner);

/// Puts each mod that loads after those that it requires, with the fewest moves.
Outcome sort(Workspace& workspace, const Manner& manner);

/// As the workspace's own, and a game whose mods apply at once follows.
Outcome set_combining(Workspace& workspace, std::span<const std::string> names,
                      const Workspace::CombineChoice& choice, const Manner& manner);

/// Runs `edit`, which notes its steps, as one change. `before_saving` runs once nothing is left to ask.
Outcome change_order(Workspace& workspace, const Manner& manner,
                     const std::function<void(const ModList&, OrderEdit&, Outcome&)>& edit,
                     const std::function<void()>& before_saving = {});

}  // namespace modweave::manage
