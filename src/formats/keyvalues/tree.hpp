#pragma once

#include <optional>

#include "base/nocase_map.hpp"
#include "base/slices.hpp"
#include "base/source.hpp"
#include "formats/edit.hpp"
#include "formats/keyvalues/layout.hpp"

namespace modweave::keyvalues {

/// Merges and the work that follows a file's nesting stop here; real files nest under ten deep.
constexpr std::size_t deepest_nesting = 200;

template <typename Value>
using NodeMap = tsl::robin_map<NodeId, Value, NumberHash>;

/// A text's entries with changes laid over them. Tokens that are given to it must outlive it.
class Tree {
public:
    explicit Tree(SourcePtr source);

    const SourcePtr& source() const { return source_; }
    const Layout& layout() const { return layout_; }
    /// Throws Error past `deepest_nesting`.
    void require_sane_depth() const;

    bool is_added(NodeId id) const { return id >= layout_.nodes.size(); }
    bool is_removed(NodeId id) const { return (flags_[id] & removed) != 0; }
    bool is_block(NodeId id) const {
        return is_added(id) ? added(id).value.empty() : node(id).block_end != 0;
    }

    std::string_view key_token(NodeId id) const {
        return is_added(id) ? added(id).key : node(id).key.in(text_);
    }
    std::string_view first_value_token(NodeId id) const {
        return is_added(id) ? added(id).value : node(id).value.in(text_);
    }
    std::string_view value_token(NodeId id) const {
        return (flags_[id] & changed) != 0 ? new_values_.at(id) : first_value_token(id);
    }
    std::string_view key(NodeId id) const { return unquoted(key_token(id)); }
    /// A name that has a value is bare or in two quotes. Its first letter and its length rule out most.
    [[gnu::always_inline]] bool is_named(NodeId id, std::string_view name) const {
        const std::string_view token = key_token(id);
        const std::size_t quote = token[0] == '"' ? 1 : 0;
        const int first_letters_differ = name.empty() ? 0 : (token[quote] ^ name[0]) & ~0x20;
        return ((token.size() - 2 * quote - name.size()) | first_letters_differ) == 0 &&
               NocaseEqual()({token.data() + quote, name.size()}, name);
    }
    std::string_view value(NodeId id) const { return unquoted(value_token(id)); }
    /// As an `Edit` gives it.
    std::string_view shown(NodeId id) const { return is_block(id) ? whole_block : value(id); }
    /// Where an entry that was read stands in the text.
    std::size_t offset(NodeId id) const { return node(id).key.begin; }

    /// In order, with the removed ones.
    template <typename Visit>
    void for_each_child_ever(NodeId block, Visit visit) const {
        const NodeId end = is_added(block) ? 0 : node(block).block_end;
        for (NodeId id = block + 1; id < end; ++id) {
            if ((flags_[id] & added_before) != 0) [[unlikely]]
                std::ranges::for_each(before_.at(id), visit);
            visit(id);
            // As a branch, so that the next step need not wait for this load.
            if (node(id).block_end != 0) [[unlikely]]
                id = node(id).block_end - 1;
        }
        if ((flags_[block] & added_at_end) != 0) [[unlikely]]
            std::ranges::for_each(at_end_.at(block), visit);
    }
    template <typename Visit>
    void for_each_child(NodeId block, Visit visit) const {
        for_each_child_ever(block, [&](NodeId id) {
            if (!is_removed(id)) visit(id);
        });
    }
    template <typename Visit>
    [[gnu::flatten]] void for_each_named(NodeId block, std::string_view name, Visit visit) const {
        for_each_child_ever(block, [&](NodeId id) {
            if (is_named(id, name) && !is_removed(id)) visit(id);
        });
    }
    std::vector<NodeId> children(NodeId block) const;
    /// The game's look-up: the first entry of that name.
    std::optional<NodeId> find(NodeId block, std::string_view name) const;
    /// The value of the first entry of that name, if it is a pair.
    std::optional<std::string_view> find_value(NodeId block, std::string_view name) const;
    /// For two children of one block.
    bool precedes(NodeId a, NodeId b) const;

    void set_value(NodeId pair, std::string_view token);
    void remove(NodeId id);
    /// An empty `value_token` adds a block. Without `before`, the entry goes last.
    NodeId add(NodeId block, std::optional<NodeId> before, std::string_view key_token,
               std::string_view value_token);
    /// Adds an entry of another tree, with all that is inside it.
    void copy(NodeId block, std::optional<NodeId> before, const Tree& from, NodeId entry);

    Slices write() const;

private:
    friend class Writer;
    enum Flag : std::uint8_t { removed = 1, changed = 2, added_before = 4, added_at_end = 8 };
    static constexpr NodeId no_anchor = ~NodeId{0};

    struct Added {
        std::string_view key, value;
        NodeId anchor;       ///< The entry of the text that it stands before.
        std::uint64_t rank;  ///< Orders those added at the same spot, with gaps for later ones.
    };

    const Node& node(NodeId id) const { return layout_.nodes[id]; }
    const Added& added(NodeId id) const { return added_[id - layout_.nodes.size()]; }
    void rank_among(const std::vector<NodeId>& neighbours, std::size_t index);

    SourcePtr source_;
    std::string_view text_;
    Layout layout_;
    std::vector<std::uint8_t> flags_;
    std::vector<Added> added_;
    std::vector<NodeId> removed_;
    NodeMap<std::string_view> new_values_;
    NodeMap<std::vector<NodeId>> before_, at_end_;
};

}  // namespace modweave::keyvalues
