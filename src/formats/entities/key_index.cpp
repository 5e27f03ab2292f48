#include "formats/entities/key_index.hpp"

namespace modweave::entities {

namespace {

std::uint32_t hash_of(std::string_view value) {
    return static_cast<std::uint32_t>(hash_nocase(value));
}

}  // namespace

KeyIndex::KeyIndex(const LiveMap& map, std::string_view key) : map_(map), key_(key) {
    const EntityText& text = map.original();
    const std::string_view tags = text.tags();
    const char tag = tag_of(key);
    EntityId entity = 0;
    for (std::size_t at = tags.find(tag); at < tags.size(); at = tags.find(tag, at + 1)) {
        const auto id = static_cast<PairId>(at);
        if (!same_text(text.pair(id).key, key)) continue;
        while (text.blocks()[entity].end_pair <= id) ++entity;
        postings_.push_back({id, entity, none});
    }
    chains_.max_load_factor(0.8F);
    link(0);
}

void KeyIndex::catch_up() {
    const std::string_view tags = map_.written_tags();
    const std::size_t first_new = postings_.size();
    const char tag = tag_of(key_);
    for (std::size_t at = tags.find(tag, written_seen_); at < tags.size(); at = tags.find(tag, at + 1)) {
        const auto id = static_cast<PairId>(map_.original().tags().size() + at);
        const Pair pair = map_.as_written(id);
        const EntityId entity = map_.written_to(id);
        if (same_text(pair.key, key_) && written_values_.insert(hash_bytes(pair.value) + entity).second) {
            postings_.push_back({id, entity, none});
        }
    }
    written_seen_ = tags.size();
    link(first_new);
}

void KeyIndex::link(std::size_t first_posting) {
    for (std::size_t at = first_posting; at < postings_.size(); ++at) {
        Chain& chain = chains_[hash_of(map_.as_written(postings_[at].pair).value)];
        postings_[at].previous = chain.last;
        chain = {static_cast<std::uint32_t>(at), chain.size + 1};
    }
}

KeyIndex::Chain KeyIndex::with_value(std::string_view value) const {
    const auto found = chains_.find(hash_of(value));
    return found == chains_.end() ? Chain() : found->second;
}

const std::vector<EntityId>& KeyIndex::matching(const Pattern& pattern) {
    constexpr std::size_t many_patterns = 16;
    Matches& matches = matches_[&pattern];
    if (matches.postings_tried == 0 && matches_.size() > many_patterns && !pattern.prefix().empty())
        match_by_prefix(pattern, matches);
    for (; matches.postings_tried < postings_.size(); ++matches.postings_tried) {
        const Posting& posting = postings_[matches.postings_tried];
        if (pattern.matches(map_.as_written(posting.pair).value)) matches.entities.push_back(posting.entity);
    }
    return matches.entities;
}

void KeyIndex::match_by_prefix(const Pattern& pattern, Matches& matches) {
    while (sorted_.size() < postings_.size()) {
        const Posting& posting = postings_[sorted_.size()];
        sorted_.emplace(map_.as_written(posting.pair).value, posting.entity);
    }
    const std::string_view prefix = pattern.prefix();
    for (auto at = sorted_.lower_bound(prefix); at != sorted_.end() && starts_with_nocase(at->first, prefix);
         ++at) {
        if (pattern.matches(at->first)) matches.entities.push_back(at->second);
    }
    matches.postings_tried = postings_.size();
}

}  // namespace modweave::entities
