#include "formats/dialogue/flow.hpp"

#include "base/ascii.hpp"

namespace modweave::dialogue {

namespace {

/// Such a row picks the opening line, wherever it stands.
bool is_starting_condition(const Row& row) {
    return contains_nocase(row[male_text], "Starting Condition");
}

}  // namespace

std::vector<RowNumber> broken_links(const Rows& rows) {
    std::vector<RowNumber> broken;
    for (const auto& [number, row] : rows) {
        const RowNumber target = parse_integer(row[link]).value_or(0);
        if (target > 0 && !rows.contains(target)) broken.push_back(number);
    }
    return broken;
}

std::map<RowNumber, RowNumber> npc_lines_of_replies(const Rows& rows) {
    std::map<RowNumber, RowNumber> npc_lines;
    std::optional<RowNumber> npc_line;
    for (const auto& [number, row] : rows) {
        if (row.is_npc_line()) {
            npc_line = number;
        } else if (npc_line && !is_starting_condition(row)) {
            npc_lines.emplace_hint(npc_lines.end(), number, *npc_line);
        }
    }
    return npc_lines;
}

std::vector<RowNumber> hidden_replies(const Rows& rows) {
    constexpr int most_shown = 4;
    std::vector<RowNumber> hidden;
    std::map<RowNumber, int> always_offered;
    for (const auto& [reply, npc_line] : npc_lines_of_replies(rows)) {
        if (always_offered[npc_line] >= most_shown) hidden.push_back(reply);
        if (rows.at(reply)[condition].empty()) ++always_offered[npc_line];
    }
    return hidden;
}

}  // namespace modweave::dialogue
