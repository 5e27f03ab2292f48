#pragma once

// libarchive compares few of a rar's files with their checksums, and takes a rar that is cut off between two
// files for a whole one. The headers are enough to notice both.

#include "base/disk.hpp"

namespace modweave::manage {

/// The CRC-32 of each entry that has one, in order. Empty for a file that does not start as a rar does.
/// Throws Error if the archive is cut off, or is one part of several.
std::vector<std::optional<std::uint32_t>> rar_checksums(Disk& disk, const std::string& path);

}  // namespace modweave::manage
