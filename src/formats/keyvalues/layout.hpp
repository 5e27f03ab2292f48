#pragma once

// Where a KeyValues text's entries are, as the game finds them. Inside a block it takes tokens strictly as
// name, then value, whatever the lines look like. At the top it wants a name and `{`, and drops any other two
// tokens. The end of the file closes every open block.

#include <memory>
#include <span>
#include <vector>

#include "formats/keyvalues/tokens.hpp"

namespace modweave::keyvalues {

using NodeId = std::uint32_t;
/// The block that holds the file's top-level blocks.
constexpr NodeId whole_file = 0;

struct Node {
    Token key;
    Token value;  ///< For a block: from its opening brace through the token that closes it.
    /// Nodes stand in file order. For a block this is the node after its last descendant; for a pair, 0.
    NodeId block_end;
};

struct Layout {
    explicit Layout(std::string_view text);

    /// There is text, but no block: a list, a table or a script.
    bool is_other_text() const { return nodes.size() == 1 && !dropped.empty(); }

    std::span<const Node> nodes;
    /// The blocks that the file's end closes, outermost first. `whole_file` is always one.
    std::vector<NodeId> open_blocks;
    /// The last place where the game would take a name: before a lone token, an open comment or a zero byte.
    std::uint32_t tail = 0;
    /// The first token that the game drops, if any.
    Token dropped;
    /// The last entry's value is a string that the file's end cuts off.
    bool open_string = false;
    std::size_t depth = 0;

private:
    std::shared_ptr<char> memory_;
};

}  // namespace modweave::keyvalues
