#pragma once

// An outfit is another body for the player, which a script can put on.

#include <map>

#include "mods/setting_lines.hpp"
#include "view/view.hpp"

namespace modweave::bloodlines {

constexpr std::string_view outfit_list_path = "blse/outfits.txt";

/// One of the player's bodies in the game's table of clans.
struct Body {
    std::string sex;   ///< "male" or "female".
    std::string clan;  ///< In lower case.
};

struct Outfit {
    std::string id;
    std::string who;
    std::map<std::string, std::string> fields;  ///< By their keys in lower case.

    /// Empty if it has no such field.
    std::string field(const std::string& key) const;
    /// Empty if it has none for this body.
    std::string model_for(const Body& body) const;
};

/// `id` and `lines` are parts of `text`. Throws Error at the first fault.
Outfit read_outfit(const View& view, const Source& text, std::string_view id,
                   std::span<const SettingLine> lines, Diagnostics& diagnostics);

/// What each mod's blse/outfits.txt declares, in load order. One with a fault is reported and left out.
std::vector<Outfit> declared_outfits(const View& view, Diagnostics& diagnostics);

/// By model.
NocaseMap<Body, std::string> player_bodies(const View& view);

}  // namespace modweave::bloodlines
