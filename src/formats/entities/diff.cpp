// Each rule is run as soon as it is written, so the next one's matcher is tried on the map that it will meet.

#include <algorithm>
#include <array>

#include "base/formatted.hpp"
#include "formats/entities/entities.hpp"
#include "formats/entities/pairing.hpp"
#include "formats/entities/patcher.hpp"
#include "formats/entities/revision.hpp"

namespace modweave::entities {

namespace {

/// Stands in place of a `modify:` rule's blocks for an entity that is to go.
constexpr std::string_view removal = "filter";

using Lines = std::vector<std::string>;

std::string block(const Lines& lines, std::string_view indent) {
    if (lines.size() == 1) return "{ " + lines.front() + " }\n";
    std::string text = "{\n";
    for (const std::string& line : lines) text += formatted("{}\t{}\n", indent, line);
    return text.append(indent).append("}\n");
}

std::string section(std::string_view header, const Lines& lines) {
    return lines.empty() ? std::string() : formatted("\t{}: {}", header, block(lines, "\t"));
}

bool reads_as_pattern(std::string_view value) {
    return is_regex(value) || has_wildcards(value);
}

/// Lower is better: what a person would pick, and what is likeliest to survive a game update.
std::size_t rank_in_matcher(const Pair& pair) {
    constexpr std::array telling{name_key, class_key, origin_key, model_key, editor_id_key};
    const auto is_key = [&](std::string_view key) { return equal_nocase(key, pair.key); };
    const auto rank = static_cast<std::size_t>(std::ranges::find_if(telling, is_key) - telling.begin());
    const bool is_awkward = pair.key.empty() || pair.value.empty() || is_output(pair);
    return rank + (is_awkward ? 10 : 0) + (reads_as_pattern(pair.value) ? 20 : 0);
}

class Differ {
public:
    Differ(const SourcePtr& base, const SourcePtr& edited)
        : patcher_(base),
          base_(patcher_.map().original()),
          edited_(edited),
          before_(entities_of(base_)),
          after_(entities_of(edited_)),
          pairing_(pair_entities(before_, after_, Kinship::edited)) {}

    Diff run() && {
        check_worlds();
        for (EntityId entity = 0; entity < before_.size(); ++entity) pending_.push_back(actions_for(entity));
        for (const bool removing : {true, false}) {
            for (EntityId entity = 0; entity < before_.size(); ++entity) {
                if (!pending_[entity].empty() && (pending_[entity] == removal) == removing)
                    write_change(entity);
            }
        }
        for (EntityId entity = 0; entity < after_.size(); ++entity) {
            if (pairing_.before_of[entity] != none) continue;
            write_rule("add:\n", block(lines_of(after_[entity], edited_), ""), edited_, entity);
        }
        return std::move(diff_);
    }

private:
    void check_worlds() const {
        if (before_.empty() || base_.starts_with_world() == edited_.starts_with_world()) return;
        const EntityText& worldless = base_.starts_with_world() ? edited_ : base_;
        throw Error(worldless.source(), worldless.blocks().empty() ? 0 : worldless.blocks().front().begin,
                    "expected the first entity to be worldspawn, as it is in the other file",
                    "a patch cannot remove worldspawn or put it in front");
    }

    static Lines lines_of(const Pairs& pairs, const EntityText& text) {
        Lines lines;
        for (const Pair& pair : pairs) lines.push_back(line_of(pair, text));
        return lines;
    }

    static std::string line_of(const Pair& pair, const EntityText& text) {
        if (is_writable(pair)) return spelled(pair);
        throw Error(text.source(), text.begin_of(pair.key),
                    "the quotes of this key and its value do not pair up, so a patch cannot name them",
                    "look for a missing or extra \" here or just above");
    }

    std::string exact_line(const Pair& pair) {
        if (!reads_as_pattern(pair.value)) return line_of(pair, base_);
        diff_.needs_modweave = true;
        const std::string regex = exact_regex(pair.value);
        return is_writable(pair) ? spelled({pair.key, regex}) : line_of(pair, base_);
    }

    /// A `*` or `?` matches itself too, so a value may stay as it is where it catches nothing else.
    std::string deletion_line(const Pair& pair, const Pairs& kept) {
        if (!has_wildcards(pair.value) || is_regex(pair.value)) return exact_line(pair);
        const Pattern* pattern = patterns_.find(pair.value, true);
        const auto is_caught = [&](const Pair& other) {
            return same_text(other.key, pair.key) && pattern->matches(other.value);
        };
        return std::ranges::any_of(kept, is_caught) ? exact_line(pair) : line_of(pair, base_);
    }

    std::string actions_for(EntityId entity) {
        if (pairing_.after_of[entity] == none) return std::string(removal);
        const Revision revision = revision_between(before_[entity], after_[pairing_.after_of[entity]]);
        Lines deletions;
        for (const Pair& pair : revision.deletions) deletions.push_back(deletion_line(pair, revision.kept));
        return section("delete", deletions) + section("replace", lines_of(revision.replacements, edited_)) +
               section("insert", lines_of(revision.insertions, edited_));
    }

