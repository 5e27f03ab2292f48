#include "games/steam.hpp"

#include "base/files.hpp"
#include "base/paths.hpp"
#include "formats/keyvalues/tree.hpp"

namespace modweave {

namespace {

/// Steam doubles each backslash.
std::string unescaped_path(std::string_view written) {
    std::string path;
    for (std::size_t i = 0; i < written.size(); ++i)
        path += written[i] == '\\' && i + 1 < written.size() ? written[++i] : written[i];
    return typed_path(path);
}

/// Each library is a numbered block with a path or, in files from before 2021, a numbered pair.
std::vector<std::string> listed_libraries(const SourcePtr& file) {
    const keyvalues::Tree tree(file);
    std::vector<std::string> paths;
    const auto root = tree.find(keyvalues::whole_file, "libraryfolders");
    for (const keyvalues::NodeId id : root ? tree.children(*root) : std::vector<keyvalues::NodeId>()) {
        const auto path = tree.is_block(id) ? tree.find_value(id, "path") : tree.value(id);
        if (path && parse_integer(tree.key(id))) paths.push_back(unescaped_path(*path));
    }
    return paths;
}

}  // namespace

std::vector<std::string> steam_libraries(Disk& disk, const UserFolders& user) {
    std::vector<std::string> libraries;
    const auto add = [&](const std::string& root) {
        const std::string apps = path_in_any_case(disk, root, "steamapps");
        if (is_folder(disk, apps) && std::ranges::count(libraries, disk.real_path(apps)) == 0)
            libraries.push_back(disk.real_path(apps));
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

}  // namespace modweave
