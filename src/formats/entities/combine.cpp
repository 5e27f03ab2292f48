#include <optional>

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"
#include "formats/entities/addresses.hpp"
#include "formats/entities/damage.hpp"
#include "formats/entities/entities.hpp"
#include "formats/entities/entity_version.hpp"
#include "formats/entities/revision.hpp"

namespace modweave::entities {

namespace {

constexpr const char* merely_lacked =
    "the mod only lacks this, and its version of the game may never have had it";

/// One entity, followed through every file that has it.
struct Thing {
    Pairs first_seen;
    std::string address;
    std::optional<Pairs> now;
    std::size_t added_by = none;  ///< The edit that put `now` there whole.
};

/// One version while it is taken in.
struct Step {
    Step(const FileVersion& version, bool is_last)
        : source(version.file),
          text(version.file),
          base(entities_of(EntityText(version.base))),
          file(entities_of(text)),
          pairing(pair_entities(base, file, Kinship::edited)),
          may_remove(version.base_is_exact || is_last) {}

    SourcePtr source;
    EntityText text;
    std::vector<Pairs> base;
    std::vector<Pairs> file;
    Pairing pairing;
    bool may_remove;
    /// Places among the things.
    std::vector<std::uint32_t> thing_of_base;
    std::vector<std::uint32_t> thing_of_file;
};

NocaseSet<> names_in(std::span<const Pairs> entities) {
    NocaseSet<> names;
    for (const Pairs& entity : entities) names.insert(value_of(entity, name_key));
    names.erase("");
    return names;
}

std::string why_unfit(const EntityText& text, const EntityText& game) {
    for (const Damage& damage : find_damage(text)) {
        if (!damage.garbles) continue;
        return formatted("{} is damaged on line {}: {}", text.source().name(),
                         text.source().position(damage.offset).line, damage.message);
    }
    if (text.starts_with_world() == game.starts_with_world()) return {};
    return formatted("only one of {} and the game's file starts with worldspawn", text.source().name());
}

class Combiner {
public:
    explicit Combiner(const SourcePtr& game) : game_(game), stock_(entities_of(game_)) {
        for (const Pairs& entity : stock_) things_[add_thing(entity)].now = entity;
        result_.fallback = why_unfit(game_, game_);
    }

    Combination run(std::span<const FileVersion> versions) && {
        for (const FileVersion& version : versions.first(versions.size() - 1)) {
            Step step(version, false);
            take_in(step);
        }
        Step last(versions.back(), true);
        take_in(last);
        if (result_.fallback.empty()) result_.fallback = lost_target(last);
        result_.text = result_.fallback.empty() ? write_into(last) : Slices(last.source->bytes());
        return std::move(result_);
    }

private:
    std::uint32_t add_thing(const Pairs& entity) {
        things_.push_back({entity, twins_.unique(entity_address(entity))});
        return static_cast<std::uint32_t>(things_.size() - 1);
    }

    void take_in(Step& step) {
        if (result_.fallback.empty()) result_.fallback = why_unfit(step.text, game_);
        identify(step);
        const NocaseSet<> names = names_in(step.file);
        for (EntityId entity = 0; entity < step.base.size(); ++entity) {
            if (step.pairing.after_of[entity] != none) continue;
            // An author who kept other entities of that name knew of this one too.
            const bool is_meant = step.may_remove || names.contains(value_of(step.base[entity], name_key));
            Thing& thing = things_[step.thing_of_base[entity]];
            result_.edits.push_back(
                {thing.address, whole_block, {}, step.source, 0, false, is_meant ? "" : merely_lacked});
            if (is_meant) thing.now.reset();
        }
        for (EntityId entity = 0; entity < step.file.size(); ++entity) {
            if (step.pairing.before_of[entity] == none) {
                take_addition(step, entity);
            } else if (step.base[step.pairing.before_of[entity]] != step.file[entity]) {
                take_changes(step, entity);
            }
        }
    }

    void identify(Step& step) {
        step.thing_of_base = pair_entities(stock_, step.base, Kinship::edited).before_of;
        identify_strangers(step.base, step.thing_of_base, step.thing_of_base);
        for (const std::uint32_t was : step.pairing.before_of) {
            step.thing_of_file.push_back(was == none ? none : step.thing_of_base[was]);
        }
        identify_strangers(step.file, step.thing_of_file, step.thing_of_base);
    }

