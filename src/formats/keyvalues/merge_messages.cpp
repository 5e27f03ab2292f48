// What a merge's author is told when an entry finds no target, or probably not the one that was meant.

#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "formats/keyvalues/addresses.hpp"
#include "formats/keyvalues/merge.hpp"

namespace modweave::keyvalues {

namespace {

std::string describe_conditions(const Instruction& instruction) {
    std::vector<std::string> parts;
    for (const Condition& condition : instruction.conditions) {
        parts.push_back(quote(formatted("{}={}", condition.written_path, condition.value)));
    }
    return parts.empty() ? "" : " with " + join(parts, " and ");
}

}  // namespace

void Merger::warn_of_new_root(const Instruction& instruction) {
    if (!finder_.named(whole_file, "WeaponData").live.empty()) {
        return diagnostics_->warning(
            patch(), instruction.offset,
            "this adds a second top-level block to an item file, and the game reads only the first",
            "put the changes inside WeaponData { ... }");
    }
    if (instruction.action == Instruction::Action::add || has_several_roots_) return;
    const std::vector<NodeId> roots = tree_.children(whole_file);
    has_several_roots_ = roots.size() > 1;
    if (roots.size() != 1 || !tree_.is_block(roots.front())) return;
    const std::string_view name = unquoted(instruction.key_token);
    const std::string_view root = tree_.key(roots.front());
    Nearest nearest(name);
    nearest.offer(root);
    const bool belongs_inside = tree_.find(roots.front(), name).has_value();
    if (!belongs_inside && (!nearest.is_close() || name.size() < 4)) return;
    diagnostics_->warning(patch(), instruction.offset,
                          formatted("this adds a new top-level block beside {}", quote(root)),
                          belongs_inside ? formatted("put it inside {} {{ ... }}", root) : nearest.hint());
}

void Merger::warn_of_forgotten_plus(NodeId target, const Instruction& instruction) {
    if (!instruction.conditions.empty() || instruction.position > 0) return;
    const auto identity = identity_of(tree_, target);
    if (!identity || !identity->within.empty()) return;
    for (const Instruction& child : instruction.children) {
        if (child.action != Instruction::Action::merge || child.is_block() ||
            !equal_nocase(unquoted(child.key_token), identity->key) ||
            equal_nocase(trim(unquoted(child.value_token)), identity->value))
            continue;
        const std::string_view name = tree_.key(target);
        diagnostics_->warning(
            patch(), child.offset,
            formatted("this overwrites the first {} block, the one with {}", quote(name),
                      quote(identity->condition())),
            formatted("to add a new one, write +{}; to say which one to change, use @match", name));
    }
}

void Merger::report_removed(NodeId target, const Instruction& instruction) {
    diagnostics_->error(patch(), instruction.conditions.front().offset,
                        formatted("the {} block{} is gone: {} removed it", quote(tree_.key(target)),
                                  describe_conditions(instruction), removed_by_.at(target)->name()));
}

void Merger::warn_of_shifted_target(NodeId block, const Namesakes& namesakes, NodeId target,
                                    const Instruction& instruction) {
    if (namesakes.removed.empty() || !instruction.is_block() || !instruction.conditions.empty() ||
        instruction.position > 0)
        return;
    const NodeId removed = namesakes.removed.front();
    const Source& remover = *removed_by_.at(removed);
    if (remover.mod() == patch().mod() || !tree_.precedes(removed, target) || tree_.is_added(target)) return;
    log(block, removed, std::nullopt, whole_block, instruction, true);
    diagnostics_->warning(patch(), instruction.offset,
                          formatted("{} has removed the first {} block, so this changes the next",
                                    remover.name(), quote(tree_.key(target))),
                          "say which one you mean with @match");
}

void Merger::warn_of_padded_name(NodeId block, const Instruction& instruction) {
    const std::string_view name = unquoted(instruction.key_token);
    const std::string_view bare = name.substr(0, name.find_last_not_of(" \t\xC2\xA0") + 1);
    if (trim(bare) == name || finder_.named(block, trim(bare)).live.empty()) return;
    diagnostics_->warning(patch(), instruction.offset,
                          formatted("this adds a new name beside {}", quote(trim(bare))),
                          "delete the space inside its quotes");
}

bool Merger::report_renamed(Namesakes& namesakes, const Instruction& instruction) {
    if (instruction.conditions.empty() || searches_left_-- <= 0) return false;
    for (const Condition& condition : instruction.conditions) {
        std::vector<Condition> others = instruction.conditions;
        others.erase(others.begin() + (&condition - instruction.conditions.data()));
        std::vector<NodeId> candidates =
            others.empty() ? namesakes.live : finder_.matching(namesakes, others);
        std::ranges::sort(candidates);
        const auto took_the_value = [&](const Step& step) {
            if (step.missed || !step.before || !step.after ||
                !equal_nocase(trim(*step.before), condition.value) ||
                step.patch->source->mod() == patch().mod())
                return false;
            NodeId at = step.entry;
            for (auto name = condition.path.rbegin(); name != condition.path.rend(); ++name) {
                if (at == whole_file || !tree_.is_named(at, *name)) return false;
                at = parents_.at(at);
            }
            return std::ranges::binary_search(candidates, at) &&
                   !equal_nocase(trim(tree_.value(step.entry)), condition.value);
        };
        const auto found = std::ranges::find_if(steps_, took_the_value);
        if (found == steps_.end()) continue;
        const Step step = *found;
        log(parents_.at(step.entry), step.entry, std::nullopt, condition.value, instruction, true);
        diagnostics_->error(
            patch(), condition.offset,
            formatted("there is no {} block{} any more: {} changed that to {}",
                      quote(unquoted(instruction.key_token)), describe_conditions(instruction),
                      step.patch->source->name(), quote(*step.after)),
            "load this mod before that one");
        return true;
    }
    return false;
}

std::string Merger::hint_for_name(NodeId block, std::string_view name) {
    Nearest nearest(name);
    if (hints_left_-- > 0) tree_.for_each_child(block, [&](NodeId id) { nearest.offer(tree_.key(id)); });
    return nearest.hint();
}

void Merger::report_no_target(NodeId block, Namesakes& namesakes, const Instruction& instruction) {
    const std::string_view name = unquoted(instruction.key_token);
    const bool is_picked = !instruction.conditions.empty() || instruction.position > 0;
    const bool removes = instruction.action == Instruction::Action::remove;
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

}  // namespace modweave::keyvalues
