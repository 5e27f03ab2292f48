#pragma once

#include <vector>

#include "formats/ini/table.hpp"

namespace modweave::ini {

/// Which line of an old file became which line of a new one, comments and blank lines included.
class Counterparts {
public:
    Counterparts(const Table& old_table, const Table& new_table);

    const Line* of_old(const Line& line) const { return new_lines_[line.number]; }
    const Line* of_new(const Line& line) const { return old_lines_[line.number]; }
    /// Whether a row of the new file changed its place among the rows of its key.
    bool has_moved(const Line& line) const { return moved_[line.number]; }

private:
    void pair(const Line& old_line, const Line& new_line);
    void pair_list(const Table& old_table, const List& old_list, const List& new_list);
    void pair_other_lines(const Table& old_table, const Table& new_table);

    std::vector<const Line*> new_lines_;
    std::vector<const Line*> old_lines_;
    std::vector<bool> moved_;
};

}  // namespace modweave::ini
