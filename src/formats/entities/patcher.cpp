#include "formats/entities/patcher.hpp"

#include <algorithm>
#include <utility>

#include "base/formatted.hpp"
#include "formats/entities/patch_reader.hpp"

namespace modweave::entities {

using enum Change::Kind;

namespace {

bool is_for_every_map(std::string_view name) {
    return equal_nocase(name.substr(name.find_last_of("/\\") + 1), "global_filters.cfg");
}

bool deletes(const Rule& rule, const Pair& pair) {
    return std::ranges::any_of(rule.deletions, [&](const Condition& line) {
        return same_text(line.key, pair.key) && line.accepts(pair.value);
    });
}

}  // namespace

/// One patch's rules. Each is planned in full before any of it is done, so that a refused one leaves no
/// trace.
class Patcher::Run {
public:
    Run(Patcher& patcher, const Source& patch, Author author, Diagnostics& diagnostics)
        : patcher_(patcher),
          map_(patcher.map_),
          patch_(patch),
          author_(author),
          diagnostics_(diagnostics),

          expects_matches_(!is_for_every_map(patch.name())) {}

    void run(const Rule& rule) {
        plan_.clear();
        if (rule.kind == Rule::Kind::add) {
            plan(add_entity, map_.add_entity(rule.insertions), rule.offset);
            carry_out();
            return;
        }
        try {
            plan_for_matches(rule);
            carry_out();
        } catch (const Fault& fault) {
            fault.report_left_out(patch_, diagnostics_);
        } catch (const PatternError& error) {
            Fault::of(rule.offset, error).report_left_out(patch_, diagnostics_);
        }
    }

private:
    void plan_for_matches(const Rule& rule) {
        const std::span<const Match> all = patcher_.selector_.select(rule.matcher);
        bool found = false;
        for (std::size_t place = 1; const Match& match : all) {
            const bool is_chosen = rule.places.empty() || rule.places.contains(place++);
            // A mod does not conflict with itself.
            if (!is_chosen || match.removed_by == author_) continue;
            found = true;
            plan_for(rule, match);
        }
        if (!expects_matches_) return;
        if (!found) {
            Reason reason = patcher_.no_match_.explain(rule, all);
            if (reason.unmet != nullptr) blame_other_mod(reason);
            diagnostics_.warning(patch_, reason.token ? patch_.offset_of(*reason.token) : rule.offset,
                                 "this rule matches nothing: " + reason.text, reason.hint);
        } else if (rule.kind == Rule::Kind::modify) {
            advise_of_idle_lines(rule);
        }
    }

    /// The rule needs the value that another mod replaced, which is a conflict between the two.
    void blame_other_mod(Reason& reason) {
        const Condition& line = *reason.unmet;
        const auto& changes = patcher_.changes_;
        const auto change = std::find_if(changes.rbegin(), changes.rend(), [&](const Change& earlier) {
            return earlier.entity == reason.changed && earlier.kind == set_value && !earlier.missed &&
                   same_text(earlier.after.key, line.key);
        });
        if (change == changes.rend() || patcher_.patches_[change->patch]->mod() == patch_.mod()) return;
        reason.text = formatted("{} changed that {} to {}", patcher_.patches_[change->patch]->name(),
                                quote(line.key), quote(change->after.value));
        reason.hint = "load this mod before that one";
        plan(set_value, reason.changed, offset_of(line), change->pair, line).missed = true;
    }

    void plan_for(const Rule& rule, const Match& match) {
        const std::size_t first_step = plan_.size();
        if (match.removed_pair != none) {
            const LivePair needed = map_.pair(match.entity, match.removed_pair);
            plan(deletes(rule, needed) ? remove_pair : set_value, match.entity, rule.offset, needed.id,
                 needed);
        } else if (rule.kind == Rule::Kind::modify) {
            plan_modification(rule, match.entity);
            check_class(rule, match.entity, std::span(plan_).subspan(first_step));
        } else if (match.entity == patcher_.world_) {
            throw Fault(rule.offset, "this rule would remove worldspawn, the entity that is the map itself",
                        "add a line that worldspawn does not have, such as the \"classname\" that you mean");
        } else {
            plan(remove_entity, match.entity, rule.offset);
        }
        if (match.is_live()) return;
        for (Change& step : std::span(plan_).subspan(first_step)) step.missed = true;
    }

    void plan_modification(const Rule& rule, EntityId entity) {
        for (const Condition& line : rule.deletions) {
            plan_for_pairs(remove_pair, entity, line,
                           [&](const Pair& pair) { return line.accepts(pair.value); });
        }
        for (const Pair& line : rule.replacements) {
            plan_for_pairs(set_value, entity, line, [&](const Pair& pair) { return !deletes(rule, pair); });
        }
        for (const Pair& line : rule.insertions) plan(add_pair, entity, offset_of(line), none, line);
    }

