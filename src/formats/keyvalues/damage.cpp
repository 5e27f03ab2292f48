#include "formats/keyvalues/damage.hpp"

#include "base/ascii.hpp"
#include "base/formatted.hpp"

namespace modweave::keyvalues {

namespace {

Diagnostic warning(const Tree& tree, std::size_t offset, std::string message, std::string hint) {
    return Diagnostic::at(Severity::warning, *tree.source(), offset, std::move(message), std::move(hint));
}

bool holds_stray_quote(std::string_view token) {
    return is_quoted(token) ? is_unterminated(token) : token.find('"') != npos;
}

std::optional<Diagnostic> find_lost_value(const Tree& tree) {
    const auto nodes = tree.layout().nodes;
    const std::string_view text = tree.source()->text();
    for (NodeId id = 1; id < nodes.size(); ++id) {
        const std::string_view value = nodes[id].value.in(text);
        if (tree.key_token(id) == "{" || value == "}") {
            return warning(tree, tree.offset(id),
                           "a name has no value here or just above, so the game takes a brace for text",
                           "give every name a value, and put a value with spaces in quotes");
        }
        const bool is_open = std::ranges::binary_search(tree.layout().open_blocks, id);
        if (tree.is_block(id) && !is_open && value.ends_with("\"\"")) {
            return warning(tree, nodes[id].value.end - 2,
                           "the game takes this \"\" for a name, and an empty name ends the block",
                           "a name or a value is missing or extra above it");
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Diagnostic> find_stray_quote(const Tree& tree) {
    const auto nodes = tree.layout().nodes;
    const std::string_view text = tree.source()->text();
    for (NodeId id = 1; id < nodes.size(); ++id) {
        const std::string_view key = tree.key_token(id);
        const bool in_value = !tree.is_block(id) && holds_stray_quote(tree.value_token(id));
        if (!in_value && !holds_stray_quote(key) && key.find('\n') == npos) continue;
        // A missing quote shows only on the next line, after a value that ran on.
        const bool ran_on = !tree.is_block(id - 1) && nodes[id - 1].value.end == nodes[id].key.begin &&
                            nodes[id - 1].value.in(text).find('\n') != npos;
        return warning(tree, ran_on ? nodes[id - 1].value.begin : tree.offset(id),
                       "a \" is missing or extra here, so the game misreads what follows",
                       "inside a text, write a quote as \\\"");
    }
    return std::nullopt;
}

std::optional<Diagnostic> find_damage(const Tree& tree) {
    if (tree.layout().is_other_text()) return std::nullopt;
    if (auto damage = find_stray_quote(tree)) return damage;
    if (auto damage = find_lost_value(tree)) return damage;
    const Layout& layout = tree.layout();
    const std::string_view text = tree.source()->text();
    // One brace too many at the very end costs nothing.
    const bool is_harmless = layout.dropped.begin == layout.tail && layout.dropped.in(text) == "}";
    if (!layout.dropped.empty() && !is_harmless) {
        return warning(tree, layout.dropped.begin,
                       formatted("the game skips {}, which belongs to no block or has no value",
                                 quote(layout.dropped.in(text))),
                       "there may be a '}' too many above it");
    }
    if (layout.open_blocks.size() > 1) {
        const NodeId block = layout.open_blocks.back();
        return warning(tree, tree.offset(block),
                       formatted("the block {} is never closed", quote(tree.key(block))),
                       "a '}' is missing, and what follows its place lands in the wrong block");
    }
    if (const std::size_t zero = text.find('\0');
        zero != npos && text.find_first_not_of('\0', zero) != npos) {
        return warning(tree, zero, "the game stops reading at this zero byte",
                       "save the file again as ANSI text");
    }
    return std::nullopt;
}

}  // namespace modweave::keyvalues
