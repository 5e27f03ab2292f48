#include "manage/comparison.hpp"

#include "base/formatted.hpp"
#include "view/combining.hpp"
#include "view/history.hpp"

namespace modweave::manage {

namespace {

std::vector<std::string> mods_with_a_say(const View& view, const ViewEntry& entry, const Built& built) {
    std::vector<std::string> mods;
    NocaseSet<> seen;
    const auto add = [&](const std::string& mod) {
        if (seen.insert(mod).second) mods.push_back(mod);
    };
    for (const StoredFile* file : built.mod_files) add(file->mod());
    for (const PatchFile& patch : entry.patches) add(patch.file->mod());
    std::ranges::sort(mods, {}, [&](const std::string& mod) { return view.mods().get(mod).position; });
    // The player's own edits come under a name that is no mod's.
    for (const Edit& edit : built.edits) add(edit.source->mod());
    return mods;
}

/// `whole` are the files that simply replace each other. Such a file has a say in every value, even one that
/// it leaves as the file before it had it.
ComparedValue compare_value(const ModList& mods, const ValueHistory& history, ModFiles whole,
                            const NocaseMap<std::size_t>& columns) {
    ComparedValue value{history.address, history.origin ? history.origin->after : std::nullopt,
                        history.outcome};
    if (!history.origin && !history.steps.empty() && history.steps.front().address == history.address)
        value.stock = history.steps.front().before;
    const auto place_of = [&](const Edit& step) {
        std::string_view file = step.source->name();
        const Mod* mod = mods.find(step.source->mod());
        if (mod != nullptr && is_within(file, mod->path)) file.remove_prefix(mod->path.size() + 1);
        return formatted("{}, line {}", file, step.source->position(step.offset).line);
    };
    auto step = history.steps.begin();
    std::optional<std::string> inherited = value.stock;
    for (const StoredFile* file : whole) {
        std::string place = file->path;
        for (; step != history.steps.end() && step->source->name() == file->name(); ++step) {
            inherited = step->after;
            if (inherited) place = place_of(*step);
        }
        value.says[columns.at(file->mod())] = {inherited, place,
                                               inherited != value.stock && inherited != value.outcome};
        if (inherited == value.outcome) value.winner = columns.at(file->mod());
    }
    for (; step != history.steps.end(); ++step) {
        const std::size_t column = columns.at(step->source->mod());
        const bool is_mere_lack = !step->after && !step->held_back.empty();
        const bool is_overruled =
            !has_effect(*step) || std::any_of(step + 1, history.steps.end(), has_effect);
        value.says[column] = {step->after, place_of(*step),
                              is_overruled && step->after != value.outcome && !is_mere_lack};
        if (has_effect(*step)) value.winner = column;
    }
    return value;
}

void mark_what_combining_saves(const View& view, const ViewEntry& entry, ModFiles files,
                               Comparison& comparison) {
    const Combination combination = combine_mod_files(view, entry, files);
    comparison.fallback = combination.fallback;
    if (!combination.fallback.empty()) return;
    tsl::robin_map<std::string_view, const Edit*> standing;
    for (const Edit* edit : edits_that_stand(combination.edits)) {
        standing[edit->address] = edit;
        // A dialogue row is one value, though combining tells its two parts apart.
        if (edit->address.starts_with("line ")) standing.emplace(parent_path(edit->address), edit);
    }
    for (ComparedValue& value : comparison.values) {
        const auto edit = standing.find(value.address);
        value.combining_would_save = value.is_contested() && edit != standing.end() &&
                                     edit->second->after != value.outcome &&
                                     edit->second->source->mod() != files.back()->mod();
    }
}

}  // namespace

bool ComparedValue::is_contested() const {
    return std::ranges::any_of(says, [](const auto& say) { return say.second.is_lost; });
}

Comparison compare(const View& view, const ViewEntry& entry) {
    const FileHistory history = history_of(view, entry, {});
    const Built& built = history.built;
    Comparison comparison{mods_with_a_say(view, entry, built), {}, built.fallback};
    NocaseMap<std::size_t> columns;
    for (const std::string& mod : comparison.mods) columns.emplace(mod, columns.size());
    const ModFiles files = built.mod_files;
    const ModFiles whole = files.first(files.size() - (built.combined_edits > 0 ? built.combined : 0));
    for (const ValueHistory& value : history.values)
        comparison.values.push_back(compare_value(view.mods(), value, whole, columns));
    if (files.size() > std::max<std::size_t>(built.combined, 1) && entry.game_file() != nullptr &&
        view.game().is_data(entry.path))
        mark_what_combining_saves(view, entry, files, comparison);
    std::stable_partition(comparison.values.begin(), comparison.values.end(),
                          std::mem_fn(&ComparedValue::is_contested));
    return comparison;
}

}  // namespace modweave::manage
