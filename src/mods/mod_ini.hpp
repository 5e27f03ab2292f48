#pragma once

#include "base/encoding.hpp"

namespace modweave {

struct Requirement {
    std::string folder;
    std::string lowest_version;  ///< Empty for any.
    std::size_t offset = 0;
};

/// What a mod says of itself, in UTF-8.
struct ModIni {
    std::string name, version, author, description, requires_text, requires_blse;
    std::vector<Requirement> requirements;
    SourcePtr source;  ///< Null when the mod has no mod.ini.
    std::size_t requires_blse_offset = 0;
};

/// Throws Error if the file is broken.
ModIni read_mod_ini(const SourcePtr& file, Codepage codepage, Diagnostics& diagnostics);

}  // namespace modweave
