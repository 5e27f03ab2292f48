#pragma once

#include <functional>

#include "base/disk.hpp"

struct archive;

namespace modweave::manage {

/// Goes through a zip, 7z or rar archive from front to back. Every call throws Error if it is damaged.
class ArchiveReader {
public:
    struct Entry {
        std::optional<std::string>
            name;  ///< As it is stored. Nothing if it is not in the expected code page.
        FileInfo::Kind kind = FileInfo::file;
        std::uint64_t size = 0;
        std::string link_target;
    };

    /// `names` is the code page of names for which the archive declares none.
    ArchiveReader(Disk& disk, std::string path, Codepage names);
    ArchiveReader(const ArchiveReader&) = delete;

    /// Nothing at the end.
    std::optional<Entry> next();
    /// How many entries `next` has given.
    std::size_t position() const { return position_; }
    /// The bytes of the latest entry, in one piece or more. A piece lasts until `take` returns.
    void read(const Entry& entry, const std::function<void(std::string_view)>& take);
    /// Whether skipping an entry costs nothing. Known after the first one.
    bool skips_freely() const;

private:
    std::string_view next_block();
    [[noreturn]] void fail() const;

    Disk& disk_;
    std::string path_;
    std::uint64_t size_, offset_ = 0, block_offset_ = 0;
    Bytes block_;
    std::exception_ptr disk_failure_;  ///< It cannot be thrown through libarchive.
    std::size_t position_ = 0;
    std::vector<std::optional<std::uint32_t>> checksums_;  ///< Those that libarchive leaves unchecked.
    std::shared_ptr<char> piece_;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

}  // namespace modweave::manage
