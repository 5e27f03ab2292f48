#pragma once

// modweave.ini, beside loadorder.txt. Format 1:
//
//     [modweave]
//     format = 1
//     codepage = 1251
//     game_folder = Vampire
//     combine = some_mod              one line for each mod that is combined,
//     combine_against = other_mod     or this one, if the game version that it was made for is known

#include <map>

#include "mods/mod_list.hpp"

namespace modweave {

enum class Combining { off, on, on_against_its_game };

class Settings {
public:
    /// Throws Error for a broken file, or one from a later Modweave.
    static Settings read(Disk& disk, const ModFolders& folders);
    void write(Disk& disk, const ModFolders& folders) const;

    Combining combining(std::string_view mod) const;
    void set_combining(std::string_view mod, Combining choice);
    bool combines_any() const { return !combined_.empty(); }
    Codepage codepage_in_use() const { return codepage.value_or(default_codepage); }

    std::optional<Codepage> codepage;
    std::string game_folder;

private:
    std::map<std::string, Combining> combined_;  ///< By the folder's name in lower case.
};

/// The copies of the game's files that a combined mod's files are compared with, under their game paths in
/// lower case. They are kept so that a game update does not look like the mod's doing.
std::string kept_bases_folder(const ModFolders& folders, std::string_view mod);

/// Throws Error for a number that is not a code page that the games can use.
Codepage checked_codepage(std::string_view number);

}  // namespace modweave
