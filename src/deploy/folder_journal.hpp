#pragma once

// What Modweave knows of a game folder that it builds, in .modweave/ inside it:
//
//     journal   kind "folder". A row for each file that it wrote, with the numbers of `WrittenFile` in order
//     pending   kind "pending". There only during a run: a row for each file that the run may write, with
//               the time that the run gives its files once they are complete
//
// The files can all be built again, so they are not synced one by one. The next run checks their sizes and
// times.

#include "base/disk.hpp"
#include "base/nocase_map.hpp"

namespace modweave {

struct WrittenFile {
    std::string_view path;
    std::uint64_t size = 0;
    FileTime modified = 0;
    std::uint64_t inputs = 0;  ///< The stamp of all that it was made from; 0 to have it built on every run.
    std::uint64_t game_file = 0;  ///< The stamp of the game's own file, to tell a game update from a mod's.
    std::uint64_t content = 0;    ///< Its hash if it was built; 0 if it was copied.

    bool is_as_written(const FileInfo& found) const {
        // On FAT32, every file's time moves with the clocks in spring and autumn.
        constexpr FileTime hour = 3'600'000'000'000;
        return found.kind == FileInfo::file && found.size == size &&
               (found.modified == modified || found.modified == modified + hour ||
                found.modified == modified - hour);
    }
};

class FolderJournal {
public:
    static constexpr std::string_view own_folder_name = ".modweave";

    FolderJournal(Disk& disk, const std::string& folder);

    bool exists() const { return text_.has_value(); }
    const std::vector<WrittenFile>& files() const { return files_; }
    /// For each file that a stopped run may have written: the time it has if that run completed it.
    const NocaseMap<FileTime>& pending() const { return pending_; }

    void announce(Disk& disk, std::span<const std::string_view> paths, FileTime time) const;
    void forget_pending(Disk& disk) const;
    void save(Disk& disk, std::span<const WrittenFile> files) const;
    void remove(Disk& disk) const;

private:
    std::string journal_path_, pending_path_;
    std::optional<Bytes> text_, pending_text_;
    std::vector<WrittenFile> files_;
    NocaseMap<FileTime> pending_;
};

}  // namespace modweave
