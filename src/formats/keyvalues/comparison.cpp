#include "formats/keyvalues/comparison.hpp"

#include "base/formatted.hpp"
#include "base/nocase_map.hpp"
#include "formats/keyvalues/addresses.hpp"

namespace modweave::keyvalues {

namespace {

void find_successors(const PairedNamesakes& group, Comparison& comparison) {
    std::size_t next = 0;
    for (std::size_t n = 0; n < group.partners.size(); ++n) {
        if (group.partners[n] != unpaired) {
            next = group.partners[n] + 1;
        } else if (next < group.old_entries.size() && !comparison.partner(group.old_entries[next])) {
            comparison.successors[group.old_entries[next++]] = group.new_entries[n];
        }
    }
}

}  // namespace

Comparison compare(const Version& base, NodeId base_block, const Version& version, NodeId block) {
    Comparison result;
    for (const PairedNamesakes& group : pair_children(base, base_block, version, block)) {
        tsl::robin_map<std::string, std::size_t> seen;
        if (std::ranges::count(group.partners, unpaired) > 0) {
            for (const NodeId id : group.old_entries) ++seen[plain_label(base.tree(), id)];
        }
        for (std::size_t n = 0; n < group.partners.size(); ++n) {
            const NodeId entry = group.new_entries[n];
            if (group.partners[n] != unpaired) {
                result.partner_of_base[group.old_entries[group.partners[n]]] = entry;
                continue;
            }
            std::string label = plain_label(version.tree(), entry);
            if (seen[label]++ > 0) {
                label += version.tree().is_block(entry)
                             ? formatted("[new {:08x}]", version.fingerprint(entry) >> 32)
                             : formatted("[={}]", lower(version.tree().value(entry)));
                if (const std::size_t count = ++seen[label]; count > 1) label += formatted("#{}", count);
            }
            result.added.push_back(entry);
            result.label_of_added[entry] = std::move(label);
        }
        find_successors(group, result);
    }
    std::ranges::sort(result.added);
    return result;
}

bool is_table(const Tree& tree, NodeId block) {
    std::size_t numbered = 0;
    std::size_t others = 0;
    tree.for_each_child(
        block, [&](NodeId id) { ++(parse_integer(tree.key(id)) && !tree.is_block(id) ? numbered : others); });
    return numbered >= 2 || (numbered == 1 && others == 0);
}

tsl::robin_set<NodeId> blocks_among_several(const Tree& tree, NodeId block) {
    NocaseMap<std::size_t> counts;
    tree.for_each_child(block, [&](NodeId id) { counts[tree.key(id)] += tree.is_block(id) ? 1 : 0; });
    tsl::robin_set<NodeId> blocks;
    tree.for_each_child(block, [&](NodeId id) {
        if (tree.is_block(id) && counts.at(tree.key(id)) > 1) blocks.insert(id);
    });
    return blocks;
}

}  // namespace modweave::keyvalues
