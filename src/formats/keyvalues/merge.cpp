#include "formats/keyvalues/merge.hpp"

#include <utility>

#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "formats/keyvalues/addresses.hpp"

namespace modweave::keyvalues {

namespace {

using Action = Instruction::Action;

std::string describe_conditions(const Instruction& instruction) {
    std::vector<std::string> parts;
    for (const Condition& condition : instruction.conditions) {
        parts.push_back(quote(formatted("{}={}", condition.written_path, condition.value)));
    }
    return parts.empty() ? "" : " with " + join(parts, " and ");
}

}  // namespace

void Merger::apply(const SourcePtr& patch, Diagnostics& diagnostics) {
    diagnostics_ = &diagnostics;
    patches_.push_back({patch, parse_patch(*patch, diagnostics)});
    const std::vector<Instruction>& instructions = patches_.back().instructions;
    if (!instructions.empty() && tree_.layout().is_other_text()) {
        return diagnostics.error(
            *patch, instructions.front().offset,
            formatted("{} has no blocks, so it is not KeyValues and takes no merge", tree_.source()->name()),
            "to add lines to it, end this file's name with .append or .prepend");
    }
    for (const Instruction& instruction : instructions) run(whole_file, instruction);
}

void Merger::run(NodeId block, const Instruction& instruction) {
    Namesakes& namesakes = finder_.named(block, unquoted(instruction.key_token));
    switch (instruction.action) {
        case Action::merge:
            return merge(block, namesakes, instruction);
        case Action::add:
            return add(block, namesakes, instruction);
        case Action::remove:
            return remove(block, namesakes, instruction);
    }
}

std::optional<NodeId> Merger::target_of(Namesakes& namesakes, const Instruction& instruction) {
    std::vector<NodeId> matched_live;
    std::vector<NodeId> matched_removed;
    const bool has_conditions = !instruction.conditions.empty();
    if (has_conditions) {
        for (const NodeId id : finder_.matching(namesakes, instruction.conditions)) {
            (tree_.is_removed(id) ? matched_removed : matched_live).push_back(id);
        }
        if (matched_live.size() > 1 && instruction.position == 0) {
            diagnostics_->advice(patch(), instruction.conditions.front().offset,
                                 formatted("{} blocks match, and the first is taken", matched_live.size()),
                                 "add another @match to say which one you mean");
        }
    }
    const std::vector<NodeId>& live = has_conditions ? matched_live : namesakes.live;
    const auto is_same_kind = [&](NodeId id) { return tree_.is_block(id) == instruction.is_block(); };
    if (instruction.position > live.size()) return std::nullopt;
    if (instruction.position > 0) {
        const NodeId id = live[instruction.position - 1];
        return is_same_kind(id) ? std::optional(id) : std::nullopt;
    }
    for (const auto* entries :
         {&live, has_conditions ? &std::as_const(matched_removed) : &namesakes.removed}) {
        if (const auto found = std::ranges::find_if(*entries, is_same_kind); found != entries->end())
            return *found;
    }
    return std::nullopt;
}

void Merger::merge(NodeId block, Namesakes& namesakes, const Instruction& instruction) {
    const auto target = target_of(namesakes, instruction);
    if (target && !tree_.is_removed(*target)) return merge_into(block, namesakes, *target, instruction);
    if (instruction.conditions.empty() && instruction.position == 0 && namesakes.live.empty()) {
        return add(block, namesakes, instruction, target);
    }
    if (!target || instruction.conditions.empty()) return report_no_target(block, namesakes, instruction);
    log(block, *target, std::nullopt, whole_block, instruction, true);
    diagnostics_->error(patch(), instruction.conditions.front().offset,
                        formatted("the {} block{} is gone: {} removed it", quote(tree_.key(*target)),
                                  describe_conditions(instruction), removed_by_.at(*target)->name()));
}

void Merger::merge_into(NodeId block, Namesakes& namesakes, NodeId target, const Instruction& instruction) {
    if (!instruction.is_block()) {
        log(block, target, tree_.value(target), unquoted(instruction.value_token), instruction);
        return tree_.set_value(target, instruction.value_token);
    }
    parents_[target] = block;
    for (const Instruction& child : instruction.children) run(target, child);
    finder_.note_changed_inside(namesakes, target);
}

std::vector<NodeId> Merger::pairs_to_remove(const Namesakes& namesakes,
                                            const Instruction& instruction) const {
    std::span<const NodeId> candidates = namesakes.live;
    if (instruction.position > candidates.size()) return {};
    if (instruction.position > 0) candidates = candidates.subspan(instruction.position - 1, 1);
    const std::string_view value = unquoted(instruction.value_token);
    std::vector<NodeId> doomed;
    std::ranges::copy_if(candidates, std::back_inserter(doomed), [&](NodeId id) {
        return value.empty() || (!tree_.is_block(id) && equal_nocase(tree_.value(id), value));
    });
    return doomed;
}

void Merger::remove(NodeId block, Namesakes& namesakes, const Instruction& instruction) {
    if (!instruction.children.empty()) {
        return diagnostics_->error(patch(), instruction.children.front().offset,
                                   "expected only @match inside a block that is removed, saw another entry",
                                   "to say which block goes, write \"@match\" \"Key=Value\"");
    }
    std::vector<NodeId> doomed;
    bool already_gone = !namesakes.removed.empty();
    if (!instruction.is_block()) {
        doomed = pairs_to_remove(namesakes, instruction);
    } else {
        const auto target = target_of(namesakes, instruction);
        already_gone = target && tree_.is_removed(*target);
        if (target && !already_gone) doomed = {*target};
    }
    if (doomed.empty() && !already_gone) report_no_target(block, namesakes, instruction);
    for (const NodeId entry : doomed) {
        log(block, entry, tree_.shown(entry), std::nullopt, instruction);
        removed_by_[entry] = &patch();
        tree_.remove(entry);
    }
    std::for_each(doomed.rbegin(), doomed.rend(),
                  [&](NodeId entry) { finder_.note_removed(namesakes, entry); });
}

void Merger::add(NodeId block, Namesakes& namesakes, const Instruction& instruction,
                 std::optional<NodeId> removed) {
    if (block == whole_file) warn_of_second_root(instruction);
    std::optional<NodeId> before;
    if (instruction.position > 0 && instruction.position <= namesakes.live.size()) {
        before = namesakes.live[instruction.position - 1];
    }
    const auto entry = add_as_written(block, before, instruction);
    if (!entry) return;
    finder_.note_added(namesakes, *entry);
    if (removed) set_again_.emplace_back(*entry, *removed);
}

/// A new block holds just what is written in it, so repeated names stay repeated.
std::optional<NodeId> Merger::add_as_written(NodeId block, std::optional<NodeId> before,
                                             const Instruction& instruction) {
    if (!instruction.conditions.empty()) {
        diagnostics_->error(
            patch(), instruction.conditions.front().offset,
            "@match has nothing to pick here, because this is a block that the merge adds",
            "check the names of the blocks around it, and leave out the + to change a block that exists");
        return std::nullopt;
    }
    if (instruction.action == Action::remove) {
        diagnostics_->warning(patch(), instruction.offset,
                              "there is nothing to remove inside a block that the merge adds",
                              "check the names of the blocks around it");
        return std::nullopt;
    }
    const NodeId entry = tree_.add(block, before, instruction.key_token, instruction.value_token);
    log(block, entry, std::nullopt, tree_.shown(entry), instruction);
    for (const Instruction& child : instruction.children) add_as_written(entry, std::nullopt, child);
    return entry;
}

void Merger::warn_of_second_root(const Instruction& instruction) {
    if (finder_.named(whole_file, "WeaponData").live.empty()) return;
    diagnostics_->warning(
        patch(), instruction.offset,
        "this adds a second top-level block to an item file, and the game reads only the first",
        "put the changes inside WeaponData { ... }");
}

std::string Merger::hint_for_name(NodeId block, std::string_view name) {
    Nearest nearest(name);
    if (hints_left_-- > 0) tree_.for_each_child(block, [&](NodeId id) { nearest.offer(tree_.key(id)); });
    return nearest.hint();
}

void Merger::report_no_target(NodeId block, Namesakes& namesakes, const Instruction& instruction) {
    const std::string_view name = unquoted(instruction.key_token);
    const bool is_picked = !instruction.conditions.empty() || instruction.position > 0;
    const bool removes = instruction.action == Action::remove;
    const auto report = [&](std::size_t offset, std::string message, std::string hint) {
        const Severity severity = removes && !is_picked ? Severity::warning : Severity::error;
        diagnostics_->add(Diagnostic::at(severity, patch(), offset, std::move(message), std::move(hint)));
    };
    if (namesakes.live.empty()) {
        return report(instruction.offset, formatted("there is no {} here", quote(name)),
                      hint_for_name(block, name));
    }
    if (instruction.position > 0) {
        return report(instruction.offset,
                      formatted("no {}{} like this one stands at position {}", quote(name),
                                describe_conditions(instruction), instruction.position),
                      "the patch may be for another version of the game");
    }
    if (instruction.conditions.empty()) {
        if (removes && !instruction.is_block()) {
            return report(instruction.offset,
                          formatted("no {} here has the value {}", quote(name),
                                    quote(unquoted(instruction.value_token))),
                          "an empty value, \"\", removes them all");
        }
        return report(
            instruction.offset,
            formatted(fmt::runtime(instruction.is_block()
                                       ? "expected a value for {}, which is a pair here, saw a block"
                                       : "expected a block for {}, which is a block here, saw a value"),
                      quote(name)),
            "write a + before the name to add it beside the other");
    }
    const auto unmet = std::ranges::find_if(instruction.conditions, [&](const Condition& condition) {
        return finder_.matching(namesakes, {&condition, 1}).empty();
    });
    const Condition& condition =
        unmet == instruction.conditions.end() ? instruction.conditions.front() : *unmet;
    std::string hint;
    if (unmet != instruction.conditions.end() && hints_left_-- > 0) {
        Nearest nearest(condition.value, 3);
        for (const NodeId id : namesakes.live) {
            if (tree_.is_block(id))
                finder_.for_each_value(id, condition.path,
                                       [&](std::string_view value) { nearest.offer(value); });
        }
        hint = nearest.hint();
        if (hint.empty())
            hint = formatted("none of them has the key {}; {}", quote(condition.written_path),
                             hint_for_name(namesakes.live.front(), condition.path.front()));
    }
    report(condition.offset,
           formatted("there is no {} block{}", quote(name), describe_conditions(instruction)), hint);
}

void Merger::log(NodeId block, NodeId entry, std::optional<std::string_view> before,
                 std::optional<std::string_view> after, const Instruction& instruction, bool missed) {
    parents_[entry] = block;
    steps_.push_back({entry, before, after, &patches_.back(), instruction.offset, missed});
}

std::vector<Edit> Merger::edits() const {
    Labels labels(tree_);
    for (const auto& [entry, removed] : set_again_) labels.alias(entry, removed);
    const std::function<std::string(NodeId)> address = [&](NodeId id) {
        return id == whole_file ? ""
                                : address_below(address(parents_.at(id)), labels.of(parents_.at(id), id));
    };
    std::vector<Edit> edits;
    edits.reserve(steps_.size());
    for (const Step& step : steps_) {
        edits.push_back({address(step.entry), std::optional<std::string>(step.before),
                         std::optional<std::string>(step.after), step.patch->source, step.offset,
                         step.missed});
    }
    return edits;
}

}  // namespace modweave::keyvalues
