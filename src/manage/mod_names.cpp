#include "manage/mod_names.hpp"

namespace modweave::manage {

namespace {

constexpr std::string_view name_digits = "0123456789";
constexpr std::string_view name_separators = " -_.";

/// "name (2)", as a browser calls a second download.
std::string_view without_copy_number(std::string_view name) {
    const std::size_t open = name.rfind('(');
    const bool has_one = open != npos && name.ends_with(')') && name.size() - open <= 4 &&
                         parse_integer(name.substr(open + 1, name.size() - open - 2));
    return has_one ? trim(name.substr(0, open)) : name;
}

/// Nexus Mods adds "-id-version-time", with dashes for the version's dots.
std::string_view without_nexus_numbers(std::string_view name) {
    const std::vector<std::string_view> parts = split(name, '-');
    if (parts.size() < 4 || parts.back().size() != 10 || !parse_integer(parts.back())) return name;
    const auto id = std::find_if(parts.begin() + 1, parts.end(),
                                 [](auto part) { return parse_integer(part).has_value(); });
    return name.substr(0, id->data() - name.data() - 1);
}

/// "1.2", "v2" and "1.0b" are versions, while the 2 of "Episode 2" is not.
std::string_view without_version(std::string_view name) {
    for (std::size_t at = name.find_first_of(" -_"); at != npos; at = name.find_first_of(" -_", at + 1)) {
        std::string_view rest = name.substr(at + 1);
        const bool is_marked = starts_with_nocase(rest, "v");
        if (is_marked) rest.remove_prefix(1);
        const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789._"));
        if (number.find_first_of(name_digits) == 0 && rest.size() <= number.size() + 1 &&
            (is_marked || number.find('.') < number.find('_')))
            return name.substr(0, at);
    }
    return name;
}

/// Such a folder says where the files go, and not what the mod is.
bool is_nameless(std::string_view folder) {
    static const NocaseSet<> names = {
        "Vampire", "Unofficial_Patch", "Bloodlines", "VTMB",     "data",   "files",       "mod",
        "mods",    "install",          "XEW",        "XComGame", "Config", "Localization"};
    return names.contains(folder) || starts_with_nocase(folder, "Vampire The Masquerade");
}

}  // namespace

std::string undecorated_name(std::string_view name) {
    std::string_view bare = without_nexus_numbers(without_copy_number(name));
    for (const std::string_view branch : {"-main", "-master"}) {
        if (bare.ends_with(branch)) bare.remove_suffix(branch.size());
    }
    bare = without_version(bare);
    if (bare != name) bare = bare.substr(0, bare.find_last_not_of(name_separators) + 1);
    return std::string(bare.empty() ? name : bare);
}

GuessedName guess_name(std::string_view source, bool is_archive, const FolderTree& root, bool is_option) {
    if (lies_in_mods_folder(root.path)) return {std::string(root.name()), std::string(root.name()), true};
    std::vector<std::string_view> names = {source};
    for (const std::string_view part : split(root.path, '/')) {
        if (!part.empty() && !is_nameless(part)) names.push_back(part);
    }
    GuessedName guess{undecorated_name(names.back()), std::string(names.back())};
    guess.is_exact = guess.name == guess.as_found && (!is_archive || names.size() > 1);
    // Many downloads have a "Main" and an "Optional".
    if (is_option && !root.has_mod_ini() && names.size() > 1)
        guess.as_found = guess.name = undecorated_name(names[names.size() - 2]) + " - " + guess.name;
    return guess;
}

}  // namespace modweave::manage
