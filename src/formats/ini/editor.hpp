#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "formats/edit.hpp"
#include "formats/ini/finder.hpp"
#include "formats/ini/siblings.hpp"

namespace modweave::ini {

/// Makes the changes that patches ask for, and keeps the record from which they are undone or listed.
/// Each `cause` is a view of the current patch.
class Editor {
public:
    explicit Editor(const SourcePtr& text) : table_(text), finder_(table_) {}

    const Table& table() const { return table_; }
    Finder& finder() { return finder_; }
    Siblings& siblings(const List& list);

    void begin_patch(const SourcePtr& patch);
    /// Takes back all that the current patch changed.
    void undo_patch();

    /// Gives `row` the value of `replacement`, and its comment if it has one. A removed row comes back.
    void set_value(Line& row, std::string_view replacement, std::string_view cause);
    void set_fields(Line& row, std::string_view value, std::vector<std::string_view> paths,
                    std::string_view cause);
    Line& insert(std::string_view text, Line& neighbour, Side side);
    /// Also for a row that another mod removed, which is then only recorded.
    void remove(Line& row, std::string_view cause);
    Section& add_section(std::string_view name);
    /// Records that `row` is there, as the patch wanted.
    void confirm(const Line& row, std::string_view cause);
    void record_miss(const Line& row, std::string_view wanted, std::string_view cause);

    std::vector<Edit> edits() const;

private:
    struct Change {
        const Line* row;
        std::optional<std::string_view> before, after;
        std::size_t patch;
        std::size_t offset;
        std::vector<std::string_view> named_fields;
        bool missed = false;
    };

    void set_state(Line& line, const LineState& state);
    Change& record(const Line& row, std::optional<std::string_view> before,
                   std::optional<std::string_view> after, std::string_view cause);

    Table table_;
    Finder finder_;
    std::unordered_map<const List*, Siblings> siblings_;
    std::vector<SourcePtr> patches_;
    std::vector<Change> changes_;
    std::size_t changes_before_patch_ = 0;
    std::vector<std::pair<Line*, LineState>> undo_;
};

}  // namespace modweave::ini
