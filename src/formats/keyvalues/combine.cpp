#include "base/formatted.hpp"
#include "base/nocase_map.hpp"
#include "formats/keyvalues/addresses.hpp"
#include "formats/keyvalues/changes.hpp"
#include "formats/keyvalues/damage.hpp"
#include "formats/keyvalues/items.hpp"
#include "formats/keyvalues/keyvalues.hpp"

namespace modweave::keyvalues {

namespace {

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
        const Version base(version.base, Version::LineEndings::are_alike);
        const Version later(version.file, Version::LineEndings::are_alike);
        const Doubts doubts{!version.base_is_exact && &version != &versions.back(), version.names_lost_file};
        if (result.fallback.empty()) {
            const Version earlier(with_text(*game, result.text.joined()), Version::LineEndings::are_alike);
            const Carrier carrier(base, earlier, later, doubts);
            result.text = carrier.text();
            hold_back_inside(result.edits, carrier.kept_whole());
        }
        list_changes(base, later, doubts, result.edits);
    }
    if (!result.fallback.empty()) result.text = Slices(versions.back().file->bytes());
    return result;
}

}  // namespace modweave::keyvalues
