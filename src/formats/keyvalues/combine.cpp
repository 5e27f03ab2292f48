#include "base/formatted.hpp"
#include "base/nocase_map.hpp"
#include "formats/keyvalues/addresses.hpp"
#include "formats/keyvalues/damage.hpp"
#include "formats/keyvalues/items.hpp"
#include "formats/keyvalues/keyvalues.hpp"
#include "formats/keyvalues/pairing.hpp"

namespace modweave::keyvalues {

namespace {

/// A block's children in one version, set against the base's.
struct Comparison {
    NodeMap<NodeId> partner_of_base;
    std::vector<NodeId> added;  ///< In order.
    NodeMap<std::string> label_of_added;
    /// For a block of the base that is gone: the added namesake that stands just where it stood.
    NodeMap<NodeId> successors;

    std::optional<NodeId> partner(NodeId base_entry) const {
        const auto found = partner_of_base.find(base_entry);
        return found == partner_of_base.end() ? std::nullopt : std::optional(found->second);
    }
};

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

/// Two versions have added the same thing when its label is the same. New twins have no name to go by, so
/// they are told apart by their content.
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

/// A block of mostly numbered keys, whose values only make sense together.
bool is_table(const Tree& tree, NodeId block) {
    std::size_t numbered = 0;
    std::size_t others = 0;
    tree.for_each_child(
        block, [&](NodeId id) { ++(parse_integer(tree.key(id)) && !tree.is_block(id) ? numbered : others); });
    return numbered >= 2 || (numbered == 1 && others == 0);
}

std::string shown(const Tree& tree, NodeId entry) {
    return std::string(tree.is_block(entry) ? whole_block : tree.value(entry));
}

/// What in a version may come from an older game, and not from its author.
struct Doubts {
    bool keeps_lacking;
    const FileVersion::ValueTest& names_lost_file;

    bool is_outdated(std::string_view before, std::string_view after) const {
        return keeps_lacking && names_lost_file && names_lost_file(before, after);
    }
};

/// Lists one version's changes to its base.
class ChangeLister {
public:
    ChangeLister(const Version& base, const Version& version, const Doubts& doubts, std::vector<Edit>& edits)
        : base_(base), version_(version), labels_(base.tree()), doubts_(doubts), edits_(edits) {}

    void list(NodeId base_block, NodeId block, const std::string& address, bool in_table);

private:
    void list_added(NodeId entry, const std::string& address) {
        const Tree& tree = version_.tree();
        edits_.push_back({address, std::nullopt, shown(tree, entry), tree.source(), tree.offset(entry)});
        if (!tree.is_block(entry)) return;
        Labels labels(tree);
        tree.for_each_child(entry,
                            [&](NodeId id) { list_added(id, address_below(address, labels.of(entry, id))); });
    }

    const Version& base_;
    const Version& version_;
    Labels labels_;
    const Doubts& doubts_;
    std::vector<Edit>& edits_;
};

/// An older game version would not lack one of several blocks of a name by chance: its author removed it.
tsl::robin_set<NodeId> blocks_among_several(const Tree& tree, NodeId block) {
    NocaseMap<std::size_t> counts;
    tree.for_each_child(block, [&](NodeId id) { counts[tree.key(id)] += tree.is_block(id) ? 1 : 0; });
    tsl::robin_set<NodeId> blocks;
    tree.for_each_child(block, [&](NodeId id) {
        if (tree.is_block(id) && counts.at(tree.key(id)) > 1) blocks.insert(id);
    });
    return blocks;
}

void ChangeLister::list(NodeId base_block, NodeId block, const std::string& address, bool in_table) {
    const Tree& old = base_.tree();
    const Tree& tree = version_.tree();
    const Comparison comparison = compare(base_, base_block, version_, block);
    const auto among_several = blocks_among_several(old, base_block);
    old.for_each_child(base_block, [&](NodeId entry) {
        const auto partner = comparison.partner(entry);
        if (partner && version_.fingerprint(*partner) == base_.fingerprint(entry)) return;
        std::string own = address_below(address, labels_.of(base_block, entry));
        if (!partner) {
            Edit& edit = edits_.emplace_back(
                Edit{std::move(own), shown(old, entry), std::nullopt, tree.source(), tree.offset(block)});
            if (doubts_.keeps_lacking && !in_table && !among_several.contains(entry))
                edit.held_back = merely_lacking;
        } else if (old.is_block(entry)) {
            list(entry, *partner, own, in_table || is_table(old, entry) || is_table(tree, *partner));
        } else {
            edits_.push_back({std::move(own), shown(old, entry), shown(tree, *partner), tree.source(),
                              tree.offset(*partner)});
            if (doubts_.is_outdated(old.value(entry), tree.value(*partner)))
                edits_.back().held_back = "it names a file that neither the game nor a mod has";
        }
    });
    for (const NodeId entry : comparison.added)
        list_added(entry, address_below(address, comparison.label_of_added.at(entry)));
}

/// Carries what `earlier` has changed since `base` into `later`, wherever `later` left things alone.
class Carrier {
public:
    Carrier(const Version& base, const Version& earlier, const Version& later, const Doubts& doubts)
        : base_(base),
          earlier_(earlier),
          later_(later),
          result_(later.tree().source()),
          labels_(base.tree()),
          doubts_(doubts) {
        carry(whole_file, whole_file, whole_file, {});
    }

