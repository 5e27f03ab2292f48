#pragma once

#include "games/bloodlines/saves.hpp"
#include "view/view.hpp"

namespace modweave::bloodlines {

/// One item class that a save holds and the game does not have by itself.
struct SaveNeed {
    enum class State {
        present,
        up_to_code,  ///< A mod that loads has its file, and code that was not run may add the class.
        mod_is_off,
        unusable,  ///< It is added, but lacks its item file or its template.
        unknown,
    };

    std::string classname;
    std::string mod;  ///< Empty if no mod is known to add it.
    State state = State::unknown;

    bool is_missing() const { return state != State::present && state != State::up_to_code; }
    std::string explanation() const;
};

std::vector<SaveNeed> needs_of_save(const View& view, const SavedItems& save);

}  // namespace modweave::bloodlines
