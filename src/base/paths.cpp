#include "base/paths.hpp"

#include <array>

namespace modweave {

std::string join_path(std::string_view folder, std::string_view name) {
    if (folder.empty() || folder == ".") return std::string(name.empty() ? folder : name);
    std::string path;
    path.reserve(folder.size() + name.size() + 1);
    path.append(folder);
    if (!name.empty() && !folder.ends_with('/')) path += '/';
    return path.append(name);
}

std::string_view parent_path(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    if (slash == npos) return {};
    const bool is_root = slash == 0 || (slash == 2 && path[1] == ':');
    return path.substr(0, is_root ? slash + 1 : slash);
}

std::string_view file_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string_view extension(std::string_view path) {
    const std::string_view name = file_name(path);
    return name.substr(std::min(name.rfind('.'), name.size()));
}

bool is_within(std::string_view path, std::string_view folder) {
    return starts_with_nocase(path, folder) &&
           (path.size() == folder.size() || path[folder.size()] == '/' || folder.ends_with('/'));
}

std::string typed_path(std::string_view typed) {
    std::string path(typed);
#ifdef _WIN32
    std::ranges::replace(path, '\\', '/');
    // A program gets "folder\" from the command line as folder", and no name can hold a quote.
    if (path.ends_with('"')) path.back() = '/';
#endif
    while (path.ends_with('/') && parent_path(path) != path) path.pop_back();
    return path;
}

bool is_game_path(std::string_view path) {
    // Windows drops dots and spaces from the end of a name, so a part made of those alone could lead upwards.
    bool part_has_letter = false;
    for (const char c : path) {
        if (c == '\\' || c == ':' || static_cast<unsigned char>(c) < ' ' || (c == '/' && !part_has_letter))
            return false;
        part_has_letter = c != '/' && (part_has_letter || (c != '.' && c != ' '));
    }
    return part_has_letter;
}

std::optional<std::string> game_path(std::string_view written) {
    std::string path(written);
    if (is_game_path(path)) return path;
    std::ranges::replace(path, '\\', '/');
    if (path.starts_with('/')) return std::nullopt;
    std::vector<std::string_view> parts = split(path, '/');
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
    path = join(parts, "/");
    return is_game_path(path) ? std::optional(std::move(path)) : std::nullopt;
}

bool is_litter(std::string_view path) {
    const std::string_view name = file_name(path);
    if (name.starts_with('.'))
        return name == ".git" || name == ".svn" || name == ".DS_Store" || name.starts_with("._");
    return name == "__MACOSX" || equal_nocase(name, "Thumbs.db") || equal_nocase(name, "desktop.ini");
}

bool has_hidden_extension(std::string_view path) {
    if (!ends_with_nocase(path, ".txt")) return false;
    const std::string_view inner = extension(path.substr(0, path.size() - 4));
    return std::ranges::any_of(
        std::array{".txt", ".cfg", ".dlg", ".res", ".py", ".mini", ".append", ".prepend"},
        [&](const char* known) { return equal_nocase(inner, known); });
}

std::optional<std::string_view> source_of_compiled(std::string_view path) {
    if (!ends_with_nocase(path, ".pyc")) return std::nullopt;
    return path.substr(0, path.size() - 1);
}

bool is_portable_name(std::string_view name) {
    if (!is_game_path(name) || name.find_first_of("/<>\"|?*") != npos || name.ends_with('.') ||
        name.ends_with(' '))
        return false;
    const std::string stem = lower(trim(name.substr(0, name.find('.'))));
    const bool is_port =
        stem.size() == 4 && is_digit(stem[3]) && (stem.starts_with("com") || stem.starts_with("lpt"));
    return !is_port && stem != "con" && stem != "prn" && stem != "aux" && stem != "nul";
}

std::string_view Spellings::spell_folder(std::string_view folder) {
    if (folder.empty()) return {};
    if (NocaseEqual()(folder, last_folder_)) return last_folder_;
    auto known = folders_.find(folder);
    if (known == folders_.end())
        known = folders_.insert(join_path(spell_folder(parent_path(folder)), file_name(folder))).first;
    return last_folder_ = *known;
}

}  // namespace modweave
