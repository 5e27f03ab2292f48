#pragma once

// Which mods' whole files are combined, and what they are compared with. How is up to each format.

#include "view/view.hpp"

namespace modweave {

using ModFiles = std::span<const StoredFile* const>;

/// Whether the last of `files` is to be treated as changes. If it is not, it wins whole.
bool wants_combining(const View& view, const ViewEntry& entry, ModFiles files);

/// The combined mods at the end of `files`, and the file that would have won without them.
std::vector<const StoredFile*> files_to_combine(const View& view, ModFiles files);

/// Never throws for what is in a file: the result is then the last one, with the reason.
Combination combine_mod_files(const View& view, const ViewEntry& entry, ModFiles files);

/// A mod's file with what it is compared with: the kept copy if there is one, else the game's file.
FileVersion version_of(const View& view, const ViewEntry& entry, const StoredFile& file);

std::uint64_t stamp_of_base(const View& view, const ViewEntry& entry, const std::string& mod);

/// The game's version of each whole data file of one mod, as `combine on` keeps it.
struct KeptBases {
    std::string mod;
    std::vector<std::pair<std::string, SourcePtr>> files;
    std::vector<std::string> lacking;  ///< Paths that the mod replaces but that version does not have.
};

/// `game_version` is a game's layers, those that win first. The mod need not be switched on.
KeptBases gather_bases(const View& view, const Mod& mod, const Layers& game_version);

/// With `replaces`, the copies kept so far go; without it they stay, and only missing ones are added.
void keep_bases(Disk& disk, const ModFolders& folders, const KeptBases& bases, bool replaces);

}  // namespace modweave
