#include "view/combining.hpp"

#include "base/files.hpp"
#include "formats/whole_files.hpp"

namespace modweave {

namespace {

std::string kept_base_path(const ModFolders& folders, std::string_view mod, std::string_view path) {
    return join_path(kept_bases_folder(folders, mod), lower(path));
}

}  // namespace

bool wants_combining(const View& view, const ViewEntry& entry, ModFiles files) {
    return !files.empty() && !files.back()->layer->is_provided &&
           view.settings().combining(files.back()->mod()) != Combining::off && entry.game_file() != nullptr &&
           view.game().is_data(entry.path);
}

std::vector<const StoredFile*> files_to_combine(const View& view, ModFiles files) {
    std::size_t first = files.size() - 1;
    while (first > 0 && view.settings().combining(files[first]->mod()) != Combining::off) --first;
    return {files.begin() + first, files.end()};
}

FileVersion version_of(const View& view, const ViewEntry& entry, const StoredFile& file) {
    const Combining choice = view.settings().combining(file.mod());
    SourcePtr base;
    if (choice != Combining::off)
        base =
            read_source_if_there(view.disk(), kept_base_path(view.mods().folders(), file.mod(), entry.path));
    const bool is_exact = base && choice == Combining::on_against_its_game;
    return {base ? base : entry.game_file()->read(view.disk()), file.read(view.disk()), is_exact,
            [&view](std::string_view before, std::string_view after) {
                return view.game().has_file_named(view, after) == false &&
                       view.game().has_file_named(view, before) == true;
            }};
}

Combination combine_mod_files(const View& view, const ViewEntry& entry, ModFiles files) {
    std::vector<FileVersion> versions;
    for (const StoredFile* file : files) versions.push_back(version_of(view, entry, *file));
    const SourcePtr game = entry.game_file()->read(view.disk());
    try {
        return combine_files(format_of(entry.path), game, versions, view.codepage());
    } catch (const Error& error) {
        return {Slices(versions.back().file->bytes()), {}, error.diagnostic().message};
    }
}

std::uint64_t stamp_of_base(const View& view, const ViewEntry& entry, const std::string& mod) {
    const Combining choice = view.settings().combining(mod);
    if (choice == Combining::off) return 0;
    const FileInfo kept =
        view.disk().stat(kept_base_path(view.mods().folders(), mod, entry.path)).value_or(FileInfo{});
    // A file that comes or goes elsewhere can decide whether a value that names it is carried.
    return hash_numbers({static_cast<std::uint64_t>(choice), view.entries().size(), kept.size,
                         static_cast<std::uint64_t>(kept.modified)});
}

KeptBases gather_bases(const View& view, const Mod& mod, const Layers& game_version) {
    Walk walk{mod.path, Walk::Links::followed_inside,
              [&](std::string_view path) { return view.game().enters_mod_folder(path); }};
    walk_folders(view.disk(), view.host().parallel, Disk::Detail::kinds, {&walk, 1});
    NocaseSet<std::string> wanted;
    for (const FoundFile& file : walk.files) {
        auto path = game_path(file.path);
        if (path && view.game().is_data(*path) && view.game().role_of(*path).kind == Role::Kind::whole_file)
            wanted.insert(std::move(*path));
    }
    KeptBases bases{mod.folder};
    for (const auto& layer : game_version) {
        for (auto file = layer->files.begin(); file != layer->files.end() && !wanted.empty(); ++file) {
            if (wanted.erase(file->path) > 0) bases.files.emplace_back(file->path, file->read(view.disk()));
        }
    }
    for (const std::string& path : wanted) {
        const ViewEntry* entry = view.find(path);
        if (entry != nullptr && entry->game_file() != nullptr) bases.lacking.push_back(path);
    }
    std::ranges::sort(bases.lacking);
    return bases;
}

void keep_bases(Disk& disk, const ModFolders& folders, const KeptBases& bases, bool replaces) {
    NocaseSet<> paths;
    for (const auto& [path, source] : bases.files) {
        paths.insert(path);
        const std::string copy = kept_base_path(folders, bases.mod, path);
        if (!replaces && disk.stat(copy)) continue;
        make_folders(disk, std::string(parent_path(copy)));
        replace_file(disk, copy, Slices(source->bytes()));
    }
    if (!replaces) return;
    Walk kept{kept_bases_folder(folders, bases.mod), Walk::Links::listed};
    walk_folders(disk, one_by_one, Disk::Detail::kinds, {&kept, 1});
    for (const FoundFile& file : kept.files) {
        if (!paths.contains(file.path)) disk.remove(join_path(kept.root, file.path));
    }
}

}  // namespace modweave
