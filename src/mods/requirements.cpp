#include "mods/requirements.hpp"

#include <set>

#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "mods/version.hpp"

namespace modweave {

namespace {

/// Who requires whom, by index. Folders that are not among the mods are left out.
struct Graph {
    explicit Graph(std::span<const Mod> mods) : needs(mods.size()), needed_by(mods.size()) {
        for (std::size_t i = 0; i < mods.size(); ++i) index[mods[i].folder] = i;
        for (std::size_t i = 0; i < mods.size(); ++i) {
            for (const Requirement& requirement : mods[i].ini.requirements) {
                const auto other = index.find(requirement.folder);
                if (other == index.end() || other->second == i) continue;
                needs[i].insert(other->second);
                needed_by[other->second].insert(i);
            }
        }
    }

    /// Among mods that all wait for another: the first of a ring of them.
    std::size_t first_of_a_cycle(std::size_t start) const {
        std::vector<std::size_t> trail = {start};
        std::set<std::size_t> seen;
        while (seen.insert(trail.back()).second) trail.push_back(*needs[trail.back()].begin());
        return *std::min_element(std::ranges::find(trail, trail.back()), trail.end());
    }

    NocaseMap<std::size_t> index;
    std::vector<std::set<std::size_t>> needs, needed_by;
};

/// Empty if the requirement is met.
std::string unmet(const Requirement& requirement, const Mod* other) {
    if (other == nullptr) return formatted("requires {}, which is missing", requirement.folder);
    if (!other->enabled) return formatted("requires {}, which is switched off", other->folder);
    if (!other->is_loaded()) return formatted("requires {}, which is off itself", other->folder);
    if (requirement.lowest_version.empty() ||
        std::is_gteq(compare_versions(other->ini.version, requirement.lowest_version)))
        return {};
    return formatted(
        "requires {} {} or newer, but {}", other->folder, requirement.lowest_version,
        other->ini.version.empty() ? "it states no version" : "its version is " + other->ini.version);
}

/// Gives whether that switched the mod off.
bool switch_off_if_unmet(Mod& mod, std::span<const Mod> mods, const Graph& graph, Diagnostics& diagnostics) {
    const auto switch_off = [&](std::size_t offset, std::string reason, std::string hint) {
        diagnostics.warning(*mod.ini.source, offset, formatted("{} is off: it {}", mod.folder, reason),
                            std::move(hint));
        mod.reason = std::move(reason);
        return true;
    };
    if (std::is_gt(compare_versions(mod.ini.requires_blse, blse_version))) {
        return switch_off(
            mod.ini.requires_blse_offset,
            formatted("requires BLSE {}, and Modweave stands in for {}", mod.ini.requires_blse, blse_version),
            {});
    }
    for (const Requirement& requirement : mod.ini.requirements) {
        const auto found = graph.index.find(requirement.folder);
        const Mod* other = found == graph.index.end() ? nullptr : &mods[found->second];
        std::string reason = other == &mod ? "" : unmet(requirement, other);
        if (reason.empty()) continue;
        Nearest nearest(requirement.folder);
        for (const Mod& any : other == nullptr ? mods : std::span<const Mod>()) {
            if (&any != &mod) nearest.offer(any.folder);
        }
        return switch_off(requirement.offset, std::move(reason), nearest.is_close() ? nearest.hint() : "");
    }
    return false;
}

void warn_of_order(const Mod& mod, std::span<const Mod> mods, const Graph& graph, Diagnostics& diagnostics) {
    for (const Requirement& requirement : mod.ini.requirements) {
        const Mod& other = mods[graph.index.at(requirement.folder)];
        if (&other == &mod)
            diagnostics.warning(*mod.ini.source, requirement.offset,
                                formatted("{} requires itself", mod.folder));
        if (&other <= &mod) continue;
        diagnostics.warning(
            *mod.ini.source, requirement.offset,
            formatted("{} requires {}, which comes later in the load order and so wins over it", mod.folder,
                      other.folder),
            formatted("move {} above {} in loadorder.txt", other.folder, mod.folder));
    }
}

}  // namespace

void order_new_mods(std::span<Mod> mods) {
    std::ranges::sort(mods, less_nocase, &Mod::folder);
    Graph graph(mods);
    std::set<std::size_t> ready;
    std::set<std::size_t> waiting;
    for (std::size_t i = 0; i < mods.size(); ++i) (graph.needs[i].empty() ? ready : waiting).insert(i);
    std::vector<Mod> ordered;
    while (ordered.size() < mods.size()) {
        const std::size_t next = ready.empty() ? graph.first_of_a_cycle(*waiting.begin()) : *ready.begin();
        ready.erase(next);
        waiting.erase(next);
        ordered.push_back(std::move(mods[next]));
        for (const std::size_t other : graph.needed_by[next]) {
            graph.needs[other].erase(next);
            if (graph.needs[other].empty() && waiting.erase(other) > 0) ready.insert(other);
        }
    }
    std::ranges::move(ordered, mods.begin());
}

void settle_requirements(std::span<Mod> mods, Diagnostics& diagnostics) {
    const Graph graph(mods);
    std::set<std::size_t> unsettled;
    for (std::size_t i = 0; i < mods.size(); ++i) unsettled.insert(i);
    while (!unsettled.empty()) {
        const std::size_t i = unsettled.extract(unsettled.begin()).value();
        if (mods[i].is_loaded() && switch_off_if_unmet(mods[i], mods, graph, diagnostics)) {
            unsettled.insert(graph.needed_by[i].begin(), graph.needed_by[i].end());
        }
    }
    std::size_t position = 0;
    for (Mod& mod : mods) {
        if (!mod.is_loaded()) continue;
        mod.position = ++position;
        warn_of_order(mod, mods, graph, diagnostics);
    }
}

}  // namespace modweave
