#include <utility>

#include "formats/entities/addresses.hpp"
#include "formats/entities/damage.hpp"
#include "formats/entities/entities.hpp"
#include "formats/entities/patcher.hpp"

namespace modweave::entities {

namespace {

/// Replays the log of changes as edits. Everything is named as it first was, whatever has happened to it
/// since.
class EditMaker {
public:
    explicit EditMaker(const Patcher& patcher) : patcher_(patcher), map_(patcher.map()) {
        TwinCounter twins;
        for (EntityId entity = 0; entity < map_.entity_count(); ++entity) {
            entities_.push_back(twins.unique(entity_address(map_.first_pairs_of(entity))));
        }
    }

    Edit replay(const Change& change) {
        Edit edit{
            entities_[change.entity], {}, {}, patcher_.patches()[change.patch], change.offset, change.missed};
        if (change.kind == Change::Kind::add_entity) {
            edit.after = whole_block;
        } else if (change.kind == Change::Kind::remove_entity) {
            if (!change.missed) edit.before = whole_block;
        } else {
            edit.address = address_of_pair(change);
            if (change.kind != Change::Kind::remove_pair) edit.after = change.after.value;
            if (!change.missed && change.kind != Change::Kind::add_pair) {
                auto value = values_.try_emplace(change.pair, map_.as_written(change.pair).value).first;
                edit.before = std::exchange(value.value(), change.after.value);
            }
        }
        return edit;
    }

private:
    std::string address_of_pair(const Change& change) {
        const std::string& entity = entities_[change.entity];
        if (change.pair == none) return pair_address(entity, change.after);
        const EntityText& text = map_.original();
        if (change.pair >= text.tags().size()) return pair_address(entity, map_.as_written(change.pair));
        std::vector<std::string>& addresses = pairs_[change.entity];
        if (addresses.empty()) addresses = pair_addresses(entity, text.pairs_of(change.entity));
        return addresses[change.pair - text.blocks()[change.entity].first_pair];
    }

    const Patcher& patcher_;
    const LiveMap& map_;
    std::vector<std::string> entities_;
    tsl::robin_map<EntityId, std::vector<std::string>> pairs_;
    tsl::robin_map<PairId, std::string_view> values_;
};

class EntityDocument final : public Document {
public:
    explicit EntityDocument(SourcePtr text) : patcher_(std::move(text)) {}

    void apply(const SourcePtr& patch, Diagnostics& diagnostics) override {
        patcher_.apply(patch, diagnostics);
    }

    Slices write() const override { return patcher_.map().write(); }

    std::vector<Edit> edits() const override {
        EditMaker maker(patcher_);
        std::vector<Edit> edits;
        edits.reserve(patcher_.changes().size());
        for (const Change& change : patcher_.changes()) edits.push_back(maker.replay(change));
        return edits;
    }

    std::vector<Value> values() const override {
        const EntityText& text = patcher_.map().original();
        TwinCounter twins;
        std::vector<Value> values;
        values.reserve(text.tags().size());
        for (EntityId entity = 0; entity < text.blocks().size(); ++entity) {
            const Pairs pairs = text.pairs_of(entity);
            auto addresses = pair_addresses(twins.unique(entity_address(pairs)), pairs);
            for (std::size_t i = 0; i < pairs.size(); ++i) {
                values.push_back(
                    {std::move(addresses[i]), std::string(pairs[i].value), text.begin_of(pairs[i].key)});
            }
        }
        return values;
    }

    void report_damage(Diagnostics& diagnostics) const override {
        const EntityText& text = patcher_.map().original();
        for (const Damage& damage : find_damage(text)) {
            diagnostics.warning(text.source(), damage.offset, damage.message, damage.hint);
        }
    }

private:
    Patcher patcher_;
};

}  // namespace

std::unique_ptr<Document> read(const SourcePtr& text) {
    return std::make_unique<EntityDocument>(text);
}

}  // namespace modweave::entities
