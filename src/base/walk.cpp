#include "base/walk.hpp"

#include <algorithm>

#include "base/paths.hpp"

namespace modweave {

namespace {

struct Folder {
    Walk* walk;
    std::string path;
    bool is_behind_link = false;
    std::vector<FoundFile> files;
    std::vector<std::pair<std::string, bool>> subfolders;  ///< Each with whether it is a link.
    Diagnostics diagnostics;
};

/// What a link leads to, or nothing if it must be skipped.
std::optional<FileInfo> follow_link(Disk& disk, Folder& folder, const std::string& path) {
    const auto skip = [&](std::string why) {
        folder.diagnostics.add({Severity::warning, path, "this link is skipped: " + std::move(why)});
        return std::nullopt;
    };
    const auto target = disk.stat(path);
    if (!target) return skip("it leads nowhere");
    const std::string real = disk.real_path(path);
    if (folder.walk->links == Walk::Links::followed_inside) {
        const std::string root = disk.real_path(folder.walk->root);
        if (!is_within(real, root) || !real.starts_with(root))
            return skip("it leads out of the mod's folder");
    }
    if (target->kind != FileInfo::folder) return target;
    // Following links behind links could go round in circles, or multiply a few files into millions.
    if (folder.is_behind_link) return skip("it lies in a folder that is itself a link");
    if (is_within(disk.real_path(std::string(parent_path(path))), real))
        return skip("it leads to a folder that holds it");
    return target;
}

void read_folder(Disk& disk, Disk::Detail detail, Folder& folder) {
    const Walk& walk = *folder.walk;
    std::vector<FolderEntry> entries = disk.list(join_path(walk.root, folder.path), detail);
    std::ranges::sort(entries, {}, &FolderEntry::name);
    folder.files.reserve(entries.size());
    for (const FolderEntry& entry : entries) {
        std::string path = join_path(folder.path, entry.name);
        const bool follows = entry.info.kind == FileInfo::link && walk.links != Walk::Links::listed;
        const auto info = follows ? follow_link(disk, folder, join_path(walk.root, path)) : entry.info;
        if (!info || info->kind == FileInfo::other) continue;
        if (info->kind != FileInfo::folder) {
            folder.files.push_back({std::move(path), *info});
        } else if (!walk.enters || walk.enters(path)) {
            folder.subfolders.emplace_back(std::move(path), follows);
        }
    }
}

}  // namespace

void walk_folders(Disk& disk, const Parallel& parallel, Disk::Detail detail, std::span<Walk> walks) {
    std::vector<Folder> level;
    for (Walk& walk : walks) level.push_back({&walk});
    while (!level.empty()) {
        parallel(level.size(), [&](std::size_t i) { read_folder(disk, detail, level[i]); });
        std::vector<Folder> next;
        for (Folder& folder : level) {
            Walk& walk = *folder.walk;
            walk.files.insert(walk.files.end(), std::make_move_iterator(folder.files.begin()),
                              std::make_move_iterator(folder.files.end()));
            folder.files = std::vector<FoundFile>();
            walk.diagnostics.add(folder.diagnostics);
            for (auto& [path, is_link] : folder.subfolders) {
                walk.folders.push_back(path);
                next.push_back({&walk, std::move(path), folder.is_behind_link || is_link});
            }
        }
        level = std::move(next);
    }
}

}  // namespace modweave
