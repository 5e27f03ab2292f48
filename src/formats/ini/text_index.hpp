#pragma once

#include "formats/ini/table.hpp"

namespace modweave::ini {

/// The rows of a table by every run of four bytes in them, without case. Entries are never taken out, so each
/// must be checked.
class TextIndex {
public:
    /// Enters the row's text as it now stands.
    void enter(Line& row);
    /// Includes every row that holds `text`, and may repeat one. Null if `text` is too short to look up.
    const std::vector<Line*>* candidates(std::string_view text) const;

private:
    tsl::robin_map<std::uint32_t, std::vector<Line*>, NumberHash> rows_;
    std::vector<Line*> no_rows_;
};

}  // namespace modweave::ini
