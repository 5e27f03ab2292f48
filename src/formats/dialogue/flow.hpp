#pragma once

// How a conversation's rows hang together. A reply belongs to the nearest NPC line with a lower number.

#include "formats/dialogue/rows.hpp"

namespace modweave::dialogue {

/// The replies that lead to a row that does not exist.
std::vector<RowNumber> broken_links(const Rows& rows);

/// The replies that are never offered, because four before them have no condition and the game shows only
/// four.
std::vector<RowNumber> hidden_replies(const Rows& rows);

/// For each reply, its NPC line.
std::map<RowNumber, RowNumber> npc_lines_of_replies(const Rows& rows);

}  // namespace modweave::dialogue
