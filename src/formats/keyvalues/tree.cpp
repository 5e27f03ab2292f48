#include "formats/keyvalues/tree.hpp"

#include <numeric>

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"
#include "formats/keyvalues/writer.hpp"

namespace modweave::keyvalues {

Tree::Tree(SourcePtr source)
    : source_(std::move(source)), text_(source_->text()), layout_(text_), flags_(layout_.nodes.size()) {}

void Tree::require_sane_depth() const {
    if (layout_.depth <= deepest_nesting) return;
    throw Error({Severity::error, source_->name(),
                 formatted("blocks are nested {} deep, and Modweave follows at most {}", layout_.depth,
                           deepest_nesting),
                 "look for missing '}'", source_->mod()});
}

std::vector<NodeId> Tree::children(NodeId block) const {
    std::vector<NodeId> ids;
    for_each_child(block, [&](NodeId id) { ids.push_back(id); });
    return ids;
}

std::optional<NodeId> Tree::find(NodeId block, std::string_view name) const {
    std::optional<NodeId> found;
    for_each_named(block, name, [&](NodeId id) { found = found.value_or(id); });
    return found;
}

std::optional<std::string_view> Tree::find_value(NodeId block, std::string_view name) const {
    const auto found = find(block, name);
    if (!found || is_block(*found)) return std::nullopt;
    return value(*found);
}

bool Tree::precedes(NodeId a, NodeId b) const {
    const auto place = [this](NodeId id) {
        return is_added(id) ? std::pair(added(id).anchor, added(id).rank) : std::pair(id, ~std::uint64_t{0});
    };
    return place(a) < place(b);
}

void Tree::set_value(NodeId pair, std::string_view token) {
    flags_[pair] |= changed;
    new_values_[pair] = token;
}

void Tree::remove(NodeId id) {
    flags_[id] |= removed;
    if (!is_added(id)) removed_.push_back(id);
}

NodeId Tree::add(NodeId block, std::optional<NodeId> before, std::string_view key_token,
                 std::string_view value_token) {
    const bool before_added = before && is_added(*before);
    const NodeId anchor = before_added ? added(*before).anchor : before.value_or(no_anchor);
    const bool at_end = anchor == no_anchor;
    flags_[at_end ? block : anchor] |= at_end ? added_at_end : added_before;
    std::vector<NodeId>& neighbours = at_end ? at_end_[block] : before_[anchor];
    const auto by_rank = [this](NodeId a, NodeId b) { return added(a).rank < added(b).rank; };
    const auto place =
        before_added ? std::ranges::lower_bound(neighbours, *before, by_rank) : neighbours.end();
    const auto index = static_cast<std::size_t>(place - neighbours.begin());

    const auto id = static_cast<NodeId>(flags_.size());
    flags_.push_back(0);
    added_.push_back({key_token, value_token, anchor, 0});
    neighbours.insert(place, id);
    rank_among(neighbours, index);
    return id;
}

void Tree::rank_among(const std::vector<NodeId>& neighbours, std::size_t index) {
    constexpr std::uint64_t gap = std::uint64_t{1} << 32;
    constexpr std::uint64_t middle = std::uint64_t{1} << 63;
    const auto rank = [&](std::size_t i) -> auto& {
        return added_[neighbours[i] - layout_.nodes.size()].rank;
    };
    if (index + 1 == neighbours.size()) {
        rank(index) = index == 0 ? middle : rank(index - 1) + gap;
    } else if (index == 0) {
        rank(0) = rank(1) - gap;
    } else if (rank(index + 1) - rank(index - 1) > 1) {
        rank(index) = std::midpoint(rank(index - 1), rank(index + 1));
    } else {
        for (std::size_t i = 0; i < neighbours.size(); ++i) rank(i) = middle + i * gap;
    }
}

void Tree::copy(NodeId block, std::optional<NodeId> before, const Tree& from, NodeId entry) {
    const bool nests = from.is_block(entry);
    const NodeId id = add(block, before, from.key_token(entry), nests ? "" : from.value_token(entry));
    if (nests) from.for_each_child(entry, [&](NodeId child) { copy(id, std::nullopt, from, child); });
}

Slices Tree::write() const {
    return Writer(*this).write();
}

}  // namespace modweave::keyvalues
