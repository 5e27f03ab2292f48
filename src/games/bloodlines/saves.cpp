#include "games/bloodlines/saves.hpp"

#include "base/files.hpp"
#include "base/paths.hpp"
#include "containers/save.hpp"
#include "games/bloodlines/stock_items.hpp"

namespace modweave::bloodlines {

SavedItems mod_items_in_save(Disk& disk, const std::string& path) {
    save::Contents contents = save::read(disk.read(path).view());
    SavedItems items{path, {}, std::move(contents.doubt)};
    for (const std::string& name : contents.classnames) {
        if (name.starts_with("item_") && !is_stock_item_class(name)) items.classes.push_back(name);
    }
    return items;
}

std::vector<std::string> find_saves(Disk& disk, const std::string& root) {
    std::vector<std::string> saves;
    for (const FolderEntry& game_folder : disk.list(root, Disk::Detail::kinds)) {
        if (!is_folder(disk, join_path(root, game_folder.name))) continue;
        const std::string folder = path_in_any_case(disk, join_path(root, game_folder.name), "save");
        if (!is_folder(disk, folder)) continue;
        for (const FolderEntry& entry : disk.list(folder, Disk::Detail::kinds)) {
            if (!ends_with_nocase(entry.name, ".sav")) continue;
            const auto info = disk.stat(join_path(folder, entry.name));
            if (info && info->kind == FileInfo::file && info->size > 0)
                saves.push_back(join_path(folder, entry.name));
        }
    }
    std::ranges::sort(saves);
    return saves;
}

}  // namespace modweave::bloodlines
