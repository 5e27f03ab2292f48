#include "manage/ordering.hpp"

#include "base/formatted.hpp"
#include "manage/sorting.hpp"

namespace modweave::manage {

namespace {

Step place_mod(OrderEdit& order, const std::string& name, Destination::Side side, const std::string& other) {
    const bool is_before = side == Destination::Side::before;
    if (is_before) {
        order.place_before(name, other);
    } else {
        order.place_after(name, other);
    }
    return {{"move", "Moved"}, name, formatted("{} {}", is_before ? "before" : "after", other)};
}

void sort_order(const ModList& mods, OrderEdit& order, Outcome& outcome) {
    std::vector<const Mod*> loaded;
    std::vector<std::vector<std::size_t>> needs;
    for (const Mod& mod : mods.all()) {
        if (!mod.is_loaded()) continue;
        loaded.push_back(&mod);
        auto& own = needs.emplace_back();
        for (const Requirement& requirement : mod.ini.requirements)
            own.push_back(mods.get(requirement.folder).position - 1);
    }
    const Sorted sorted = sort_with_fewest_moves(std::move(needs));
    for (const auto& cycle : sorted.cycles) {
        std::vector<std::string_view> names;
        names.reserve(cycle.size());
        for (const std::size_t i : cycle) names.push_back(loaded[i]->folder);
        outcome.diagnostics.add(
            {Severity::warning,
             {},
             "these mods require each other in a cycle, so no order suits them all: " + join(names, ", "),
             "they all load; put the one that should win last"});
    }
    const auto first_to_stay =
        std::ranges::find_if(sorted.order, [&](std::size_t i) { return !sorted.is_moved[i]; });
    for (auto at = sorted.order.begin(); at != sorted.order.end(); ++at) {
        if (!sorted.is_moved[*at]) continue;
        const bool goes_on_top = at < first_to_stay;
        outcome.steps.push_back(place_mod(order, loaded[*at]->folder,
                                          goes_on_top ? Destination::Side::before : Destination::Side::after,
                                          loaded[goes_on_top ? *first_to_stay : at[-1]]->folder));
    }
}

}  // namespace

Outcome change_order(Workspace& workspace, const Manner& manner,
                     const std::function<void(const ModList&, OrderEdit&, Outcome&)>& edit,
                     const std::function<void()>& before_saving) {
    Change change(workspace, manner);
    OrderEdit order(workspace.mods());
    edit(workspace.mods(), order, change.outcome);
    if (change.outcome.steps.empty()) return change.finish();

    const auto is_about_order = [](const Diagnostic& said) {
        return said.message.find("comes later") != npos;
    };
    NocaseSet<std::string> known;
    for (const Diagnostic& said : workspace.mods().diagnostics().all()) known.insert(said.message);
    change.try_out(std::nullopt, order.result());
    for (const Diagnostic& said : workspace.mods().diagnostics().all()) {
        if (is_about_order(said) && !known.contains(said.message)) change.outcome.diagnostics.add(said);
    }
    if (!manner.dry_run) {
        if (before_saving) before_saving();
        order.save(workspace.host().disk);
    }
    return change.finish();
}

Outcome set_enabled(Workspace& workspace, std::span<const std::string> names, bool enabled,
                    const Manner& manner) {
    return change_order(workspace, manner, [&](const ModList& mods, OrderEdit& order, Outcome& outcome) {
        NocaseSet<> seen;
        for (const std::string& name : names) {
            const Mod& mod = mods.get(name);
            if (mod.enabled == enabled || !seen.insert(name).second) continue;
            order.set_enabled(mod.folder, enabled);
            outcome.steps.push_back(
                {enabled ? Verb{"enable", "Enabled"} : Verb{"disable", "Disabled"}, mod.folder});
        }
    });
}

Outcome move(Workspace& workspace, std::string_view name, const Destination& destination,
             const Manner& manner) {
    return change_order(workspace, manner, [&](const ModList& mods, OrderEdit& order, Outcome& outcome) {
        const Mod& mod = mods.get(name);
        const bool is_before = destination.side == Destination::Side::before;
        const Mod& end = is_before ? mods.all().front() : mods.all().back();
        const Mod& other = destination.other.empty() ? end : mods.get(destination.other);
        if (&other != &mod && &other - &mod != (is_before ? 1 : -1))
            outcome.steps.push_back(place_mod(order, mod.folder, destination.side, other.folder));
    });
}

Outcome set_combining(Workspace& workspace, std::span<const std::string> names,
                      const Workspace::CombineChoice& choice, const Manner& manner) {
    Change change(workspace, manner);
    change.try_out(std::nullopt, nullptr);
    change.outcome.diagnostics.add(
        workspace.set_combining(names, {choice.on, choice.against, manner.dry_run}));
    change.outcome.steps.push_back(
        {choice.on ? Verb{"combine", "Combined"} : Verb{"stop combining", "Stopped combining"},
         names.size() > 5 ? counted(names.size(), "mod") : join(names, ", ")});
    return change.finish();
}

Outcome sort(Workspace& workspace, const Manner& manner) {
    return change_order(workspace, manner, sort_order);
}

}  // namespace modweave::manage
