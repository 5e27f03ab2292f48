#pragma once

#include "extender/events.hpp"
#include "extender/running_game.hpp"

namespace modweave::extender {

/// Tells what characters carry, and finds the changes by comparing each frame with the one before.
class Inventories {
public:
    explicit Inventories(RunningGame& game) : game_(game) {}

    /// The player for an empty name. Throws Error if there is no such character.
    std::vector<std::string> classnames(const std::string& name) const;
    /// With whole stacks; -1 if the entity has no inventory.
    int count(const EntityName& owner, std::string_view classname) const;

    /// Nothing is announced until the player is there again, with what the game has restored.
    void fall_silent() { last_frame_.reset(); }
    /// Announces what was put away, removed, added and taken in hand, in that order.
    void end_frame(Events& events);

private:
    std::optional<Character> find(const EntityName& name) const;

    RunningGame& game_;
    std::optional<std::vector<Character>> last_frame_;  ///< By handle.
};

}  // namespace modweave::extender
