#include "formats/keyvalues/pairing.hpp"

#include <functional>

#include "base/nocase_map.hpp"
#include "formats/keyvalues/addresses.hpp"

namespace modweave::keyvalues {

namespace {

class Pairer {
public:
    Pairer(const Version& old_version, const Version& new_version, PairedNamesakes& group)
        : old_(old_version), new_(new_version), group_(group), taken_(group.old_entries.size()) {
        group.partners.assign(group.new_entries.size(), unpaired);
    }

    void pair(bool at_top) {
        if (group_.old_entries.empty() || group_.new_entries.empty()) return;
        if (group_.old_entries.size() == 1 && group_.new_entries.size() == 1) {
            if (is_same_kind(0, 0) && (at_top || !differ_in_identity(0, 0) || is_similar(0, 0))) link(0, 0);
            return;
        }
        pair_common_ends();
        pair_by([](const Version& version, NodeId id) { return std::optional(version.fingerprint(id)); });
        pair_by([](const Version& version, NodeId id) -> std::optional<std::uint64_t> {
            const auto identity = identity_of(version.tree(), id);
            if (!identity) return std::nullopt;
            return hash_bytes(lower(identity->condition()));
        });
        pair_leftovers();
    }

private:
    void link(std::size_t old_index, std::size_t new_index) {
        group_.partners[new_index] = old_index;
        taken_[old_index] = true;
    }

    bool is_same_kind(std::size_t o, std::size_t n) const {
        return old_.tree().is_block(group_.old_entries[o]) == new_.tree().is_block(group_.new_entries[n]);
    }
    bool is_same(std::size_t o, std::size_t n) const {
        return old_.fingerprint(group_.old_entries[o]) == new_.fingerprint(group_.new_entries[n]);
    }
    bool differ_in_identity(std::size_t o, std::size_t n) const {
        return plain_label(old_.tree(), group_.old_entries[o]) !=
               plain_label(new_.tree(), group_.new_entries[n]);
    }

    /// Most of the entries inside the two blocks, at any depth, are the same.
    bool is_similar(std::size_t o, std::size_t n) const {
        const auto contents = [](const Version& version, NodeId block) {
            std::vector<std::uint64_t> prints;
            for (NodeId id = block + 1; id < version.tree().layout().nodes[block].block_end; ++id) {
                if (!version.tree().is_block(id)) prints.push_back(version.fingerprint(id));
            }
            std::ranges::sort(prints);
            return prints;
        };
        const auto a = contents(old_, group_.old_entries[o]);
        const auto b = contents(new_, group_.new_entries[n]);
        std::vector<std::uint64_t> shared;
        std::ranges::set_intersection(a, b, std::back_inserter(shared));
        return shared.size() * 2 > std::max(a.size(), b.size());
    }

    /// Twins at either end keep their places, which pairing by content alone would not see to.
    void pair_common_ends() {
        std::size_t o = group_.old_entries.size();
        std::size_t n = group_.new_entries.size();
        std::size_t first = 0;
        for (; first < std::min(o, n) && is_same(first, first); ++first) link(first, first);
        for (; first < std::min(o, n) && is_same(o - 1, n - 1); --o, --n) link(o - 1, n - 1);
    }

    void pair_by(const std::function<std::optional<std::uint64_t>(const Version&, NodeId)>& key_of) {
        tsl::robin_map<std::uint64_t, std::vector<std::size_t>> waiting;
        for (std::size_t o = taken_.size(); o-- > 0;) {
            if (const auto key = taken_[o] ? std::nullopt : key_of(old_, group_.old_entries[o]))
                waiting[*key].push_back(o);
        }
        for (std::size_t n = 0; n < group_.partners.size(); ++n) {
            const auto key =
                group_.partners[n] == unpaired ? key_of(new_, group_.new_entries[n]) : std::nullopt;
            const auto found = key ? waiting.find(*key) : waiting.end();
            if (found == waiting.end() || found->second.empty()) continue;
            link(found->second.back(), n);
            found.value().pop_back();
        }
    }

