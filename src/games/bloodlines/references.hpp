#pragma once

#include <atomic>
#include <mutex>

#include "view/view.hpp"

namespace modweave::bloodlines {

/// Nothing for a value that names no model, sound or item.
std::optional<bool> has_file_named(const View& view, std::string_view value);

/// Finds the models, sounds and items that a mod's changes name and nobody supplies. Safe to share between
/// threads.
class References {
public:
    explicit References(const View& view) : view_(view) {}

    void check(const Edit& change, Diagnostics& diagnostics);

private:
    /// What the game's own data names. It is read only once something seems to be missing.
    struct GamesOwn {
        NocaseSet<std::string> missing;
        /// Where a copy of the game lacks its packs, no name in such a folder can be judged.
        NocaseSet<std::string> folders_in_doubt;
    };

    const GamesOwn& games_own();
    std::string hint_for(const std::string& path);

    const View& view_;
    std::once_flag read_;
    GamesOwn games_own_;
    /// Each hint reads every path, so a flood of faults goes without.
    std::atomic<int> hints_left_ = 100;
};

}  // namespace modweave::bloodlines
