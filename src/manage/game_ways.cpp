#include "manage/game_ways.hpp"

#include "games/xcom/xcom.hpp"

namespace modweave::manage {

namespace {

void add_roots(const FolderTree& folder, const GameWays& ways, std::vector<const FolderTree*>& roots) {
    if (folder.has_mod_ini() || lies_in_mods_folder(folder.path)) {
        roots.push_back(&folder);
        return;
    }
    const bool is_root = ways.is_root(folder);
    if (is_root) roots.push_back(&folder);
    for (const FolderTree& inner : folder.folders) {
        if (!is_root || !ways.is_content(inner.name())) add_roots(inner, ways, roots);
    }
}

}  // namespace

FolderTree FolderTree::of(const Download& download) {
    std::vector<std::string_view> paths;
    for (const DownloadedFile& file : download.files()) paths.push_back(file.path);
    std::ranges::sort(paths);
    FolderTree top;
    for (const std::string_view path : paths) {
        FolderTree* folder = &top;
        for (std::size_t slash = path.find('/'); slash != npos; slash = path.find('/', slash + 1)) {
            if (folder->folders.empty() || folder->folders.back().path != path.substr(0, slash))
                folder->folders.push_back({std::string(path.substr(0, slash))});
            folder = &folder->folders.back();
        }
        folder->files.push_back(file_name(path));
    }
    return top;
}

const FolderTree* FolderTree::find(std::string_view relative) const {
    if (relative.empty()) return this;
    const std::size_t slash = std::min(relative.find('/'), relative.size());
    for (const FolderTree& inner : folders) {
        if (equal_nocase(inner.name(), relative.substr(0, slash)))
            return inner.find(relative.substr(std::min(slash + 1, relative.size())));
    }
    return nullptr;
}

bool FolderTree::has_mod_ini() const {
    return std::ranges::any_of(files, [](std::string_view file) { return equal_nocase(file, "mod.ini"); });
}

GameWays ways_of(const GameKind& kind) {
    return &kind == &xcom::kind ? xcom_ways() : bloodlines_ways();
}

std::vector<const FolderTree*> find_roots(const FolderTree& top, const GameWays& ways) {
    std::vector<const FolderTree*> roots;
    add_roots(top, ways, roots);
    return roots;
}

bool lies_in_mods_folder(std::string_view path) {
    const std::string_view owner = file_name(parent_path(parent_path(path)));
    return equal_nocase(file_name(parent_path(path)), "mods") &&
           (equal_nocase(owner, "blse") || equal_nocase(owner, "modweave"));
}

}  // namespace modweave::manage