    Slices text() const { return result_.write(); }
    /// The addresses of blocks that `later` kept whole although `earlier` changed them, each with the reason.
    const std::vector<std::pair<std::string, std::string_view>>& kept_whole() const { return kept_whole_; }

private:
    void carry(NodeId base_block, NodeId earlier_block, NodeId later_block, const std::string& address) {
        const Comparison theirs = compare(base_, base_block, earlier_, earlier_block);
        const Comparison ours = compare(base_, base_block, later_, later_block);
        const auto among_several = blocks_among_several(base_.tree(), base_block);
        NodeMap<NodeId> counterparts;  // of earlier's entries, in later
        tsl::robin_set<NodeId> wanted;
        tsl::robin_set<NodeId> outvoted;  // earlier's successors of blocks that later has its own plans for
        base_.tree().for_each_child(base_block, [&](NodeId entry) {
            const auto earlier = theirs.partner(entry);
            const auto later = ours.partner(entry);
            if (earlier && later) {
                counterparts[*earlier] = *later;
                carry_entry(base_block, entry, *earlier, *later, address);
            } else if (later && later_.fingerprint(*later) == base_.fingerprint(entry)) {
                result_.remove(*later);
            } else if (earlier && doubts_.keeps_lacking && !among_several.contains(entry)) {
                wanted.insert(*earlier);
            } else if (theirs.successors.contains(entry) && (later || ours.successors.contains(entry))) {
                outvoted.insert(theirs.successors.at(entry));
            }
        });
        tsl::robin_map<std::string_view, NodeId> ours_by_label;
        for (const auto& [entry, label] : ours.label_of_added) ours_by_label[label] = entry;
        for (const auto& [entry, label] : theirs.label_of_added) {
            const auto twin = ours_by_label.find(label);
            if (twin != ours_by_label.end()) {
                counterparts[entry] = twin->second;
                kept_whole_.emplace_back(address_below(address, label),
                                         "both mods add this block, and the later one's is used whole");
            } else if (outvoted.contains(entry)) {
                kept_whole_.emplace_back(address_below(address, label),
                                         "it takes the place of a block that a later mod changes");
            } else {
                wanted.insert(entry);
            }
        }
        copy_wanted(earlier_block, later_block, wanted, counterparts);
    }

    void carry_entry(NodeId base_block, NodeId entry, NodeId earlier, NodeId later,
                     const std::string& parent_address) {
        const bool later_changed = later_.fingerprint(later) != base_.fingerprint(entry);
        const bool earlier_changed = earlier_.fingerprint(earlier) != base_.fingerprint(entry);
        if (!base_.tree().is_block(entry)) {
            if (later_changed ? doubts_.is_outdated(base_.tree().value(entry), later_.tree().value(later))
                              : earlier_changed)
                result_.set_value(later, earlier_.tree().value_token(earlier));
            return;
        }
        if (!earlier_changed && !(later_changed && doubts_.keeps_lacking)) return;
        std::string address = address_below(parent_address, labels_.of(base_block, entry));
        if (later_changed && (is_table(base_.tree(), entry) || is_table(later_.tree(), later))) {
            kept_whole_.emplace_back(std::move(address),
                                     "a table counts as one value, and a later mod changes it too");
            return;
        }
        carry(entry, earlier, later, address);
    }

