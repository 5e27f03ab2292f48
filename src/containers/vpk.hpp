#pragma once

// A Bloodlines pack has no header. The files' bytes come first, then the directory: for each file a name's
// length, the name, an offset and a size. The last nine bytes give the number of files, the directory's
// offset and a flag. Numbers are 32 bits, little-endian.

#include "base/disk.hpp"

namespace modweave::vpk {

struct Entry {
    std::string path;  ///< A game path.
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
};

/// Reads only the directory. Throws Error if the pack is cut short or lies.
std::vector<Entry> read_directory(Disk& disk, const std::string& pack);

}  // namespace modweave::vpk
