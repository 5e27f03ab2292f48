#include "games/steam.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/paths.hpp"
#include "formats/keyvalues/tree.hpp"

namespace modweave {

namespace {

/// Steam doubles each backslash. Our reader follows the game, which would never see the end of "D:\\".
keyvalues::Tree read_steam_file(const SourcePtr& file) {
    std::string text(decode(file)->text());
    for (std::size_t at = 0; (at = text.find(R"(\\)", at)) != npos;) text.replace(at, 2, "/");
    return keyvalues::Tree(with_text(*file, Bytes(std::move(text))));
}

/// Each library is a numbered block with a path or, in files from before 2021, a numbered pair.
std::vector<std::string> listed_libraries(const SourcePtr& file) {
    const keyvalues::Tree tree = read_steam_file(file);
    std::vector<std::string> paths;
    const auto root = tree.find(keyvalues::whole_file, "libraryfolders");
    for (const keyvalues::NodeId id : root ? tree.children(*root) : std::vector<keyvalues::NodeId>()) {
        const auto path = tree.is_block(id) ? tree.find_value(id, "path") : tree.value(id);
        if (path && parse_integer(tree.key(id))) paths.push_back(typed_path(*path));
    }
    return paths;
}

}  // namespace

std::vector<std::string> steam_libraries(Disk& disk, const UserFolders& user) {
    std::vector<std::string> libraries;
    const auto add = [&](const std::string& root) {
        try {
            const std::string apps = path_in_any_case(disk, root, "steamapps");
            if (is_folder(disk, apps) && std::ranges::count(libraries, disk.real_path(apps)) == 0)
                libraries.push_back(disk.real_path(apps));
        } catch (const DiskError&) {
            return;  // A library on a locked drive, or a share that is offline, must not hide the others.
        }
    };
    for (const std::string& root : user.steam_roots) {
        add(root);
        for (const char* list : {"steamapps/libraryfolders.vdf", "config/libraryfolders.vdf"}) {
            if (const SourcePtr file = read_source_if_there(disk, path_in_any_case(disk, root, list)))
                std::ranges::for_each(listed_libraries(file), add);
        }
    }
    return libraries;
}

std::string steam_game_folder(Disk& disk, const std::string& library, std::string_view app) {
    const SourcePtr manifest =
        read_source_if_there(disk, join_path(library, formatted("appmanifest_{}.acf", app)));
    if (!manifest) return {};
    const keyvalues::Tree tree = read_steam_file(manifest);
    const auto root = tree.find(keyvalues::whole_file, "AppState");
    const auto name = root ? tree.find_value(*root, "installdir") : std::nullopt;
    return name ? path_in_any_case(disk, library, join_path("common", *name)) : "";
}

}  // namespace modweave