    /// Each goes before the next entry that both files have, which keeps its place among its namesakes.
    void copy_wanted(NodeId earlier_block, NodeId later_block, const tsl::robin_set<NodeId>& wanted,
                     const NodeMap<NodeId>& counterparts) {
        if (wanted.empty()) return;
        const Tree& from = earlier_.tree();
        const std::vector<NodeId> entries = from.children(earlier_block);
        std::vector<std::optional<NodeId>> places(entries.size());
        NocaseMap<NodeId> next_namesake;
        NocaseMap<std::size_t> namesakes_in_later;
        later_.tree().for_each_child(later_block,
                                     [&](NodeId id) { ++namesakes_in_later[later_.tree().key(id)]; });
        std::optional<NodeId> next;
        for (std::size_t i = entries.size(); i-- > 0;) {
            const std::string_view name = from.key(entries[i]);
            if (const auto found = counterparts.find(entries[i]); found != counterparts.end()) {
                next = next_namesake[name] = found->second;
            } else if (next_namesake.contains(name)) {
                places[i] = next_namesake.at(name);
            } else if (!namesakes_in_later.contains(name)) {
                places[i] = next;
            }
        }
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (wanted.contains(entries[i])) result_.copy(later_block, places[i], from, entries[i]);
        }
    }

    const Version& base_;
    const Version& earlier_;
    const Version& later_;
    Tree result_;
    Labels labels_;
    const Doubts& doubts_;
    std::vector<std::pair<std::string, std::string_view>> kept_whole_;
};

void hold_back_inside(std::vector<Edit>& edits,
                      const std::vector<std::pair<std::string, std::string_view>>& blocks) {
    const tsl::robin_map<std::string_view, std::string_view> reasons(blocks.begin(), blocks.end());
    if (reasons.empty()) return;
    for (Edit& edit : edits) {
        std::vector<std::string_view> places = outer_addresses(edit.address);
        if (edit.after == whole_block) places.emplace_back(edit.address);
        for (const std::string_view outer : places) {
            if (edit.held_back.empty() && reasons.contains(outer)) edit.held_back = reasons.at(outer);
        }
    }
}

std::string reason_to_fall_back(const SourcePtr& game, std::span<const FileVersion> versions) {
    for (const FileVersion& version : versions) {
        for (const SourcePtr& source : {version.file, version.base, game}) {
            const Tree tree(source);
            if (tree.layout().is_other_text()) return "it is not a KeyValues file";
            const auto stray = find_stray_quote(tree);
            if (!stray) continue;
            return formatted("{} has a stray quote on line {}",
                             source->mod().empty() ? "the game's file" : source->mod() + "'s file",
                             stray->position.line);
        }
    }
    return find_different_items(game, versions);
}

}  // namespace

Combination combine(const SourcePtr& game, std::span<const FileVersion> versions) {
    Combination result{Slices(game->bytes()), {}, reason_to_fall_back(game, versions)};
    for (const FileVersion& version : versions) {
        const Version base(version.base);
        const Version later(version.file);
        const Doubts doubts{!version.base_is_exact && &version != &versions.back(), version.names_lost_file};
        if (result.fallback.empty()) {
            const Version earlier(with_text(*game, result.text.joined()));
            const Carrier carrier(base, earlier, later, doubts);
            result.text = carrier.text();
            hold_back_inside(result.edits, carrier.kept_whole());
        }
        ChangeLister(base, later, doubts, result.edits).list(whole_file, whole_file, {}, false);
    }
    if (!result.fallback.empty()) result.text = Slices(versions.back().file->bytes());
    return result;
}

}  // namespace modweave::keyvalues
