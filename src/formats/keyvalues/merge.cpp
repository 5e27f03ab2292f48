#include "formats/keyvalues/merge.hpp"

#include <utility>

#include "base/formatted.hpp"
#include "base/lines.hpp"
#include "formats/keyvalues/addresses.hpp"

namespace modweave::keyvalues {

namespace {

using Action = Instruction::Action;

/// A value of several lines has whatever endings the editor gave the merge. Only in a merge that mixes them,
/// as `diff` may write one, are they meant.
SourcePtr with_endings_of(std::string_view target, const SourcePtr& patch) {
    const std::string_view text = patch->text();
    const std::string_view own = line_ending_near(text, 0);
    const std::string_view wanted = line_ending_near(target, 0);
    if (own == wanted || with_line_endings(text, own) != text) return patch;
    return with_text(*patch, Bytes(with_line_endings(text, wanted)));
}

}  // namespace

void Merger::apply(const SourcePtr& written, Diagnostics& diagnostics) {
    const SourcePtr patch = with_endings_of(tree_.source()->text(), written);
    diagnostics_ = &diagnostics;
    if (const Token first = Tokens(patch->text()).next(); !first.empty() && tree_.layout().is_other_text()) {
        return diagnostics.error(
            *patch, first.begin,
            formatted("{} has no blocks, so it is not KeyValues and takes no merge", tree_.source()->name()),
            "to add lines to it, end this file's name with .append or .prepend");
    }
    patches_.push_back({patch, parse_patch(*patch, diagnostics)});
    for (const Instruction& instruction : patches_.back().instructions) run(whole_file, instruction);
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
    if (target && !tree_.is_removed(*target)) {
        warn_of_shifted_target(block, namesakes, *target, instruction);
        return merge_into(block, namesakes, *target, instruction);
    }
    if (instruction.conditions.empty() && instruction.position == 0 && namesakes.live.empty()) {
        warn_of_padded_name(block, instruction);
        return add(block, namesakes, instruction, target);
    }
    if (!target && report_renamed(namesakes, instruction)) return;
    if (!target || instruction.conditions.empty()) return report_no_target(block, namesakes, instruction);
    log(block, *target, std::nullopt, whole_block, instruction, true);
    report_removed(*target, instruction);
}

void Merger::merge_into(NodeId block, Namesakes& namesakes, NodeId target, const Instruction& instruction) {
    if (!instruction.is_block()) {
        log(block, target, tree_.value(target), unquoted(instruction.value_token), instruction);
        return tree_.set_value(target, instruction.value_token);
    }
    parents_[target] = block;
    if (namesakes.live.size() > 1) warn_of_forgotten_plus(target, instruction);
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
    if (doomed.empty() && !already_gone && !report_renamed(namesakes, instruction))
        report_no_target(block, namesakes, instruction);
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
    if (block == whole_file) warn_of_new_root(instruction);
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