    /// Only between the same two neighbours, and looking only a little ahead, so the time stays in step with
    /// size.
    void pair_leftovers() {
        constexpr std::size_t reach = 8;
        std::vector<std::size_t> anchors = group_.partners;
        unpair_moved(anchors);
        std::vector<bool> is_anchor(taken_.size());
        for (const std::size_t o : anchors) {
            if (o != unpaired) is_anchor[o] = true;
        }
        std::size_t next = 0;
        for (std::size_t n = 0; n < anchors.size(); ++n) {
            if (anchors[n] != unpaired) next = anchors[n] + 1;
            if (group_.partners[n] != unpaired) continue;
            std::vector<std::size_t> candidates;
            for (std::size_t o = next; o < std::min(taken_.size(), next + reach) && !is_anchor[o]; ++o) {
                if (!taken_[o] && is_same_kind(o, n)) candidates.push_back(o);
            }
            auto found = std::ranges::find_if(candidates, [&](std::size_t o) { return is_similar(o, n); });
            // With no identifying key on either side, the place is all there is to go by.
            if (found == candidates.end() && !candidates.empty() &&
                !differ_in_identity(candidates.front(), n)) {
                found = candidates.begin();
            }
            if (found == candidates.end()) continue;
            link(*found, n);
            next = *found + 1;
        }
    }

    const Version& old_;
    const Version& new_;
    PairedNamesakes& group_;
    std::vector<bool> taken_;
};

}  // namespace

Version::Version(const SourcePtr& source, LineEndings endings)
    : tree_(source), fingerprints_(tree_.layout().nodes.size()) {
    tree_.require_sane_depth();
    std::vector<std::uint64_t> names(fingerprints_.size());
    std::vector<std::pair<std::uint64_t, NodeId>> children;
    for (auto id = static_cast<NodeId>(fingerprints_.size()); id-- > 0;) {
        names[id] = hash_bytes(lower(tree_.key(id)));
        if (!tree_.is_block(id)) {
            const std::string_view token = tree_.value_token(id);
            const bool has_return = endings == LineEndings::are_alike && token.find('\r') != npos;
            const bool is_plain = is_quoted(token) && !is_unterminated(token) && !has_return;
            std::string plain = is_plain ? "" : spelled(token);
            if (has_return) std::erase(plain, '\r');
            fingerprints_[id] = hash_numbers({names[id], hash_bytes(is_plain ? token : plain)});
            continue;
        }
        children.clear();
        tree_.for_each_child(id, [&](NodeId child) { children.emplace_back(names[child], child); });
        std::ranges::sort(children);
        fingerprints_[id] = ~names[id];
        for (const auto& [name, child] : children)
            fingerprints_[id] = hash_numbers({fingerprints_[id], fingerprints_[child]});
    }
}

std::vector<PairedNamesakes> pair_children(const Version& old_version, NodeId old_block,
                                           const Version& new_version, NodeId new_block) {
    std::vector<PairedNamesakes> groups;
    NocaseMap<std::size_t> by_name;
    const auto group_of = [&](std::string_view name) -> PairedNamesakes& {
        const auto [entry, is_new] = by_name.try_emplace(name, groups.size());
        return is_new ? groups.emplace_back() : groups[entry->second];
    };
    const Tree& old_tree = old_version.tree();
    const Tree& new_tree = new_version.tree();
    new_tree.for_each_child(new_block,
                            [&](NodeId id) { group_of(new_tree.key(id)).new_entries.push_back(id); });
    old_tree.for_each_child(old_block,
                            [&](NodeId id) { group_of(old_tree.key(id)).old_entries.push_back(id); });
    for (PairedNamesakes& group : groups)
        Pairer(old_version, new_version, group).pair(old_block == whole_file);
    return groups;
}

void unpair_moved(std::vector<std::size_t>& partners) {
    // The longest rising subsequence: `ends[k]` is the entry that best ends a run of length k + 1.
    std::vector<std::size_t> ends;
    std::vector<std::size_t> previous(partners.size(), unpaired);
    for (std::size_t n = 0; n < partners.size(); ++n) {
        if (partners[n] == unpaired) continue;
        const auto place =
            std::ranges::lower_bound(ends, partners[n], {}, [&](std::size_t end) { return partners[end]; });
        if (place != ends.begin()) previous[n] = place[-1];
        (place == ends.end() ? ends.emplace_back() : *place) = n;
    }
    std::vector<std::size_t> kept(partners.size(), unpaired);
    for (std::size_t n = ends.empty() ? unpaired : ends.back(); n != unpaired; n = previous[n])
        kept[n] = partners[n];
    partners = std::move(kept);
}

}  // namespace modweave::keyvalues
