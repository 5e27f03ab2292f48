#pragma once

#include "extender/author.hpp"
#include "extender/messages.hpp"
#include "games/bloodlines/outfits.hpp"

namespace modweave::extender {

/// Keeps the worn outfit on the player. The game picks the clan's body again whenever a weapon is drawn or
/// put away; any other model, such as a cutscene's, is left alone.
class Wardrobe {
public:
    Wardrobe(const View& view, RunningGame& game, Messages& messages)
        : view_(view), game_(game), messages_(messages) {}

    /// Hides an earlier one with its id.
    void add(bloodlines::Outfit outfit) { outfits_.push_back(std::move(outfit)); }
    /// From `key = value` lines. Throws Error at a fault.
    void add(const Author& author, const std::string& id, const std::string& fields);
    void forget(std::string_view who);
    /// Those that count, by id.
    std::map<std::string, const bloodlines::Outfit*> all() const;

    /// An empty id takes the outfit off. False while there is no player. Throws Error for an unknown id.
    bool wear(const std::string& id);
    std::string worn();

    /// A level starts, with what its save holds.
    void forget_what_is_worn() { worn_.reset(); }
    void end_frame();

private:
    void dress(const std::string& body_model);

    const View& view_;
    RunningGame& game_;
    Messages& messages_;
    std::vector<bloodlines::Outfit> outfits_;
    std::optional<NocaseMap<bloodlines::Body, std::string>> bodies_;
    std::optional<std::string> worn_;
    std::string seen_model_;
};

}  // namespace modweave::extender