    /// Finds things for the entities that have none, among those not `taken`, and makes new ones for the
    /// rest.
    void identify_strangers(const std::vector<Pairs>& entities, std::vector<std::uint32_t>& thing_of,
                            const std::vector<std::uint32_t>& taken) {
        std::vector<bool> is_taken(things_.size());
        for (const std::uint32_t thing : taken) {
            if (thing != none) is_taken[thing] = true;
        }
        std::vector<std::uint32_t> free_things;
        std::vector<Pairs> known;
        for (std::uint32_t thing = 0; thing < things_.size(); ++thing) {
            if (is_taken[thing]) continue;
            free_things.push_back(thing);
            known.push_back(things_[thing].first_seen);
        }
        std::vector<Pairs> strangers;
        for (EntityId entity = 0; entity < entities.size(); ++entity) {
            if (thing_of[entity] == none) strangers.push_back(entities[entity]);
        }
        const Pairing pairing = pair_entities(known, strangers, Kinship::unrelated);
        auto partner = pairing.before_of.begin();
        for (EntityId entity = 0; entity < entities.size(); ++entity) {
            if (thing_of[entity] != none) continue;
            thing_of[entity] = *partner == none ? add_thing(entities[entity]) : free_things[*partner];
            ++partner;
        }
    }

    void take_addition(const Step& step, EntityId entity) {
        Thing& thing = things_[step.thing_of_file[entity]];
        const Pairs& added = step.file[entity];
        // Both edits only say that they add it, which would not show as a conflict.
        if (thing.added_by != none && thing.now &&
            EntityVersion(*thing.now, added, true).changes_anything()) {
            result_.edits[thing.added_by].held_back = "a later mod adds its own version of this entity";
        }
        thing.now = added;
        thing.added_by = result_.edits.size();
        result_.edits.push_back(
            {thing.address, {}, whole_block, step.source, step.text.blocks()[entity].begin});
    }

    void take_changes(const Step& step, EntityId entity) {
        Thing& thing = things_[step.thing_of_file[entity]];
        const Pairs& base = step.base[step.pairing.before_of[entity]];
        const Pairs& file = step.file[entity];
        const EntityVersion version(base, file, step.may_remove);
        if (version.changes_anything()) thing.now = version.over(thing.now.value_or(base));

        const std::vector<std::string> addresses = pair_addresses(thing.address, base);
        for (std::size_t i = 0; i < base.size(); ++i) {
            if (version.pairing().after_of[i] != none) continue;
            result_.edits.push_back({addresses[i],
                                     std::string(base[i].value),
                                     {},
                                     step.source,
                                     step.text.blocks()[entity].begin,
                                     false,
                                     version.removes(i) ? "" : merely_lacked});
        }
        for (std::size_t i = 0; i < file.size(); ++i) {
            if (!version.writes(i)) continue;
            const std::uint32_t was = version.pairing().before_of[i];
            Edit edit{was == none ? pair_address(thing.address, file[i]) : addresses[was],
                      {},
                      std::string(file[i].value),
                      step.source,
                      step.text.begin_of(file[i].key)};
            if (was != none) edit.before = base[was].value;
            result_.edits.push_back(std::move(edit));
        }
    }

    /// The result must be no worse than the last file, so what that file newly sends to must still be there.
    std::string lost_target(const Step& last) const {
        NocaseSet<> lost = names_in(last.file);
        for (const Thing& thing : things_) {
            if (thing.now) lost.erase(value_of(*thing.now, name_key));
        }
        const Pairs nothing;
        for (EntityId entity = 0; entity < last.file.size() && !lost.empty(); ++entity) {
            const std::uint32_t was = last.pairing.before_of[entity];
            const Pairs& file = last.file[entity];
            const EntityVersion version(was == none ? nothing : last.base[was], file, true);
            for (std::size_t i = 0; i < file.size(); ++i) {
                if (!version.writes(i) || !is_output(file[i]) || !lost.contains(target_of(file[i]))) continue;
                return formatted("{} sends an output to {}, which combining would remove or rename",
                                 last.source->name(), quote(target_of(file[i])));
            }
        }
        return {};
    }

    Slices write_into(const Step& last) const {
        constexpr Author others = 1;
        LiveMap map(last.source);
        std::vector<bool> is_written(things_.size());
        for (EntityId entity = 0; entity < last.file.size(); ++entity) {
            is_written[last.thing_of_file[entity]] = true;
            if (const auto& now = things_[last.thing_of_file[entity]].now) {
                revision_between(last.file[entity], *now).apply(map, entity, others);
            } else {
                map.remove_entity(entity, others);
            }
        }
        for (std::size_t thing = 0; thing < things_.size(); ++thing) {
            if (!is_written[thing] && things_[thing].now) map.add_entity(*things_[thing].now);
        }
        return map.write();
    }

    EntityText game_;
    std::vector<Pairs> stock_;
    TwinCounter twins_;
    /// The game's entities come first.
    std::vector<Thing> things_;
    Combination result_;
};

}  // namespace

Combination combine(const SourcePtr& game, std::span<const FileVersion> versions) {
    if (versions.empty()) return {Slices(game->bytes())};
    return Combiner(game).run(versions);
}

}  // namespace modweave::entities
