#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/slices.hpp"

namespace modweave {

/// Nanoseconds since 1970.
using FileTime = std::int64_t;

struct FileInfo {
    enum Kind : std::uint8_t { file, folder, link, other };

    Kind kind = file;
    std::uint64_t size = 0;
    FileTime modified = 0;
    /// A time that unpacking or copying cannot set back: of the last change on Linux, of creation on Windows.
    FileTime arrived = 0;
};

struct FolderEntry {
    std::string name;
    FileInfo info;
};

/// The disk itself failed, or refused.
class DiskError : public Error {
public:
    using Error::Error;
};

/// All that Modweave asks of a disk. Every call may come from any thread, and throws DiskError when it fails.
class Disk {
public:
    enum class Detail { kinds, sizes_and_times };
    struct WriteOptions {
        bool sync = false;                 ///< The bytes are on the disk when the call returns.
        std::optional<FileTime> modified;  ///< Set last, so a file that has this time is complete.
        bool to_device = false;            ///< The path is a pipe or a device, which exists already.
        bool appends = false;              ///< The bytes go on the end of a file that `write` has just made.
    };
    class Lock {
    public:
        virtual ~Lock() = default;
    };
    static constexpr std::uint64_t to_the_end = std::numeric_limits<std::uint64_t>::max();

    /// The most that one read gives.
    static constexpr std::uint64_t largest_read = 1'000'000'000;

    virtual ~Disk() = default;

    /// Follows links. Nothing if there is no such path.
    virtual std::optional<FileInfo> stat(const std::string& path) = 0;
    /// In no order, without following links. Empty if there is no such folder.
    virtual std::vector<FolderEntry> list(const std::string& folder, Detail detail) = 0;
    /// Fewer bytes where the file ends sooner.
    virtual Bytes read_part(const std::string& path, std::uint64_t offset, std::uint64_t size) = 0;
    Bytes read(const std::string& path) { return read_part(path, 0, to_the_end); }
    /// Absolute, with links resolved. The path must exist.
    virtual std::string real_path(const std::string& path) = 0;

    /// Its parent must exist. One that is there already is fine.
    virtual void make_folder(const std::string& path) = 0;
    /// These two make a new file, and fail if the name is taken, so they never write through a link.
    /// What they cannot finish they remove.
    virtual void write(const std::string& path, const Slices& bytes, const WriteOptions& options) = 0;
    /// A clone where the file system has them, and never a link. Gives the size.
    virtual std::uint64_t copy(const std::string& from, const std::string& to,
                               const WriteOptions& options) = 0;
    /// In one step. A file at `to` is replaced, and passes on its permissions.
    virtual void rename(const std::string& from, const std::string& to) = 0;
    /// A file, a link or an empty folder. One that is gone already is fine.
    virtual void remove(const std::string& path) = 0;
    /// Makes the folder's names survive a power cut.
    virtual void sync_folder(const std::string& path) = 0;
    /// Null if another run holds it. The system lets go of it when a process dies.
    virtual std::unique_ptr<Lock> try_lock(const std::string& path) = 0;
};

/// Throws DiskError past `Disk::largest_read`.
inline void require_readable_size(const std::string& path, std::uint64_t size) {
    if (size > Disk::largest_read)
        throw DiskError(path, "the file is over 1 GB, which is more than Modweave reads at once");
}

Disk& system_disk();

/// Byte for byte, with no line endings changed.
void write_standard_output(const Slices& bytes);
void write_standard_error(const Slices& bytes);

}  // namespace modweave
