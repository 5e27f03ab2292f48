#pragma once

// What Modweave keeps of the files that it changes in place, in its own folder beside them:
//
//     journal        kind "in-place". A row for each changed file: the hashes of its original, of what was
//                    written, of what was there before that (0 once the write is done), and of each pair of
//                    written and found files that shows a round of the player's hand edits
//     kept/          each of those files, named after the game's file and the hash
//     set-aside/     files as they were found, and originals that an update outdated; never cleared
//
// A new file first waits beside its target. So after a stop, a waiting file means that the write did not
// happen.

#include <map>

#include "formats/combine.hpp"
#include "view/game.hpp"

namespace modweave {

struct KeptFile {
    enum class Found { as_written, edited, updated, emptied, missing };

    std::string path;
    Bytes original;
    Bytes present;  ///< What is on the disk or, if it is missing, was last written.
    std::vector<FileVersion> hand_edits;
    Found found = Found::as_written;
    std::vector<std::pair<std::string, Bytes>> to_set_aside;  ///< Each with the end of its name.
    std::optional<Bytes> next;                                ///< Set while a write is announced.
};

/// The journal, brought up to date in memory with what is on the disk now.
class KeptFiles {
public:
    KeptFiles(Disk& disk, std::string folder, Codepage codepage);

    const std::string& folder() const { return folder_; }
    static constexpr std::string_view own_folder_name = "modweave";
    std::string own_folder() const;
    Codepage codepage() const { return codepage_; }

    using Files = std::map<std::string, KeptFile>;  ///< By the path in lower case.
    const Files& files() const { return files_; }
    const KeptFile* find(std::string_view path) const;

    /// Brings the files to the contents in their `next`, and then forgets those in `released`.
    void commit(Disk& disk, Files files, const std::vector<std::string>& released,
                const std::function<void()>& after_each);

private:
    void observe(Disk& disk, KeptFile& file) const;
    void save(Disk& disk, const Files& files) const;
    void drop_unused_copies(Disk& disk) const;
    std::string real_target(Disk& disk, const KeptFile& file) const;

    std::string folder_;
    Codepage codepage_;
    Files files_;
    bool is_saved_ = true;  ///< The journal says what `files_` does.
};

}  // namespace modweave
