#include "view/indexer.hpp"

#include <utility>

#include "base/formatted.hpp"

namespace modweave {

namespace {

/// The game's priority among packs, lowest first: 1xx under 0xx, and otherwise by name.
bool pack_yields_to(const StoredFile* a, const StoredFile* b) {
    const bool a_is_low = starts_with_nocase(a->path, "pack1");
    return a_is_low != starts_with_nocase(b->path, "pack1") ? a_is_low : less_nocase(a->path, b->path);
}

}  // namespace

void Indexer::index(Disk::Detail detail) {
    view_.game_layers_ = view_.game().layers(view_.host(), detail, view_.diagnostics_);
    walk_mods(detail);
    std::size_t count = 0;
    for (const Layers* layers : {&view_.game_layers_, &view_.mod_layers_}) {
        for (const auto& layer : *layers) count += layer->files.size();
    }
    reserve_tightly(view_.by_path_, count);
    for (const auto& layer : view_.game_layers_) add_game_layer(*layer);
    for (const auto& layer : view_.mod_layers_) add_mod_layer(*layer);
    add_mod_packs();
    for (const WaitingPatch& patch : patches_) add_patch(patch);
}

void Indexer::walk_mods(Disk::Detail detail) {
    std::vector<const Mod*> mods;
    std::vector<Walk> walks;
    for (const Mod& mod : view_.mods().all()) {
        if (!mod.is_loaded()) continue;
        mods.push_back(&mod);
        walks.push_back({mod.path, Walk::Links::followed_inside, [this](std::string_view path) {
                             return !is_litter(path) && view_.game().enters_mod_folder(path);
                         }});
    }
    walk_folders(view_.disk(), view_.host().parallel, detail, walks);
    for (std::size_t i = 0; i < walks.size(); ++i) {
        for (Diagnostic diagnostic : walks[i].diagnostics.all()) {
            diagnostic.mod = mods[i]->folder;
            view_.diagnostics_.add(std::move(diagnostic));
        }
        std::erase_if(walks[i].files, [&](const FoundFile& file) {
            return is_litter(file.path) ||
                   (mods[i]->patches_only && view_.game().role_of(file.path).kind == Role::Kind::whole_file);
        });
        view_.mod_layers_.push_back(folder_layer(std::move(walks[i]), mods[i]->folder));
    }
}

ViewEntry& Indexer::entry_for(const StoredFile& file, std::string_view path) {
    const std::size_t hash = hash_nocase(path);
    if (const auto known = view_.by_path_.find(path, hash); known != view_.by_path_.end())
        return *known->second;
    const std::string_view folder = spellings_.spell_folder(parent_path(path));
    const bool is_as_stored = path.data() == file.path.data() && path.starts_with(folder);
    ViewEntry& entry = view_.entries_.emplace_back();
    entry.path = is_as_stored ? path : view_.respelled_.emplace_back(join_path(folder, file_name(path)));
    view_.by_path_.emplace(entry.path, &entry);
    return entry;
}

void Indexer::add_game_layer(Layer& layer) {
    for (const StoredFile& file : layer.files) {
        ViewEntry& entry = entry_for(file, file.path);
        if (entry.winner == nullptr) entry.winner = &file;
    }
}

void Indexer::add_mod_layer(Layer& layer) {
    const std::size_t first_patch = patches_.size();
    const std::size_t first_pack = packs_.size();
    for (StoredFile& file : layer.files) {
        // An archive made on Windows can leave backslashes in names on Linux.
        const bool is_clean = is_game_path(file.path);
        const std::optional<std::string> cleaned = is_clean ? std::nullopt : game_path(file.path);
        if (!is_clean && !cleaned) {
            report(file,
                   {Severity::warning, {}, "this file is left out, because Windows does not allow its name"});
            continue;
        }
        const std::string_view path = cleaned ? *cleaned : file.path;
        Role role = view_.game().role_of(path);
        const bool may_be_readme = parent_path(path).empty() && ends_with_nocase(path, ".txt.txt");
        if (has_hidden_extension(path) && !may_be_readme && view_.find(path) == nullptr)
            role.remark = {
                Severity::warning, {}, "this file's name has one ending too many", hidden_extension_hint};
        if (role.remark) report(file, *role.remark);
        if (role.kind == Role::Kind::none) layer.other_files.push_back(&file);
        if (role.kind == Role::Kind::whole_file) add_whole_file(file, path);
        if (role.kind == Role::Kind::pack) packs_.push_back(&file);
        if (role.kind == Role::Kind::patch) patches_.push_back({std::move(role), &file});
    }
    std::sort(packs_.begin() + first_pack, packs_.end(), pack_yields_to);
    std::stable_sort(patches_.begin() + first_patch, patches_.end(),
                     [](const WaitingPatch& a, const WaitingPatch& b) {
                         return std::pair(!a.role.target.empty(), a.role.patch_kind) <
                                std::pair(!b.role.target.empty(), b.role.patch_kind);
                     });
}

void Indexer::add_whole_file(StoredFile& file, std::string_view path) {
    if (!view_.game().takes_new_files() && view_.find(path) == nullptr) {
        return report(file, {Severity::warning,
                             {},
                             "this file is left out, because the game has none of its name to replace"});
    }
    bool is_in_the_way = spellings_.is_folder(path);
    if (!spellings_.is_folder(parent_path(path))) {
        for (const std::string_view folder : outer_addresses(path))
            is_in_the_way = is_in_the_way || view_.find(folder) != nullptr;
    }
    if (is_in_the_way) {
        return report(file, {Severity::error,
                             {},
                             "this file is left out: on its path, the game or an earlier mod has a file "
                             "where it has a folder, or the reverse"});
    }
    ViewEntry& entry = entry_for(file, path);
    if (entry.winner != nullptr && entry.winner->layer == file.layer) {
        return report(file, {Severity::warning,
                             {},
                             formatted("this file is left out, because {} has the same path but for case",
                                       quote(entry.winner->path)),
                             "remove one of them"});
    }
    file.beneath = std::exchange(entry.winner, &file);
}

void Indexer::add_mod_packs() {
    for (const StoredFile* pack : packs_) {
        auto layer = pack_layer(view_.disk(), pack->name(), pack->mod(), view_.diagnostics_);
        if (!layer) continue;
        for (StoredFile& file : layer->files) {
            const ViewEntry* known = view_.find(file.path);
            const bool exists_elsewhere =
                known != nullptr &&
                (known->winner->mod().empty() || known->winner->layer->kind != Layer::Kind::pack);
            if (!exists_elsewhere && view_.game().role_of(file.path).kind == Role::Kind::whole_file)
                add_whole_file(file, file.path);
        }
        view_.mod_packs_.push_back(std::move(layer));
    }
}

void Indexer::add_patch(const WaitingPatch& patch) {
    const ViewEntry* named = view_.find(patch.role.target);
    const auto targets = named != nullptr
                             ? std::vector{named}
                             : view_.game().other_targets(patch.role, *patch.file, view_, view_.diagnostics_);
    if (targets.empty() && !patch.role.target.empty()) {
        view_.amendments_.orphans_.push_back({patch.role.target, patch.role.patch_kind, patch.file});
        report_missing_target(patch);
    }
    for (const ViewEntry* target : targets) {
        std::vector<PatchFile>& patches = view_.by_path_.at(target->path)->patches;
        const auto is_twin = [&](const PatchFile& other) {
            return other.file->layer == patch.file->layer && equal_nocase(other.file->path, patch.file->path);
        };
        if (!patches.empty() && is_twin(patches.back())) {
            report(*patch.file,
                   {Severity::warning,
                    {},
                    formatted("this patch is left out, because {} has the same path but for case",
                              quote(patches.back().file->path)),
                    "remove one of them"});
            return;
        }
        patches.push_back({patch.role.patch_kind, patch.file});
    }
}

void Indexer::report_missing_target(const WaitingPatch& patch) {
    const std::string& target = patch.role.target;
    Diagnostic fault{
        .message =
            formatted("this patch is for {}, but neither the game nor a mod has that file", quote(target))};
    fault.hint = view_.game().excuse_for_missing(target, *patch.file, view_);
    if (!fault.hint.empty()) {
        fault.severity = Severity::warning;
    } else if (hints_left_-- > 0) {
        fault.hint = view_.hint_for(target);
    }
    report(*patch.file, std::move(fault));
}

void Indexer::report(const StoredFile& file, Diagnostic diagnostic) {
    diagnostic.file = file.name();
    diagnostic.mod = file.mod();
    view_.diagnostics_.add(std::move(diagnostic));
}

}  // namespace modweave
