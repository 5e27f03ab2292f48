#include "formats/entities/entity_version.hpp"

#include <utility>

namespace modweave::entities {

EntityVersion::EntityVersion(const Pairs& base, const Pairs& file, bool may_remove)
    : base_(base), file_(file), pairing_(pair_pairs(base, file)), removed_(base.size()) {
    // For each key of the file, the place in the base that its last pair so far came from.
    NocaseMap<std::uint32_t> keys;
    for (std::size_t i = 0; i < file.size(); ++i) {
        const std::uint32_t was = pairing_.before_of[i];
        const bool is_reordered = std::exchange(keys[file[i].key], was) > was;
        if (is_reordered || writes(i)) touched_keys_.insert(file[i].key);
        if (writes(i)) written_lines_.insert(spelled(file[i]));
    }
    for (std::size_t i = 0; i < base.size(); ++i) {
        // An author who kept other pairs with the key knew of this one too.
        removed_[i] = pairing_.after_of[i] == none && (may_remove || keys.contains(base[i].key));
        if (removed_[i]) touched_keys_.insert(base[i].key);
    }
}

bool EntityVersion::writes(std::size_t file_pair) const {
    const std::uint32_t was = pairing_.before_of[file_pair];
    return was == none || base_[was].value != file_[file_pair].value;
}

Pairs EntityVersion::over(const Pairs& earlier) const {
    const Pairing history = pair_pairs(base_, earlier);
    Pairs result;
    const auto carry = [&](const Pair& pair, bool is_new) {
        // An output that both wrote must not fire twice.
        if (!is_new || !written_lines_.contains(spelled(pair))) result.push_back(pair);
    };
    for (std::size_t i = 0; i < file_.size(); ++i) {
        if (!touched_keys_.contains(file_[i].key)) continue;
        if (writes(i)) {
            result.push_back(file_[i]);
        } else if (const std::uint32_t now = history.after_of[pairing_.before_of[i]]; now != none) {
            carry(earlier[now], earlier[now].value != file_[i].value);
        }
    }
    for (std::size_t i = 0; i < earlier.size(); ++i) {
        const bool is_new_output = history.before_of[i] == none && is_output(earlier[i]);
        if (is_new_output || !touched_keys_.contains(earlier[i].key)) carry(earlier[i], is_new_output);
    }
    return result;
}

}  // namespace modweave::entities
