#pragma once

#include <mutex>

#include "view/view.hpp"

namespace modweave {

/// A folder that a user named for a command's results. Nothing is ever written through it into the game or a
/// mod.
class OutputFolder {
public:
    /// Throws Error if it lies in the game or a mod. With `dry_run`, nothing is written.
    OutputFolder(const View& view, std::string path, bool dry_run);

    /// These two replace a file that is there, and may be called from many threads.
    void write(std::string_view relative, const Slices& bytes);
    void copy(std::string_view relative, const StoredFile& file);

private:
    void require_outside(const std::string& path) const;
    std::string make_room(std::string_view relative);

    const View& view_;
    std::string path_;
    bool dry_run_;
    std::vector<std::string> mod_folders_;
    std::mutex mutex_;
    tsl::robin_map<std::string, bool> was_there_;  ///< For each folder that has been made ready.
};

struct Exported {
    std::vector<const ViewEntry*> entries;
    Diagnostics diagnostics;
};

/// Writes every game file that mods add or change.
Exported export_view(const View& view, OutputFolder& folder);

}  // namespace modweave
