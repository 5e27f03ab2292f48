#pragma once

// The game's reader again, byte by byte and sharing nothing with ours, to judge what we write.

#include <optional>
#include <string>
#include <vector>

namespace modweave::test {

struct PlainEntry {
    std::string key;
    std::optional<std::string> value;  ///< Nothing for a block.
    std::vector<PlainEntry> children;
};

PlainEntry read_plainly(const std::string& text);

/// One line of text for all that the game can tell: names without case, and order only among equal names.
std::string as_the_game_sees(const PlainEntry& block);
inline std::string as_the_game_sees(const std::string& text) {
    return as_the_game_sees(read_plainly(text));
}

}  // namespace modweave::test
