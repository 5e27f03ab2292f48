#include "formats/keyvalues/finder.hpp"

namespace modweave::keyvalues {

namespace {
// Up to here, scanning is cheaper than an index.
constexpr std::size_t few_names = 24;
constexpr std::size_t few_searches = 4;
constexpr std::size_t few_blocks = 16;
constexpr std::size_t few_entries = 256;
}  // namespace

Namesakes& Finder::named(NodeId block, std::string_view name) {
    auto& known_index = blocks_[block];
    if (!known_index) known_index = std::make_unique<BlockIndex>();
    BlockIndex& index = *known_index;
    if (const auto known = index.by_name.find(name); known != index.by_name.end()) return known->second;
    if (index.is_complete) return index.by_name[name];
    // Merges ask for a name before they change its entries, so the names not yet asked for are untouched.
    if (index.by_name.size() < few_names) {
        Namesakes& namesakes = index.by_name[name];
        tree_.for_each_named(block, name, [&](NodeId id) { namesakes.live.push_back(id); });
        return namesakes;
    }
    decltype(index.by_name) others;
    tree_.for_each_child(block, [&](NodeId id) { others[tree_.key(id)].live.push_back(id); });
    others.swap(index.by_name);
    while (!others.empty()) {
        auto known = others.extract(others.begin());
        index.by_name.erase(known.key());
        index.by_name.insert(std::move(known));
    }
    index.is_complete = true;
    return index.by_name[name];
}

template <typename Test>
bool Finder::has_value(NodeId block, Path path, const Test& test) {
    const auto leads_to_one = [&](NodeId id) {
        if (tree_.is_block(id)) return path.size() > 1 && has_value(id, path.subspan(1), test);
        return path.size() == 1 && test(trim(tree_.value(id)));
    };
    const bool is_large =
        !tree_.is_added(block) && tree_.layout().nodes[block].block_end - block > few_entries;
    if (is_large || blocks_.contains(block))
        return std::ranges::any_of(named(block, path.front()).live, leads_to_one);
    bool found = false;
    tree_.for_each_named(block, path.front(), [&](NodeId id) { found = found || leads_to_one(id); });
    return found;
}

void Finder::for_each_value(NodeId block, Path path, const std::function<void(std::string_view)>& visit) {
    has_value(block, path, [&](std::string_view value) {
        visit(value);
        return false;
    });
}

bool Finder::meets(NodeId block, const Condition& condition) {
    return has_value(block, condition.path,
                     [&](std::string_view value) { return equal_nocase(value, condition.value); });
}

void Finder::enter(Namesakes::ValueIndex& index, NodeId block) {
    if (!tree_.is_block(block)) return;
    for_each_value(block, index.path, [&](std::string_view value) {
        std::vector<NodeId>& holders = index.holders[value];
        if (holders.empty() || holders.back() != block) holders.push_back(block);
    });
}

Namesakes::ValueIndex& Finder::index_for(Namesakes& namesakes, Path path) {
    for (auto& index : namesakes.indexes_) {
        if (std::ranges::equal(index.path, path, equal_nocase)) return index;
    }
    auto& index = namesakes.indexes_.emplace_back();
    index.path.assign(path.begin(), path.end());
    for (const NodeId block : namesakes.live) enter(index, block);
    for (const NodeId block : namesakes.removed) enter(index, block);
    return index;
}

std::vector<NodeId> Finder::matching(Namesakes& namesakes, std::span<const Condition> conditions) {
    std::vector<NodeId> found;
    if (++namesakes.searches_ <= few_searches ||
        namesakes.live.size() + namesakes.removed.size() <= few_blocks) {
        found = namesakes.live;
        found.insert(found.end(), namesakes.removed.begin(), namesakes.removed.end());
    } else {
        for (const Condition& condition : conditions) index_for(namesakes, condition.path);
        const std::vector<NodeId>* rarest = nullptr;
        for (const Condition& condition : conditions) {
            const auto& holders = index_for(namesakes, condition.path).holders;
            const auto entry = holders.find(condition.value);
            if (entry == holders.end()) return {};
            if (rarest == nullptr || entry->second.size() < rarest->size()) rarest = &entry->second;
        }
        found = *rarest;
    }
    std::erase_if(found, [&](NodeId id) {
        return !tree_.is_block(id) ||
               !std::ranges::all_of(conditions, [&](const Condition& c) { return meets(id, c); });
    });
    std::ranges::sort(found, [&](NodeId a, NodeId b) { return tree_.precedes(a, b); });
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

void Finder::note_added(Namesakes& namesakes, NodeId entry) {
    const auto precedes = [&](NodeId a, NodeId b) { return tree_.precedes(a, b); };
    namesakes.live.insert(std::ranges::upper_bound(namesakes.live, entry, precedes), entry);
    note_changed_inside(namesakes, entry);
}

void Finder::note_removed(Namesakes& namesakes, NodeId entry) {
    const auto precedes = [&](NodeId a, NodeId b) { return tree_.precedes(a, b); };
    namesakes.live.erase(std::ranges::lower_bound(namesakes.live, entry, precedes));
    namesakes.removed.push_back(entry);
}

void Finder::note_changed_inside(Namesakes& namesakes, NodeId block) {
    for (auto& index : namesakes.indexes_) enter(index, block);
}

}  // namespace modweave::keyvalues
