#include "view/convert.hpp"

#include "base/formatted.hpp"
#include "formats/whole_files.hpp"
#include "view/combining.hpp"

namespace modweave {

namespace {

struct Outcome {
    std::optional<Diff> diff;
    Diagnostics diagnostics;
};

Outcome diff_against_game(const View& view, const StoredFile& file, const NocaseSet<>& own_paths,
                          const NocaseMap<SourcePtr>& bases) {
    const std::string path = game_path(file.path).value_or("");
    const ViewEntry* entry = view.find(path);
    if (entry == nullptr || entry->game_file() == nullptr || !view.game().is_data(path) ||
        view.game().role_of(path).kind != Role::Kind::whole_file)
        return {};
    Outcome outcome;
    const auto keep_whole = [&](Diagnostic why) {
        why.severity = Severity::warning;
        why.message = formatted("{} stays a whole file: {}", path, why.message);
        outcome.diagnostics.add(std::move(why));
        return std::move(outcome);
    };
    if (own_paths.contains(view.game().patch_path(path)))
        return keep_whole({{}, file.name(), "the mod also has a patch for it"});
    FileVersion version = version_of(view, *entry, file);
    if (bases.contains(path)) version.base = bases.at(path);
    try {
        outcome.diff = diff_files(format_of(path), GameFile(version.base, view.codepage()),
                                  GameFile(version.file, view.codepage()));
    } catch (const Error& error) {
        return keep_whole(error.diagnostic());
    }
    if (outcome.diff->needs_modweave)
        outcome.diagnostics.add(
            {Severity::note, view.game().patch_path(path), std::string(needs_modweave_note)});
    return outcome;
}

}  // namespace

Converted convert_mod(const View& view, const Mod& mod, const Layers& made_for, OutputFolder& folder) {
    Walk walk{mod.path, Walk::Links::followed_inside};
    walk_folders(view.disk(), view.host().parallel, Disk::Detail::kinds, {&walk, 1});
    Converted converted;
    converted.diagnostics = walk.diagnostics;
    const auto layer = folder_layer(std::move(walk), mod.folder);
    NocaseSet<> own_paths;
    for (const StoredFile& file : layer->files) own_paths.insert(file.path);

    const KeptBases gathered = gather_bases(view, mod, made_for);
    const NocaseMap<SourcePtr> bases(gathered.files.begin(), gathered.files.end());

    std::vector<Outcome> outcomes(layer->files.size());
    view.host().parallel(outcomes.size(), [&](std::size_t i) {
        outcomes[i] = diff_against_game(view, layer->files[i], own_paths, bases);
    });
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        const StoredFile& file = layer->files[i];
        converted.diagnostics.add(outcomes[i].diagnostics);
        if (!outcomes[i].diff) {
            folder.copy(converted.copied.emplace_back(file.path), file);
        } else if (outcomes[i].diff->patch.empty()) {
            converted.unchanged.push_back(file.path);
        } else {
            const std::string& path =
                converted.patches.emplace_back(view.game().patch_path(view.get(file.path).path));
            folder.write(path, Slices(Bytes(std::move(outcomes[i].diff->patch))));
        }
    }
    return converted;
}

}  // namespace modweave
