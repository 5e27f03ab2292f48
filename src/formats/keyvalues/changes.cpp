#include "formats/keyvalues/changes.hpp"

#include "formats/keyvalues/addresses.hpp"

namespace modweave::keyvalues {

namespace {

class ChangeLister {
public:
    ChangeLister(const Version& base, const Version& version, const Doubts& doubts, std::vector<Edit>& edits)
        : base_(base), version_(version), labels_(base.tree()), doubts_(doubts), edits_(edits) {}

    void list(NodeId base_block, NodeId block, const std::string& address, bool in_table);

private:
    void list_added(NodeId entry, const std::string& address) {
        const Tree& tree = version_.tree();
        edits_.push_back(
            {address, std::nullopt, std::string(tree.shown(entry)), tree.source(), tree.offset(entry)});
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
            Edit& edit = edits_.emplace_back(Edit{std::move(own), std::string(old.shown(entry)), std::nullopt,
                                                  tree.source(), tree.offset(block)});
            if (doubts_.keeps_lacking && !in_table && !among_several.contains(entry))
                edit.held_back = merely_lacking;
        } else if (old.is_block(entry)) {
            list(entry, *partner, own, in_table || is_table(old, entry) || is_table(tree, *partner));
        } else {
            edits_.push_back({std::move(own), std::string(old.shown(entry)),
                              std::string(tree.shown(*partner)), tree.source(), tree.offset(*partner)});
            if (doubts_.is_outdated(old.value(entry), tree.value(*partner)))
                edits_.back().held_back = "it names a file that neither the game nor a mod has";
        }
    });
    for (const NodeId entry : comparison.added)
        list_added(entry, address_below(address, comparison.label_of_added.at(entry)));
}

}  // namespace

void list_changes(const Version& base, const Version& version, const Doubts& doubts,
                  std::vector<Edit>& edits) {
    ChangeLister(base, version, doubts, edits).list(whole_file, whole_file, {}, false);
}

}  // namespace modweave::keyvalues
