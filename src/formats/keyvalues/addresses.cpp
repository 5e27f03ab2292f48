#include "formats/keyvalues/addresses.hpp"

#include <array>

#include "base/formatted.hpp"

namespace modweave::keyvalues {

namespace {

/// Best first: those that translations leave alone.
constexpr std::array<std::string_view, 6> identifying_keys = {"InternalName", "TemplateName", "Title",
                                                              "Tag",          "ID",           "Name"};

std::optional<Identity> own_identity(const Tree& tree, NodeId block) {
    std::optional<Identity> identity;
    const auto* best = identifying_keys.end();
    tree.for_each_child_ever(block, [&](NodeId id) {
        // A key that a merge added later must not rename the block.
        if (tree.is_block(id) || tree.is_added(id) != tree.is_added(block)) return;
        const std::string_view key = tree.key(id);
        const auto* rank =
            std::find_if(identifying_keys.begin(), best, [&](auto name) { return equal_nocase(name, key); });
        const std::string_view value = trim(unquoted(tree.first_value_token(id)));
        if (rank == best || value.empty()) return;
        best = rank;
        identity = Identity{{}, key, value};
    });
    return identity;
}

void list_below(const Tree& tree, NodeId block, const std::string& address, std::vector<Value>& values) {
    Labels labels(tree);
    tree.for_each_child(block, [&](NodeId id) {
        std::string own = address_below(address, labels.of(block, id));
        if (tree.is_block(id)) return list_below(tree, id, own, values);
        values.push_back({std::move(own), std::string(tree.value(id)), tree.offset(id)});
    });
}

}  // namespace

std::string Identity::condition() const {
    return formatted("{}{}{}={}", within, within.empty() ? "" : "/", key, value);
}

std::optional<Identity> identity_of(const Tree& tree, NodeId block) {
    if (!tree.is_block(block)) return std::nullopt;
    auto identity = own_identity(tree, block);
    // Clans and characters keep their name in a block of general settings.
    tree.for_each_child_ever(block, [&](NodeId id) {
        if (identity || !tree.is_block(id) || !equal_nocase(tree.key(id), "General")) return;
        identity = own_identity(tree, id);
        if (identity) identity->within = tree.key(id);
    });
    return identity;
}

std::string plain_label(const Tree& tree, NodeId entry) {
    const auto identity = identity_of(tree, entry);
    if (!identity || equal_nocase(identity->value, tree.key(entry))) return lower(tree.key(entry));
    return lower(formatted("{}[{}={}]", tree.key(entry), identity->key, identity->value));
}

std::string Labels::of(NodeId block, NodeId entry) {
    while (aliases_.contains(entry)) entry = aliases_.at(entry);
    if (!known_.contains(entry)) {
        std::vector<NodeId> siblings;
        tree_.for_each_child_ever(block, [&](NodeId id) {
            if (!aliases_.contains(id)) siblings.push_back(id);
        });
        std::ranges::sort(siblings);
        tsl::robin_map<std::string, std::size_t> seen;
        for (const NodeId id : siblings) {
            const bool is_first_root = block == whole_file && id == siblings.front();
            std::string label = is_first_root ? lower(tree_.key(id)) : plain_label(tree_, id);
            if (const std::size_t count = ++seen[label]; count > 1) label += formatted("#{}", count);
            known_[id] = std::move(label);
        }
    }
    return known_.at(entry);
}

std::string address_below(std::string_view parent, std::string_view label) {
    return parent.empty() ? formatted("key {}", label) : formatted("{}/{}", parent, label);
}

std::vector<Value> list_values(const Tree& tree) {
    tree.require_sane_depth();
    std::vector<Value> values;
    list_below(tree, whole_file, {}, values);
    return values;
}

}  // namespace modweave::keyvalues
