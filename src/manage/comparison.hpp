#pragma once

#include "view/view.hpp"

namespace modweave::manage {

/// One value of a file, as the game and each mod have it. Nothing stands for a value that is absent.
struct ComparedValue {
    struct Say {
        std::optional<std::string> value;
        std::string place;     ///< The file in its mod, and the line if it is known.
        bool is_lost = false;  ///< It is a change, and the game will not see it.
    };

    std::string address;
    std::optional<std::string> stock, outcome;
    std::map<std::size_t, Say> says;    ///< By the place among the mods, of those that have one.
    std::optional<std::size_t> winner;  ///< Among the mods.
    /// Set if a lost change would stand with every mod combined.
    bool combining_would_save = false;

    bool is_contested() const;
};

struct Comparison {
    std::vector<std::string> mods;      ///< In load order.
    std::vector<ComparedValue> values;  ///< All that a mod changes, the contested ones first.
    std::string fallback;               ///< Why the files are not combined, or could not be.
};

Comparison compare(const View& view, const ViewEntry& entry);

}  // namespace modweave::manage
