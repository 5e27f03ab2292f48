#pragma once

#include <functional>

#include "base/disk.hpp"
#include "base/parallel.hpp"

namespace modweave {

struct FoundFile {
    std::string path;  ///< Below the folder that was walked.
    FileInfo info;
};

struct Walk {
    enum class Links {
        followed,
        followed_inside,  ///< One that leads out of the folder is skipped with a warning.
        listed,           ///< Given as files of the kind `link`.
    };

    std::string root;
    Links links = Links::followed;
    /// Asked with each folder's path below the root. Empty to enter all.
    std::function<bool(std::string_view)> enters;

    std::vector<FoundFile> files;  ///< The result, in the same order on every system.
    std::vector<std::string> folders;
    Diagnostics diagnostics;
};

/// Fills in each walk's results. The work is shared out by folder, so one huge tree is as quick as many
/// small.
void walk_folders(Disk& disk, const Parallel& parallel, Disk::Detail detail, std::span<Walk> walks);

}  // namespace modweave
