#pragma once

// Paths are UTF-8 with '/', on every system. A game path is relative to a game folder and compares without
// case.

#include <optional>
#include <string>
#include <string_view>

#include "base/nocase_map.hpp"

namespace modweave {

std::string join_path(std::string_view folder, std::string_view name);
/// Empty for a bare name.
std::string_view parent_path(std::string_view path);
std::string_view file_name(std::string_view path);
/// With its dot; empty if there is none.
std::string_view extension(std::string_view path);
/// The file's name without its extension.
inline std::string_view stem(std::string_view path) {
    return file_name(path.substr(0, path.size() - extension(path).size()));
}
/// Whether `path` is `folder` or lies below it, without case.
bool is_within(std::string_view path, std::string_view folder);

/// A path as a user typed it on this system, with '/' and without a separator at its end.
std::string typed_path(std::string_view typed);

/// With '/' for either slash and no empty or "." parts. Nothing if it is empty, absolute, or could lead out
/// of its folder on any system.
std::optional<std::string> game_path(std::string_view written);

/// Whether `game_path` would give it back unchanged.
bool is_game_path(std::string_view path);

/// Whether its last part is what file managers and version control leave in a folder.
bool is_litter(std::string_view path);
/// As in "mod.ini.txt", which Notepad makes of "mod.ini" and Explorer shows as that.
bool has_hidden_extension(std::string_view path);
constexpr const char* hidden_extension_hint = "remove the last .txt from its name; Windows may be hiding it";
/// The .py that Python makes this .pyc from; nothing for another file.
std::optional<std::string_view> source_of_compiled(std::string_view path);

/// Whether Windows can give a file or folder this name.
bool is_portable_name(std::string_view name);

/// Gives every folder the spelling that it was first seen with, so that no two differ only by case.
class Spellings {
public:
    /// Valid until the next call.
    std::string_view spell_folder(std::string_view folder);
    bool is_folder(std::string_view path) const { return path == last_folder_ || folders_.contains(path); }

private:
    NocaseSet<std::string> folders_;
    std::string last_folder_;  ///< Paths mostly come folder by folder.
};

}  // namespace modweave
