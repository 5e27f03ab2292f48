#include "manage/change.hpp"

#include "base/formatted.hpp"
#include "manage/save_guard.hpp"

namespace modweave::manage {

namespace {

void report_side_effects(const ModList& before, const ModList& after, Outcome& outcome) {
    NocaseSet<> meant;
    for (const Step& step : outcome.steps) meant.insert(step.name);
    for (const Mod& mod : after.all()) {
        const Mod* old = before.find(mod.folder);
        const bool was_loaded = old != nullptr && old->is_loaded();
        if (mod.enabled && !mod.is_loaded() && (was_loaded || meant.contains(mod.folder))) {
            outcome.diagnostics.add(
                {Severity::warning, {}, formatted("{} is off: {}", mod.folder, mod.reason), {}, mod.folder});
        } else if (mod.is_loaded() && !was_loaded && old != nullptr && old->enabled &&
                   !meant.contains(mod.folder)) {
            outcome.diagnostics.add({Severity::note,
                                     {},
                                     formatted("{} now has what it requires, and is on", mod.folder),
                                     {},
                                     mod.folder});
        }
    }
}

}  // namespace

std::size_t Manner::require_answer(const Question& question) const {
    if (const auto given = answer(question)) return *given;
    throw Declined(question);
}

std::string Step::sentence(bool dry_run) const {
    return formatted("{}{} {}{}{}.", dry_run ? "Would " : "", dry_run ? verb.present : verb.past, name,
                     detail.empty() ? "" : " ", detail);
}

Change::Change(Workspace& workspace, const Manner& manner) : workspace_(workspace), manner_(manner) {
    if (!manner.dry_run) workspace.lock();
}

Change::~Change() {
    workspace_.try_mod(std::nullopt);
    workspace_.refresh();
    workspace_.unlock();
}

void Change::try_out(std::optional<Mod> mod, const SourcePtr& order) {
    if (workspace_.kind().applies_at_once && !manner_.dry_run) {
        const DeployReport pending = workspace_.apply({.dry_run = true});
        was_reverted_ = !pending.was_applied && !pending.changes.empty();
    }
    const ModList before = workspace_.mods();
    workspace_.try_mod(std::move(mod), order);
    const ModList& after = workspace_.mods();
    report_side_effects(before, after, outcome);
    guard_saves(workspace_, before, after, manner_, outcome.diagnostics);
}

Outcome Change::finish(bool applies_anyway) {
    workspace_.try_mod(std::nullopt);
    workspace_.refresh();
    if (workspace_.kind().applies_at_once && !manner_.dry_run && !outcome.steps.empty() &&
        (applies_anyway || !was_reverted_)) {
        outcome.applied = workspace_.apply({.progress = manner_.progress});
    }
    return std::move(outcome);
}

}  // namespace modweave::manage
