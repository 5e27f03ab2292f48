#pragma once

// An INI file as a chain of lines over its bytes, with the rows of each key chained as well. Nothing is ever
// unlinked: a line that is removed, or whose addition is undone, only changes its state.

#include <deque>
#include <span>
#include <vector>

#include "base/nocase_map.hpp"
#include "base/slices.hpp"
#include "base/source.hpp"
#include "formats/ini/fields.hpp"

namespace modweave::ini {

struct List;
struct Section;

enum class Presence : std::uint8_t { present, removed, never_added };

struct LineState {
    std::string_view text;
    const Source* remover = nullptr;
    Presence presence = Presence::present;
};

struct Line {
    std::string_view first_text;  ///< As it was read or added.
    LineState state;
    const Source* adder = nullptr;  ///< Null for the file's own lines.
    Section* section = nullptr;
    List* list = nullptr;  ///< Null unless it is a row.
    Line* previous = nullptr;
    Line* next = nullptr;
    Line* previous_in_list = nullptr;
    Line* next_in_list = nullptr;
    /// The line's bytes, with its ending. An added line goes in at `end`, and looks like the line at `begin`.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t number = 0;  ///< Its index in Table::lines().
    LineKind kind = LineKind::blank;
    char role = 0;

    bool is_present() const { return state.presence == Presence::present; }
    Key key() const { return key_of(first_text); }
};

/// The rows of one key in one section, whatever their prefixes.
struct List {
    std::string_view key;
    Section* section = nullptr;
    Line* first = nullptr;
    Line* last = nullptr;

    std::vector<Line*> present_rows() const;
    /// The file's own rows of one role.
    std::vector<Line*> game_rows(char role) const;
};

/// All blocks with one name. Rows above the first header are in a section whose name is empty.
struct Section {
    std::string_view name;
    Line* header = nullptr;
    Line* last = nullptr;  ///< The last row or header.
    NocaseMap<List*> lists;

    List* list(std::string_view key) const;
    /// The game keeps time stamps there, which are nobody's values.
    bool is_version_stamp() const { return equal_nocase(name, "IniVersion"); }
};

/// Of the rows as they stand now; Table::readings gives them as they were read.
std::vector<Reading> current_readings(std::span<Line* const> rows, Dialect dialect);

enum class Side { before, after };

class Table {
public:
    explicit Table(SourcePtr source);
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    const SourcePtr& source() const { return source_; }
    Dialect dialect() const { return dialect_; }
    /// An empty line that stands for the top of the file, then the file's lines, then the added ones.
    const std::deque<Line>& lines() const { return lines_; }
    const std::deque<List>& lists() const { return lists_; }
    const std::deque<Section>& sections() const { return sections_; }

    /// Null unless its header is present.
    Section* section(std::string_view name) const;
    /// The list with the same section and key as one of another table, or null.
    const List* counterpart(const List& other) const;
    /// In every section but the version stamp.
    std::span<const List* const> lists_of(std::string_view key) const;
    std::vector<Reading> readings(std::span<Line* const> rows) const;

    /// New lines start as never added. Their text must outlive the table.
    Line& add_row(std::string_view text, Line& neighbour, Side side, const Source& adder);
    Section& add_section(std::string_view name, const Source& adder);
    std::string_view keep(std::string text);

    Slices write() const;

private:
    Line& link_line(std::string_view text, LineKind kind, Line* previous);
    Section& open_section(std::string_view name, Line& header);
    List& open_list(Section& section, std::string_view key);

    SourcePtr source_;
    Dialect dialect_;
    std::deque<Line> lines_;
    std::deque<List> lists_;
    std::deque<Section> sections_;
    std::deque<std::string> kept_;
    Line* last_line_ = nullptr;
    NocaseMap<Section*> sections_by_name_;
    /// Filled on demand, since most patches name their sections.
    mutable NocaseMap<std::vector<const List*>> lists_by_key_;
    mutable std::size_t lists_entered_ = 0;
};

}  // namespace modweave::ini
