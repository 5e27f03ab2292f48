#include "formats/keyvalues/writer.hpp"

#include "base/lines.hpp"

namespace modweave::keyvalues {

namespace {

std::size_t before_blanks(std::string_view text, std::size_t offset) {
    while (offset > 0 && is_blank(text[offset - 1])) --offset;
    return offset;
}

std::size_t closing_token_begin(std::string_view text, Token block) {
    const std::string_view body = block.in(text);
    if (body.ends_with('}')) return block.end - 1;
    return block.end - (body.ends_with("}\"") ? 3 : 2);
}

}  // namespace

bool Writer::starts_line(std::size_t offset) const {
    const std::size_t start = before_blanks(text_, offset);
    return start == 0 || text_[start - 1] == '\n';
}

Writer::Style Writer::style_of(NodeId entry) const {
    const Node& node = tree_.node(entry);
    if (!starts_line(node.key.begin)) return {};
    Style style{std::string(indentation(text_, node.key.begin))};
    if (style.indent.starts_with(' ')) style.step = style.indent.size() % 4 == 0 ? "    " : "  ";
    const std::string_view gap = Token{node.key.end, node.value.begin}.in(text_);
    if (!tree_.is_block(entry) && !gap.empty() && std::all_of(gap.begin(), gap.end(), is_blank))
        style.gap = gap;
    return style;
}

Writer::Style Writer::style_inside(NodeId block) const {
    NodeId model = block;
    tree_.for_each_child_ever(block, [&](NodeId id) {
        if (!tree_.is_added(id) && starts_line(tree_.offset(id))) model = id;
    });
    if (model == whole_file) return {};
    Style style = style_of(model);
    if (model == block) style.indent += style.step;
    return style;
}

void Writer::put(NodeId entry, const Style& style, std::string& out) const {
    const bool one_line = style.line_ending.empty();
    const std::string_view end = one_line ? " " : style.line_ending;
    if (!tree_.is_block(entry)) {
        out.append(style.indent).append(spelled(tree_.key_token(entry))).append(one_line ? " " : style.gap);
        out.append(spelled(tree_.value_token(entry))).append(end);
        return;
    }
    out.append(style.indent).append(spelled_name(tree_.key_token(entry))).append(end);
    out.append(style.indent).append("{").append(end);
    Style inner = style;
    if (!one_line) inner.indent += style.step;
    tree_.for_each_child(entry, [&](NodeId child) { put(child, inner, out); });
    out.append(style.indent).append("}").append(end);
}

std::string Writer::put_all(const std::vector<NodeId>& entries, const Style& style) const {
    std::string out;
    for (const NodeId entry : entries) {
        if (!tree_.is_removed(entry)) put(entry, style, out);
    }
    return out;
}

void Writer::replace_value(NodeId pair) {
    const Token old = tree_.node(pair).value;
    std::string token = spelled(tree_.value_token(pair));
    if (token == spelled(old.in(text_))) return;
    // Without a space, a bare word would run into its neighbour.
    const bool is_bare = !is_quoted(token);
    if (is_bare && old.end < text_.size() && is_visible(text_[old.end])) token += ' ';
    if (!is_quoted(old.in(text_)) && is_visible(text_[old.begin - 1])) token.insert(0, " ");
    splicer_.replace(old.begin, old.end, token);
}

void Writer::erase(NodeId entry) {
    const std::size_t begin = tree_.node(entry).key.begin;
    const std::size_t end = tree_.node(entry).value.end;
    const std::size_t after = std::min(text_.find_first_not_of(" \t\r", end), text_.size());
    const bool reaches_tail = end == tree_.layout_.tail;
    if (starts_line(begin) && (reaches_tail || after == text_.size() || text_[after] == '\n')) {
        splicer_.erase(before_blanks(text_, begin), reaches_tail ? end : std::min(after + 1, text_.size()));
    } else {
        splicer_.replace(begin, end, begin > 0 && is_visible(text_[begin - 1]) ? " " : "");
    }
}

void Writer::insert(std::size_t before, const std::vector<NodeId>& entries, Style style) {
    if (starts_line(before)) {
        style.line_ending = line_ending_near(text_, before);
        splicer_.insert(before_blanks(text_, before), put_all(entries, style));
    } else if (const std::string line = put_all(entries, {}); !line.empty()) {
        splicer_.insert(before, is_visible(text_[before - 1]) ? " " + line : line);
    }
}

/// An addition to an outer block first needs the braces that the inner ones lack.
void Writer::append_to_open_blocks() {
    const Layout& layout = tree_.layout_;
    const std::string_view line_ending = line_ending_near(text_, layout.tail);
    const auto live_end =
        std::ranges::find_if(layout.open_blocks, [&](NodeId id) { return tree_.is_removed(id); });
    std::string out;
    std::size_t needed = 0;
    for (auto block = std::make_reverse_iterator(live_end); block != layout.open_blocks.rend(); ++block) {
        if (const auto entries = tree_.at_end_.find(*block); entries != tree_.at_end_.end()) {
            Style style = style_inside(*block);
            style.line_ending = line_ending;
            const std::string added = put_all(entries->second, style);
            out += added;
            if (!added.empty()) needed = out.size();
        }
        if (*block != whole_file) out.append(style_of(*block).indent).append("}").append(line_ending);
    }
    if (needed == 0) return;
    out.resize(needed);

    if (layout.tail > 0 && text_[layout.tail - 1] != '\n') out.insert(0, line_ending);
    if (layout.tail == text_.size() && !text_.empty() && !text_.ends_with('\n')) {
        out.resize(out.size() - line_ending.size());
    }
    if (layout.open_string && live_end == layout.open_blocks.end()) {
        const auto last = static_cast<NodeId>(layout.nodes.size() - 1);
        const std::string_view old = tree_.first_value_token(last);
        const bool is_kept = !tree_.is_removed(last) && spelled(tree_.value_token(last)) == spelled(old);
        if (is_kept) out.insert(0, old.ends_with('\\') ? " \"" : "\"");
    }
    splicer_.insert(layout.tail, out);
}

Slices Writer::write() && {
    for (const auto& [pair, token] : tree_.new_values_) {
        if (!tree_.is_added(pair)) replace_value(pair);
    }
    for (const NodeId entry : tree_.removed_) erase(entry);
    for (const auto& [anchor, entries] : tree_.before_)
        insert(tree_.offset(anchor), entries, style_of(anchor));
    for (const auto& [block, entries] : tree_.at_end_) {
        if (tree_.is_added(block) || std::ranges::binary_search(tree_.layout_.open_blocks, block)) continue;
        insert(closing_token_begin(text_, tree_.node(block).value), entries, style_inside(block));
    }
    append_to_open_blocks();
    return std::move(splicer_).finish();
}

}  // namespace modweave::keyvalues
