#pragma once

#include <deque>

#include "base/diagnostics.hpp"
#include "formats/entities/no_match.hpp"

namespace modweave::entities {

/// One thing that a rule did, or would have done had its target still been there.
struct Change {
    enum class Kind : std::uint8_t { add_entity, remove_entity, add_pair, set_value, remove_pair };

    Kind kind = Kind::add_entity;
    bool missed = false;
    EntityId entity = none;
    PairId pair = none;        ///< For a missed change, `none` if the entity never had such a pair.
    std::uint32_t patch = 0;   ///< An index into `Patcher::patches`.
    std::uint32_t offset = 0;  ///< In that patch.
    Pair after;
};

/// Runs patches on a map, and logs what they do.
class Patcher {
public:
    explicit Patcher(SourcePtr text);

    void apply(const SourcePtr& patch, Diagnostics& diagnostics);

    const LiveMap& map() const { return map_; }
    Selector& selector() { return selector_; }
    const std::vector<SourcePtr>& patches() const { return patches_; }
    const std::deque<Change>& changes() const { return changes_; }

private:
    class Run;

    LiveMap map_;
    Selector selector_{map_};
    NoMatchExplainer no_match_{map_, selector_};
    Patterns patterns_;
    /// Worldspawn, or `none`.
    EntityId world_;
    NocaseMap<Author> authors_;
    std::vector<SourcePtr> patches_;
    std::deque<Change> changes_;
};

}  // namespace modweave::entities
