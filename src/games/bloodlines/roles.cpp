#include "games/bloodlines/roles.hpp"

#include "base/formatted.hpp"
#include "base/paths.hpp"
#include "games/bloodlines/game_folders.hpp"

namespace modweave::bloodlines {

namespace {

constexpr std::string_view merges = "blse/merge/";
constexpr std::string_view map_patches = "blse/maps/";

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view other) { return equal_nocase(name, other); });
}

std::string_view top_folder(std::string_view path) {
    return path.substr(0, path.find('/'));
}

bool is_program_code(std::string_view path) {
    return is_one_of(top_folder(path), {"dlls", "cl_dlls"});
}

bool is_list_for_loader(std::string_view name) {
    return is_one_of(name, {"items.txt", "animations.txt", "outfits.txt"});
}

/// Whether a file among the game files has a meaning only at that path below blse.
bool belongs_in_blse(std::string_view path) {
    const auto is = [&](std::string_view folder, std::string_view ending) {
        return ends_with_nocase(path, ending) && equal_nocase(parent_path(path), folder);
    };
    return is("scripts", ".py") || is("plugins", ".dll") || is("maps", ".txt") || is_list_for_loader(path);
}

Role ignored(Severity severity, std::string message, std::string hint = {}) {
    return {.remark = Diagnostic{severity, {}, std::move(message), std::move(hint)}};
}

Role role_of_merge(std::string_view target) {
    const PatchKind kind = patch_kind_of(target);
    if (kind != PatchKind::merge) target.remove_suffix(extension(target).size());
    if (parent_path(target).empty() || is_players(target) || is_program_code(target)) {
        return ignored(Severity::warning,
                       formatted("this merge is ignored, because mods cannot change {}", quote(target)),
                       parent_path(target).empty()
                           ? "repeat the file's folders below blse/merge, as in blse/merge/vdata/items/"
                           : "");
    }
    if (is_map(target))
        return ignored(Severity::error, "a map takes no merge", "put a map patch in " + patch_path(target));
    if (kind == PatchKind::merge && is_one_of(extension(target), {".mdl", ".vtx", ".phy", ".tth", ".ttz",
                                                                  ".wav", ".mp3", ".lip", ".bik", ".pyc"})) {
        return ignored(Severity::error, formatted("{} is not text, so it takes no merge", quote(target)),
                       "to replace it, put the file at that path in the mod's folder");
    }
    return {Role::Kind::patch, std::string(target), kind};
}

Role role_of_map_patch(std::string_view name) {
    if (equal_nocase(name, "global_filters.cfg")) return {Role::Kind::patch};
    if (!is_one_of(extension(name), {".txt", ".cfg"})) {
        return ignored(Severity::warning,
                       "this file is ignored, because a map patch's name ends in .txt or .cfg",
                       "a whole map goes in the mod's maps folder");
    }
    name.remove_suffix(extension(name).size());
    return {Role::Kind::patch, formatted("maps/{}.bsp", name)};
}

Role role_in_blse(std::string_view path) {
    if (starts_with_nocase(path, merges)) return role_of_merge(path.substr(merges.size()));
    if (starts_with_nocase(path, map_patches)) return role_of_map_patch(path.substr(map_patches.size()));
    const std::string_view inside = path.substr(path.find('/') + 1);
    if (is_within(inside, "plugins") && ends_with_nocase(inside, ".vtm"))
        return ignored(Severity::warning, "this file is not loaded, because a plugin's name ends in .dll");
    if (is_one_of(top_folder(inside), {"scripts", "plugins"}) || is_list_for_loader(inside)) return {};
    const bool looks_like_merge = is_data(inside) && !parent_path(inside).empty();
    return ignored(looks_like_merge ? Severity::warning : Severity::advice, "nothing reads this file",
                   "merges go below blse/merge, map patches in blse/maps, and game files outside blse");
}

}  // namespace

Role role_of(std::string_view path) {
    const std::string_view top = top_folder(path);
    if (belongs_in_blse(path)) {
        Role role = ignored(is_within(path, "maps") ? Severity::advice : Severity::warning,
                            "nothing reads this file here", formatted("move it to blse/{}", path));
        role.kind = top == path ? Role::Kind::none : Role::Kind::whole_file;
        return role;
    }
    if (top == path) return {is_pack(path) ? Role::Kind::pack : Role::Kind::none};
    if (equal_nocase(top, "blse")) return role_in_blse(path);
    if (is_players(path))
        return ignored(Severity::advice, "this file is ignored, because saves and settings are the player's");
    if (is_program_code(path)) {
        return ignored(
            Severity::warning,
            "this file is ignored: a folder with dlls or cl_dlls is a whole game folder and not a mod",
            "put it beside the Vampire folder, and choose it with --game-folder");
    }
    if (equal_nocase(top, "merge") || patch_kind_of(path) != PatchKind::merge) {
        Role role = ignored(
            Severity::warning,
            "this looks like a merge, but outside blse/merge it is only a new file that the game never reads",
            formatted("move it to {}{}", merges,
                      equal_nocase(top, "merge") ? path.substr(top.size() + 1) : path));
        role.kind = Role::Kind::whole_file;
        return role;
    }
    return {Role::Kind::whole_file};
}

std::string patch_path(std::string_view target) {
    if (!is_map(target)) return formatted("{}{}", merges, target);
    target.remove_suffix(extension(target).size());
    return formatted("{}{}.txt", map_patches, target.substr(target.find('/') + 1));
}

bool is_players(std::string_view path) {
    return is_within(path, "save") || equal_nocase(path, "cfg/config.cfg");
}

bool is_open_to_mods(std::string_view path) {
    return !is_players(path) && !is_program_code(path) && !is_pack(path);
}

bool is_map(std::string_view path) {
    return is_within(path, "maps") && ends_with_nocase(path, ".bsp");
}

bool is_item_file(std::string_view path) {
    return equal_nocase(parent_path(path), "vdata/items") && ends_with_nocase(path, ".txt");
}

bool is_data(std::string_view path) {
    if (is_map(path) || is_one_of(extension(path), {".dlg", ".res"})) return true;
    return ends_with_nocase(path, ".txt") &&
           is_one_of(top_folder(path), {"vdata", "scripts", "resource", "particles", "sound"}) &&
           !is_one_of(file_name(path), {"experience_table.txt", "masquerade.txt", "credits.txt"});
}

}  // namespace modweave::bloodlines
