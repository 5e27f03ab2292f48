#include "view/check.hpp"

#include "formats/whole_files.hpp"
#include "view/history.hpp"

namespace modweave {

namespace {

void report_damage(const View& view, const ViewEntry& entry, Diagnostics& diagnostics) {
    const auto read = [&](const StoredFile* file) {
        return file != nullptr ? std::optional(GameFile(file->read(view.disk()), view.codepage()))
                               : std::nullopt;
    };
    for (const StoredFile* file : entry.mod_files()) {
        try {
            report_new_damage(
                format_of(entry.path), *read(file), [&] { return read(entry.game_file()); }, diagnostics);
        } catch (const Error& error) {
            diagnostics.add(error.diagnostic());
        }
    }
}

Diagnostics check_file(const View& view, const ViewEntry& entry, const FileCheck& game_check) {
    const Built built = build(view, entry, game_check ? History::kept : History::dropped);
    Diagnostics diagnostics = built.diagnostics;
    if (!built.fallback.empty()) diagnostics.add(fallback_note(entry, built));
    if (!view.game().is_data(entry.path)) return diagnostics;
    report_damage(view, entry, diagnostics);
    if (game_check) game_check(entry, built, diagnostics);
    return diagnostics;
}

}  // namespace

Diagnostics check(const View& view, const Mod* only) {
    Diagnostics all;
    for (Diagnostic diagnostic : view.mods().diagnostics().all()) {
        // To a player a mod that is off is news; to its author it is a fault.
        const Mod* mod = view.mods().find(diagnostic.mod);
        if (mod != nullptr && !mod->is_loaded() && diagnostic.message.ends_with(mod->reason))
            diagnostic.severity = Severity::error;
        all.add(std::move(diagnostic));
    }
    all.add(view.diagnostics());

    const FileCheck game_check = view.game().start_check(view, all);
    const auto entries = view.select([&](const ViewEntry& entry) {
        if (!entry.is_modded() ||
            (entry.patches.empty() && entry.filters.empty() && !view.game().is_data(entry.path)))
            return false;
        const auto is_chosen = [&](const StoredFile* file) { return file->mod() == only->folder; };
        return only == nullptr || std::ranges::any_of(entry.patches, is_chosen, &PatchFile::file) ||
               std::ranges::any_of(entry.mod_files(), is_chosen) ||
               std::ranges::count(entry.filters, only->folder, &Filter::mod) > 0;
    });
    std::vector<Diagnostics> parts(entries.size());
    view.host().parallel(entries.size(),
                         [&](std::size_t i) { parts[i] = check_file(view, *entries[i], game_check); });
    for (const Diagnostics& part : parts) all.add(part);
    if (only == nullptr) return all;

    Diagnostics own;
    if (!only->enabled)
        own.add({Severity::warning,
                 only->path,
                 "the mod is switched off, so its files were not checked",
                 {},
                 only->folder});
    for (const Diagnostic& diagnostic : all.all()) {
        if (diagnostic.mod == only->folder) own.add(diagnostic);
    }
    return own;
}

std::uint64_t stamp_of_mods(const View& view) {
    std::uint64_t stamp = hash_bytes(view.mods().load_order().text().text());
    for (const Mod& mod : view.mods().all()) {
        stamp = hash_numbers({stamp, hash_bytes(mod.folder), hash_bytes(mod.reason),
                              static_cast<std::uint64_t>(view.settings().combining(mod.folder))});
    }
    for (const Layers* layers : {&view.game_layers(), &view.mod_layers()}) {
        for (const auto& layer : *layers) {
            for (const StoredFile& file : layer->files) stamp = hash_numbers({stamp, file.stamp()});
        }
    }
    return stamp;
}

}  // namespace modweave
