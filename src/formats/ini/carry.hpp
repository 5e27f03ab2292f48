#pragma once

#include <string>
#include <unordered_map>

#include "formats/ini/counterparts.hpp"
#include "formats/ini/line_splicer.hpp"

namespace modweave::ini {

/// A file and the one it was made from.
struct Revision {
    Revision(const SourcePtr& base_text, const SourcePtr& file_text, bool removes)
        : base(base_text), file(file_text), lines(base, file), removes_what_it_lacks(removes) {}

    /// Whether a line of `base` is to go. One row of several goes even if the base is in doubt.
    bool removes(const Line& line) const;

    Table base;
    Table file;
    Counterparts lines;
    bool removes_what_it_lacks;
};

/// Makes a revision's changes in a third text, the target, and keeps every other byte of that.
class Carrier {
public:
    Carrier(const Revision& revision, const SourcePtr& target);

    Slices carry() &&;

private:
    /// For one of the file's lists: where its last row so far ends in the target, and its next kept row
    /// there.
    struct Progress {
        std::size_t end = 0;
        const Line* next_kept = nullptr;
        bool has_looked = false;
    };

    struct HeldLine {
        std::size_t at;
        std::string text;
        std::size_t neighbour;
    };

    void match_additions(const List& list);
    void erase_removed_lines();
    void erase_emptied_sections();
    void carry_header(const Line& header);
    void carry_row(const Line& row);
    void carry_other_line(const Line& line);
    void insert_row(const Line& row, std::string_view text);
    void insert(const Line& line, std::string_view text);
    void erase(const Line& line);

    /// The target's line for one of the file's.
    const Line* in_target(const Line& line) const;
    bool keeps_its_place(const Line& row) const;

    const Revision& revision_;
    Table target_;
    Counterparts from_base_;
    LineSplicer splicer_;
    /// The target's rows that the file added as well, by the file's.
    std::unordered_map<const Line*, const Line*> added_twice_;
    std::vector<bool> erased_;

    /// Where the next new line goes.
    std::size_t at_ = 0;
    const Line* last_seen_;
    bool in_missing_section_ = false;
    /// The header of a section that the target dropped, until a row needs it.
    const Line* owed_header_ = nullptr;
    /// The lines of sections that the target lacks. They go in last, below all else that goes to their place.
    std::vector<HeldLine> held_lines_;
    std::unordered_map<const List*, Progress> progress_;
};

}  // namespace modweave::ini
