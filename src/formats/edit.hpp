#pragma once

// An address names one thing in a file, the same way whichever patch reached it and, as far as the file
// allows, in every version of the file. It is a lower-case word for the kind of thing, a space and a path:
//
//     key weapondata/item_worth
//     key questtable/quest[title=lost cat]/displayname
//     line 11
//     entity door_1/spawnflags
//     key xcomgame.xgtacticalgamecore/armors[itype=eitem_armorkevlar]/ihpbonus
//
// What lies inside a thing has that thing's address, then '/'. Twins that nothing else tells apart get #2,
// #3.

#include <optional>
#include <string>
#include <vector>

#include "base/source.hpp"

namespace modweave {

/// One value of a file.
struct Value {
    std::string address;
    std::string text;
    std::size_t offset = 0;  ///< Where it stands in the text that was read.
};

/// One change that a mod made. Output, conflicts and explanations all come from these.
struct Edit {
    std::string address;
    std::optional<std::string> before;  ///< Nothing when the edit adds.
    std::optional<std::string> after;   ///< Nothing when the edit removes.
    SourcePtr source;                   ///< The mod's file.
    std::size_t offset = 0;             ///< The place in it that asked for the change.
    bool missed = false;                ///< It had no effect: an earlier mod removed or renamed its target.
    std::string held_back;              ///< Why a rule of combining left it out; empty if none did.
};

/// Stands for the content of a block, row or entity that is added or removed whole.
inline constexpr const char* whole_block = "{...}";

/// The addresses of all that `address` lies inside, outermost first.
inline std::vector<std::string_view> outer_addresses(std::string_view address) {
    std::vector<std::string_view> outer;
    for (auto slash = address.find('/'); slash != std::string_view::npos;
         slash = address.find('/', slash + 1)) {
        outer.push_back(address.substr(0, slash));
    }
    return outer;
}

}  // namespace modweave
