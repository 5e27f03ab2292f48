#include "extender/served_files.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "games/bloodlines/extender_files.hpp"
#include "games/bloodlines/roles.hpp"
#include "view/builder.hpp"
#include "view/combining.hpp"

namespace modweave::extender {

ServedFiles::ServedFiles(Extender& extender, std::string cache_folder, bool hides_applied)
    : extender_(extender),
      view_(extender.view),
      lock_(extender.files.view_lock),
      cache_folder_(std::move(cache_folder)),
      hides_applied_(hides_applied) {
    try {
        remove_tree(view_.disk(), cache_folder_);
    } catch (const DiskError&) {
        // No file there is used before it has been written again.
    }
}

bool ServedFiles::is_patched_at_level_start(const ViewEntry& entry) const {
    return bloodlines::is_map(entry.path) && entry.filters.empty() &&
           !wants_combining(view_, entry, entry.mod_files()) &&
           entry.winner->layer->kind == Layer::Kind::folder;
}

std::string ServedFiles::file_for(std::string_view game_path, Access access) {
    std::unique_lock reading(lock_, std::defer_lock);
    if (!extender_.files.is_main_thread()) reading.lock();
    const ViewEntry* entry = view_.find(game_path);
    if (entry == nullptr || !entry->is_modded() || !bloodlines::is_open_to_mods(game_path)) return {};
    const StoredFile& winner = *entry->winner;
    if (winner.layer->kind == Layer::Kind::folder &&
        (is_plain_copy(view_, *entry) || is_patched_at_level_start(*entry)))
        return winner.mod().empty() && !hides_applied_ ? "" : winner.name();
    return built_file(*entry, access);
}

std::uint64_t ServedFiles::stamp_of(const ViewEntry& entry) const {
    std::uint64_t stamp = extender_.files.revision();
    // The Unofficial Patch's scripts rewrite some of the game's files while it runs.
    if (const StoredFile* own = entry.game_file();
        own != nullptr && own->layer->kind == Layer::Kind::folder) {
        const FileInfo now = view_.disk().stat(own->name()).value_or(FileInfo{});
        stamp = hash_numbers({stamp, now.size, static_cast<std::uint64_t>(now.modified)});
    }
    return stamp;
}

std::string ServedFiles::built_file(const ViewEntry& entry, Access access) {
    const bool runs_scripts = extender_.files.is_main_thread() && !entry.filters.empty() &&
                              entry.filters.back()->stage >= Filter::Stage::scripts;
    const std::uint64_t inputs = stamp_of(entry);
    bool is_first = true;
    {
        const std::scoped_lock looking(lock_);
        const auto known = cached_.find(entry.path);
        is_first = known == cached_.end();
        if (!is_first && known->second.inputs == inputs && !(runs_scripts && access == Access::open))
            return known->second.file;
    }
    const bool finds_conflicts = is_first && !entry.patches.empty() && entry.has_several_mods();
    const Built built = build(view_, entry, finds_conflicts ? History::kept : History::dropped);
    const std::scoped_lock storing(lock_);
    report_once(built.diagnostics);
    report_conflicts(clashes_among(entry.path, built.edits));
    return store(entry, built.bytes.joined(), inputs);
}

std::string ServedFiles::store(const ViewEntry& entry, const Bytes& bytes, std::uint64_t inputs) {
    const std::uint64_t content = hash_bytes(bytes.view());
    const auto known = cached_.find(entry.path);
    std::string file = known != cached_.end() ? known->second.file : join_path(cache_folder_, entry.path);
    if (known == cached_.end() || known->second.content != content) {
        make_folders(view_.disk(), std::string(parent_path(file)));
        try {
            replace_file(view_.disk(), file, Slices(bytes), false);
        } catch (const DiskError&) {
            // The game may still have the earlier one open.
            file = formatted("{}/{}.{}", cache_folder_, entry.path, ++spare_names_);
            replace_file(view_.disk(), file, Slices(bytes), false);
        }
    }
    cached_[std::string(entry.path)] = {file, inputs, content};
    return file;
}

void ServedFiles::report_once(const Diagnostics& diagnostics) {
    for (const Diagnostic& message : diagnostics.all()) {
        if (message.severity == Severity::note || reported_.insert(hash_bytes(render(message))).second)
            extender_.game.report(message);
    }
}

void ServedFiles::report_conflicts(const std::vector<Conflict>& conflicts) {
    for (const Conflict& conflict : conflicts) {
        if (reported_.insert(hash_bytes(conflict.line())).second)
            extender_.game.report({Severity::note, "mods", "conflict: " + conflict.line()});
    }
}

void ServedFiles::report_file_conflicts() {
    const std::scoped_lock reporting(lock_);
    for (const ViewEntry* entry : view_.select(&ViewEntry::has_several_mods)) {
        Conflict conflict{std::string(entry->path)};
        for (const StoredFile* file : entry->mod_files()) conflict.mods.push_back(file->mod());
        if (conflict.mods.size() > 1 && !wants_combining(view_, *entry, entry->mod_files()) &&
            !have_same_bytes(view_.disk(), entry->mod_files()))
            report_conflicts({conflict});
    }
}

void ServedFiles::index_folders() {
    if (std::exchange(indexed_revision_, extender_.files.paths_revision()) ==
        extender_.files.paths_revision())
        return;
    folders_.clear();
    for (const ViewEntry& entry : view_.entries()) {
        if (entry.game_file() != nullptr) continue;
        for (std::string_view path = entry.path; !path.empty(); path = parent_path(path)) {
            std::vector<std::string_view>& siblings = folders_[parent_path(path)];
            siblings.push_back(path);
            if (siblings.size() > 1) break;
        }
    }
}

std::vector<ServedFiles::Name> ServedFiles::added_to(std::string_view folder) {
    const std::scoped_lock reading(lock_);
    index_folders();
    std::vector<Name> names;
    if (!folders_.contains(folder)) return names;
    for (const std::string_view path : folders_.at(folder))
        names.push_back({std::string(file_name(path)), folders_.contains(path)});
    return names;
}

bool ServedFiles::is_mods_folder(std::string_view path) {
    const std::scoped_lock reading(lock_);
    index_folders();
    return !path.empty() && folders_.contains(path);
}

std::vector<std::string> ServedFiles::build_merged_modules() {
    const auto modules = view_.select([](const ViewEntry& entry) { return is_within(entry.path, "python"); });
    // Python takes all of a package from the one folder in which it finds it.
    const auto unit_of = [&](std::string_view path) {
        const std::string_view folder = path.substr(0, path.find('/', path.find('/') + 1));
        return view_.find(join_path(folder, "__init__.py")) != nullptr ? folder : path;
    };
    NocaseSet<> merged;
    for (const ViewEntry* module : modules) {
        if (!module->patches.empty()) merged.insert(unit_of(module->path));
    }
    std::vector<std::string_view> paths;
    for (const ViewEntry* module : modules) {
        if (!merged.contains(unit_of(module->path))) continue;
        built_file(*module, Access::open);
        paths.push_back(module->path);
    }
    return bloodlines::module_folders(cache_folder_, paths);
}

std::optional<std::string> ServedFiles::level_entities(const std::string& map, std::string_view text) {
    const SourcePtr stock = make_source(map + ".ent", std::string(text));
    SourcePtr entities = stock;
    Diagnostics diagnostics;
    std::vector<Edit> edits;
    const ViewEntry* entry = view_.find(formatted("maps/{}.bsp", map));
    if (entry != nullptr && !entry->patches.empty() && is_patched_at_level_start(*entry)) {
        const auto patched_by = [&](std::span<const PatchFile> patches, Diagnostics& faults) {
            Patcher patcher(format_of(entry->path), GameFile(stock, view_.codepage()),
                            entry->has_several_mods() ? History::kept : History::dropped);
            for (const PatchFile& patch : patches)
                patcher.apply(patch.kind, patch.file->read(view_.disk()), faults);
            edits = patcher.edits();
            return with_text(*stock, patcher.write().joined());
        };
        entities = patched_by(entry->patches, diagnostics);
        if (!fatal_fault_in(entities, stock).empty()) {
            std::vector<PatchFile> harmless;
            Diagnostics told_already;
            for (const PatchFile& patch : entry->patches) {
                harmless.push_back(patch);
                const std::string fault = fatal_fault_in(patched_by(harmless, told_already), stock);
                if (fault.empty()) continue;
                harmless.pop_back();
                diagnostics.add({Severity::error,
                                 patch.file->name(),
                                 "this patch is left out: " + fault,
                                 {},
                                 patch.file->mod()});
            }
            entities = patched_by(harmless, told_already);
        }
    }
    const std::string path = entry != nullptr ? std::string(entry->path) : "";
    entities = extender_.files.filter_map(lower(map), entities, diagnostics);
    const std::scoped_lock reporting(lock_);
    report_once(diagnostics);
    report_conflicts(clashes_among(path, edits));
    return entities->text() == text ? std::nullopt : std::optional(std::string(entities->text()));
}

}  // namespace modweave::extender