    template <typename Wanted>
    void plan_for_pairs(Change::Kind kind, EntityId entity, const Pair& line, Wanted wanted) {
        const std::size_t first_step = plan_.size();
        bool found_live = false;
        map_.any_pair(entity, line.key, [&](const LivePair& pair) {
            if (pair.removed_by == author_ || !wanted(pair)) return false;
            const bool is_live = pair.removed_by == nobody;
            // A line misses only when nothing is left for it to act on.
            if (is_live && !std::exchange(found_live, true)) plan_.resize(first_step);
            if (is_live == found_live) plan(kind, entity, offset_of(line), pair.id, line).missed = !is_live;
            return false;
        });
    }

    void check_class(const Rule& rule, EntityId entity, std::span<const Change> steps) const {
        bool deletes_class = false;
        for (const Change& step : steps) {
            if (!same_text(step.after.key, class_key)) continue;
            if (step.kind == remove_pair) {
                deletes_class = true;
            } else if (entity == patcher_.world_ && !same_text(step.after.value, world_class)) {
                throw Fault(step.offset,
                            "this rule would give worldspawn, the map itself, another \"classname\"");
            }
        }
        const auto stays = [&](const LivePair& pair) {
            return pair.removed_by == nobody && !deletes(rule, pair);
        };
        if (deletes_class && value_of(rule.insertions, class_key).empty() &&
            !map_.any_pair(entity, class_key, stays)) {
            throw Fault(rule.offset,
                        "this rule would leave an entity without a \"classname\", which stops the game",
                        "change the class with 'replace:', or remove the entity with 'filter:'");
        }
    }

    void advise_of_idle_lines(const Rule& rule) {
        if (rule.deletions.empty() && rule.replacements.empty() && rule.insertions.empty()) {
            diagnostics_.warning(patch_, rule.offset, "this rule changes nothing",
                                 "add a 'replace:', 'delete:' or 'insert:' block after its 'match:' block");
        }
        const auto is_idle = [&](const Pair& line) {
            return std::ranges::none_of(plan_, [&](const Change& step) {
                return step.offset == offset_of(line) || step.offset == rule.offset;
            });
        };
        for (const Pair& line : rule.deletions) {
            if (!is_idle(line)) continue;
            diagnostics_.advice(patch_, offset_of(line),
                                formatted("no matched entity has {} to delete", quote(spelled(line))));
        }
        for (const Pair& line : rule.replacements) {
            if (!is_idle(line)) continue;
            diagnostics_.advice(patch_, offset_of(line),
                                formatted("no matched entity has the key {} to replace", quote(line.key)),
                                "'insert:' adds a key");
        }
    }

    std::size_t offset_of(const Pair& line) const { return patch_.offset_of(line.key) - 1; }

    Change& plan(Change::Kind kind, EntityId entity, std::size_t offset, PairId pair = none,
                 const Pair& after = {}) {
        const auto patch = static_cast<std::uint32_t>(patcher_.patches_.size() - 1);
        return plan_.emplace_back(
            Change{kind, false, entity, pair, patch, static_cast<std::uint32_t>(offset), after});
    }

    void carry_out() {
        for (Change& step : plan_) {
            if (step.missed || carry_out(step)) patcher_.changes_.push_back(step);
        }
    }

    /// False for a pair that another line of the rule has deleted already.
    bool carry_out(Change& step) {
        if (step.kind == remove_entity) map_.remove_entity(step.entity, author_);
        if (step.kind == add_pair) step.pair = map_.add_pair(step.entity, step.after);
        if (step.kind == set_value) map_.set_value(step.entity, step.pair, step.after.value);
        if (step.kind != remove_pair) return true;
        if (map_.pair(step.entity, step.pair).removed_by != nobody) return false;
        map_.remove_pair(step.entity, step.pair, author_);
        return true;
    }

    Patcher& patcher_;
    LiveMap& map_;
    const Source& patch_;
    Author author_;
    Diagnostics& diagnostics_;

    bool expects_matches_;
    std::vector<Change> plan_;
};

Patcher::Patcher(SourcePtr text)
    : map_(std::move(text)), world_(map_.original().starts_with_world() ? 0 : none) {}

void Patcher::apply(const SourcePtr& patch, Diagnostics& diagnostics) {
    patches_.push_back(patch);
    const Author author =
        authors_.try_emplace(patch->mod(), static_cast<Author>(patches_.size())).first->second;
    Run run(*this, *patch, author, diagnostics);
    PatchReader reader(*patch, patterns_, diagnostics);
    while (const Rule* rule = reader.next()) run.run(*rule);
}

}  // namespace modweave::entities
