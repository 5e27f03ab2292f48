#pragma once

#include "deploy/deployment.hpp"

namespace modweave::manage {

struct ZipMember {
    std::string name;  ///< In the archive.
    std::string path;  ///< On the disk.
    FileInfo info;
};

/// Leaves the old file at `path` or the whole new one.
void write_zip(Disk& disk, const std::string& path, std::span<const ZipMember> members,
               const Progress& progress);

}  // namespace modweave::manage
