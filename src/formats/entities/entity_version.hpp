#pragma once

#include "base/nocase_map.hpp"
#include "formats/entities/pairing.hpp"

namespace modweave::entities {

/// One version's copy of an entity, beside the copy in that version's base.
class EntityVersion {
public:
    /// Without `may_remove`, a key that `file` merely lacks does not count as removed.
    EntityVersion(const Pairs& base, const Pairs& file, bool may_remove);

    const Pairing& pairing() const { return pairing_; }
    /// Whether the pair at this place in `base`, which `file` lacks, is removed.
    bool removes(std::size_t base_pair) const { return removed_[base_pair]; }
    /// Whether the pair at this place in `file` is new or has a new value.
    bool writes(std::size_t file_pair) const;
    bool changes_anything() const { return !touched_keys_.empty(); }

    /// The version's pairs, with what made `base` into `earlier` carried in wherever it changed nothing
    /// itself.
    Pairs over(const Pairs& earlier) const;

private:
    const Pairs& base_;
    const Pairs& file_;
    Pairing pairing_;
    std::vector<bool> removed_;
    NocaseSet<> touched_keys_;
    NocaseSet<std::string> written_lines_;
};

}  // namespace modweave::entities
