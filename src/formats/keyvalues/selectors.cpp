#include "formats/keyvalues/selectors.hpp"

#include <functional>

#include "formats/keyvalues/addresses.hpp"

namespace modweave::keyvalues {

namespace {

/// Every condition that a block meets, down to one level below it, its own pairs first.
std::vector<std::string> conditions_met(const Tree& tree, NodeId block) {
    const auto can_be_named = [&](NodeId id) {
        const std::string_view key = tree.key(id);
        return !key.empty() && key == trim(key) && key.find_first_of("/=\"") == std::string_view::npos;
    };
    std::vector<std::string> conditions;
    const auto add_pairs = [&](NodeId holder, std::string_view within) {
        tree.for_each_child(holder, [&](NodeId id) {
            if (!tree.is_block(id) && can_be_named(id))
                conditions.push_back(Identity{within, tree.key(id), trim(tree.value(id))}.condition());
        });
    };
    if (!tree.is_block(block)) return conditions;
    add_pairs(block, {});
    tree.for_each_child(block, [&](NodeId id) {
        if (tree.is_block(id) && can_be_named(id)) add_pairs(id, tree.key(id));
    });
    return conditions;
}

bool is_readable(const std::string& condition) {
    constexpr std::size_t longest = 120;
    return condition.size() <= longest && condition.find_first_of("\"\r\n") == std::string::npos &&
           !condition.ends_with('\\');
}

}  // namespace

Selectors::Selectors(const Tree& old_tree, const Tree& new_tree, const PairedNamesakes& group)
    : old_tree_(old_tree),
      new_tree_(new_tree),
      group_(group),
      new_index_(group.old_entries.size(), unpaired) {
    for (std::size_t n = 0; n < group.partners.size(); ++n) {
        if (group.partners[n] != unpaired) new_index_[group.partners[n]] = n;
    }
    for (std::size_t o = 0; o < group.old_entries.size(); ++o) {
        const auto enter = [&](const Tree& tree, NodeId block) {
            for (const std::string& condition : conditions_met(tree, block)) {
                std::vector<std::size_t>& holders = holders_[lower(condition)];
                if (holders.empty() || holders.back() != o) holders.push_back(o);
            }
        };
        enter(old_tree, group.old_entries[o]);
        if (new_index_[o] != unpaired) enter(new_tree, group.new_entries[new_index_[o]]);
    }
}

std::vector<std::string> Selectors::conditions_for(std::size_t old_index) const {
    const NodeId block = group_.old_entries[old_index];
    std::vector<std::string> candidates = conditions_met(old_tree_, block);
    std::erase_if(candidates, std::not_fn(is_readable));
    if (new_index_[old_index] != unpaired) {
        // A value that this patch changes is one that other mods are likely to change as well.
        auto kept = conditions_met(new_tree_, group_.new_entries[new_index_[old_index]]);
        std::ranges::sort(kept);
        std::stable_partition(candidates.begin(), candidates.end(),
                              [&](const std::string& c) { return std::ranges::binary_search(kept, c); });
    }
    const auto holders = [&](const std::string& condition) -> const auto& {
        return holders_.at(lower(condition));
    };

    const auto identity = identity_of(old_tree_, block);
    if (identity && std::ranges::count(candidates, identity->condition()) > 0) {
        const std::string own = identity->condition();
        if (holders(own).size() == 1) return {own};
        for (const std::string& second : candidates) {
            const auto& others = holders(second);
            const auto also_matches = [&](std::size_t o) {
                return o != old_index && std::ranges::binary_search(others, o);
            };
            if (others.size() == 1 || (second != own && std::ranges::none_of(holders(own), also_matches)))
                return {own, second};
        }
    }
    for (const std::string& candidate : candidates) {
        if (holders(candidate).size() == 1) return {candidate};
    }
    return {};
}

}  // namespace modweave::keyvalues