    void write_change(EntityId entity) {
        const std::string actions = pending_[entity];
        const Lines matcher = matcher_for(entity);
        if (actions == removal) {
            write_rule("filter:\n", block(matcher, ""), base_, entity);
        } else {
            write_rule("modify:\n", "{\n" + section("match", matcher) + actions + "}\n", edited_,
                       pairing_.after_of[entity]);
        }
    }

    /// Also strikes the entities that the matcher selects off those pending.
    Lines matcher_for(EntityId entity) {
        const Conditions usable = usable_conditions(entity);
        Conditions matcher = identity(usable);
        if (matcher.empty()) {
            throw Error(base_.source(), base_.blocks()[entity].begin,
                        "this entity has no key that a patch could find it by");
        }
        const bool is_alone = narrow(matcher, entity, usable);
        Lines lines;
        for (const Condition& condition : matcher) lines.push_back(exact_line(condition));
        if (!is_alone) choose_among_twins(matcher, entity, lines);
        pending_[entity].clear();
        return lines;
    }

    /// One rule serves all the twins that change as `entity` does, and numbers them if there are others.
    void choose_among_twins(const Conditions& matcher, EntityId entity, Lines& lines) {
        const std::string fate = pending_[entity];
        Lines places;
        bool spares_some = false;
        std::size_t place = 0;
        for (const Match& twin : patcher_.selector().select(matcher)) {
            ++place;
            if (!twin.is_live()) continue;
            if (pending_[twin.entity] == fate) {
                places.push_back(spelled({nth_key, std::to_string(place)}));
                pending_[twin.entity].clear();
            } else {
                spares_some = true;
            }
        }
        if (!spares_some) return;
        lines.insert(lines.end(), places.begin(), places.end());
        diff_.needs_modweave = true;
    }

    /// Best first.
    Conditions usable_conditions(EntityId entity) const {
        Conditions usable;
        for (const Pair& pair : before_[entity]) {
            if (is_writable(pair) && !equal_nocase(pair.key, nth_key)) usable.push_back({pair});
        }
        std::ranges::stable_sort(usable, {}, rank_in_matcher);
        return usable;
    }

    /// The name, or else the class and the place, even where less would do in this version of the map.
    static Conditions identity(const Conditions& usable) {
        const auto has_key = [&](std::size_t at, std::string_view key) {
            return at < usable.size() && equal_nocase(usable[at].key, key);
        };
        const bool has_place = has_key(0, class_key) && (has_key(1, origin_key) || has_key(1, model_key));
        return {usable.begin(), usable.begin() + (has_place ? 2 : !usable.empty())};
    }

    /// Adds lines until only `entity` is selected. False if it has a twin that no line rules out.
    bool narrow(Conditions& matcher, EntityId entity, const Conditions& usable) {
        Selector& selector = patcher_.selector();
        bool is_alone = true;
        auto telling = usable.end();
        const auto can_be_ruled_out = [&](const Match& rival) {
            if (rival.entity == entity || !rival.is_live()) return false;
            telling = std::ranges::find_if(usable, [&](const Condition& condition) {
                const auto match = selector.test(rival.entity, {&condition, 1});
                return !match || !match->is_live();
            });
            is_alone = is_alone && telling != usable.end();
            return telling != usable.end();
        };
        while (selector.any_match(matcher, can_be_ruled_out)) matcher.push_back(*telling);
        return is_alone;
    }

    /// A rule that the patcher refuses is blamed on `entity` of `text`.
    void write_rule(std::string_view header, const std::string& rule, const EntityText& text,
                    EntityId entity) {
        Diagnostics diagnostics;
        patcher_.apply(make_source("diff.txt", std::string(header) + rule), diagnostics);
        for (const Diagnostic& fault : diagnostics.all()) {
            if (fault.severity != Severity::error) continue;
            throw Error(
                text.source(), text.blocks()[entity].begin,
                "a patch cannot make this change: " + fault.message.substr(0, fault.message.rfind(';')));
        }
        if (header != header_) diff_.patch.append(header_.empty() ? "" : "\n").append(header);
        header_ = header;
        diff_.patch += rule;
    }

    Patcher patcher_;
    const EntityText& base_;
    EntityText edited_;
    std::vector<Pairs> before_;
    std::vector<Pairs> after_;
    Pairing pairing_;
    Patterns patterns_;
    /// For each entity of the base, what its rule has yet to do; empty for nothing.
    std::vector<std::string> pending_;
    std::string_view header_;
    Diff diff_;
};

}  // namespace

Diff diff(const SourcePtr& base, const SourcePtr& edited) {
    return Differ(base, edited).run();
}

}  // namespace modweave::entities
