#pragma once

#include "formats/keyvalues/tree.hpp"

namespace modweave::keyvalues {

/// Turns a tree's changes into splices of its text. New entries only ever go where the game expects a name,
/// so it finds them however damaged the text around them is.
class Writer {
public:
    explicit Writer(const Tree& tree) : tree_(tree), text_(tree.text_), splicer_(tree.source()->bytes()) {}
    Slices write() &&;

private:
    /// How new entries are laid out. With no line ending they stay on one line.
    struct Style {
        std::string indent;
        std::string_view step = "\t";
        std::string_view gap = "\t";
        std::string_view line_ending;
    };

    bool starts_line(std::size_t offset) const;
    Style style_of(NodeId entry) const;
    Style style_inside(NodeId block) const;
    void put(NodeId entry, const Style& style, std::string& out) const;
    std::string put_all(const std::vector<NodeId>& entries, const Style& style) const;

    void replace_value(NodeId pair);
    void erase(NodeId entry);
    void insert(std::size_t before, const std::vector<NodeId>& entries, Style style);
    void append_to_open_blocks();

    const Tree& tree_;
    std::string_view text_;
    Splicer splicer_;
};

}  // namespace modweave::keyvalues
