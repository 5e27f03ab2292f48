#include "games/bloodlines/game_folders.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "base/paths.hpp"

namespace modweave::bloodlines {

namespace {

/// The game counts up from 000 and from 100, and stops at the first number that is missing.
std::vector<std::string> packs_in_priority(const Layer& folder) {
    NocaseSet<> names;
    for (const StoredFile& file : folder.files) {
        if (is_pack(file.path)) names.insert(file.path);
    }
    std::vector<std::string> packs;
    for (const int first : {100, 0}) {
        for (int number = first; number < first + 100; ++number) {
            const auto name = names.find(formatted("pack{:03}.vpk", number));
            if (name == names.end()) break;
            packs.push_back(join_path(folder.location, *name));
        }
    }
    std::ranges::reverse(packs);
    return packs;
}

}  // namespace

GameFolders::GameFolders(Disk& disk, const std::string& root, std::string_view chosen)
    : base(path_in_any_case(disk, root, chosen.empty() ? patch_folder_name : chosen)),
      stock(path_in_any_case(disk, root, stock_folder_name)) {
    if (equal_nocase(chosen, applied_folder_name))
        throw Error(base, "Modweave builds this folder itself, so it cannot be the base");
    if (is_folder(disk, base) && (chosen.empty() || (is_game_path(chosen) && file_name(chosen) == chosen))) {
        if (equal_nocase(base, stock)) base = stock;
        return;
    }
    if (chosen.empty()) {
        base = stock;
        return;
    }
    Nearest nearest(chosen);
    const auto entries = disk.list(root, Disk::Detail::kinds);
    for (const FolderEntry& entry : entries) {
        if (entry.info.kind != FileInfo::file) nearest.offer(entry.name);
    }
    throw Error(root, formatted("there is no game folder {} here", quote(chosen)), nearest.hint());
}

bool is_pack(std::string_view path) {
    return ends_with_nocase(path, ".vpk") && parent_path(path).empty();
}

Layers layers_of(const Host& host, std::span<const std::string> folders, Disk::Detail detail,
                 Diagnostics& diagnostics) {
    std::vector<Walk> walks;
    for (const std::string& folder : folders) walks.push_back({folder});
    walk_folders(host.disk, host.parallel, detail, walks);
    Layers layers;
    for (Walk& walk : walks) {
        diagnostics.add(walk.diagnostics);
        std::erase_if(walk.files, [](const FoundFile& file) { return !is_game_path(file.path); });
        for (const std::string& pack :
             packs_in_priority(*layers.emplace_back(folder_layer(std::move(walk))))) {
            if (auto layer = pack_layer(host.disk, pack, {}, diagnostics)) layers.push_back(std::move(layer));
        }
    }
    return layers;
}

}  // namespace modweave::bloodlines
