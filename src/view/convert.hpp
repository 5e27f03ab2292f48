#pragma once

#include "view/export.hpp"

namespace modweave {

struct Converted {
    std::vector<std::string> patches;    ///< Written in the place of whole files.
    std::vector<std::string> copied;     ///< As they were.
    std::vector<std::string> unchanged;  ///< Left out, since the game reads the same from its own.
    Diagnostics diagnostics;
};

/// Writes a mod again, with its whole data files as patches against the game that it was made for:
/// the files of `made_for`, else those that `combine on` kept, else the installed game's.
Converted convert_mod(const View& view, const Mod& mod, const Layers& made_for, OutputFolder& folder);

}  // namespace modweave
