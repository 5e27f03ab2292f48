#include "deploy/folder_journal.hpp"

#include <array>

#include "base/files.hpp"
#include "base/paths.hpp"
#include "deploy/journal_file.hpp"

namespace modweave {

FolderJournal::FolderJournal(Disk& disk, const std::string& folder)
    : journal_path_(join_path(join_path(folder, own_folder_name), "journal")),
      pending_path_(join_path(parent_path(journal_path_), "pending")) {
    text_ = read_journal(
        disk, journal_path_, "folder", 5, [&](std::span<const std::uint64_t> row, std::string_view path) {
            files_.push_back({path, row[0], static_cast<FileTime>(row[1]), row[2], row[3], row[4]});
        });
    pending_text_ = read_journal(disk, pending_path_, "pending", 1,
                                 [&](std::span<const std::uint64_t> row, std::string_view path) {
                                     pending_[path] = static_cast<FileTime>(row[0]);
                                 });
}

void FolderJournal::announce(Disk& disk, std::span<const std::string_view> paths, FileTime time) const {
    JournalWriter journal("pending", paths.size());
    for (const std::string_view path : paths) journal.add(std::array{static_cast<std::uint64_t>(time)}, path);
    std::move(journal).save(disk, pending_path_);
}

void FolderJournal::forget_pending(Disk& disk) const {
    disk.remove(pending_path_);
}

void FolderJournal::save(Disk& disk, std::span<const WrittenFile> files) const {
    JournalWriter journal("folder", files.size());
    for (const WrittenFile& file : files) {
        journal.add(std::array{file.size, static_cast<std::uint64_t>(file.modified), file.inputs,
                               file.game_file, file.content},
                    file.path);
    }
    std::move(journal).save(disk, journal_path_);
}

void FolderJournal::remove(Disk& disk) const {
    for (const std::string& path : {pending_path_, journal_path_}) {
        disk.remove(waiting_path(path));
        disk.remove(path);
    }
}

}  // namespace modweave
