#include <dirent.h>
#include <fcntl.h>
#include <linux/fs.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <climits>
#include <system_error>
#include <tuple>
#include <utility>

#include "base/disk.hpp"
#include "base/formatted.hpp"

namespace modweave {

namespace {

constexpr std::size_t chunk_size = 128 << 10;

[[noreturn]] void fail(std::string_view action, const std::string& path) {
    const int cause = errno;
    throw DiskError(path, formatted("cannot {}: {}", action, std::generic_category().message(cause)),
                    cause == ENOSPC ? "make room on the disk, then run the command again" : "");
}

bool is_absent() {
    return errno == ENOENT || errno == ENOTDIR || errno == ELOOP;
}

FileInfo info_of(const struct stat& status) {
    const auto time = [](timespec t) { return FileTime{t.tv_sec} * 1'000'000'000 + t.tv_nsec; };
    FileInfo::Kind kind = FileInfo::other;
    if (S_ISREG(status.st_mode)) kind = FileInfo::file;
    if (S_ISDIR(status.st_mode)) kind = FileInfo::folder;
    if (S_ISLNK(status.st_mode)) kind = FileInfo::link;
    return {kind, static_cast<std::uint64_t>(status.st_size), time(status.st_mtim), time(status.st_ctim)};
}

class OpenFile : public Disk::Lock {
public:
    OpenFile(const std::string& path, int flags, std::string_view action)
        : path_(path),
          action_(action),
          descriptor_(open(path.c_str(), flags | O_CLOEXEC, 0666)),
          is_unfinished_((flags & O_EXCL) != 0) {
        check(descriptor_);
    }
    OpenFile(const OpenFile&) = delete;
    ~OpenFile() override {
        if (descriptor_ >= 0) close(descriptor_);
        if (is_unfinished_) unlink(path_.c_str());
    }

    int get() const { return descriptor_; }

    std::size_t check(ssize_t result) const {
        if (result < 0) fail(action_, path_);
        return static_cast<std::size_t>(result);
    }

    FileInfo info() const {
        struct stat status {};
        check(fstat(descriptor_, &status));
        return info_of(status);
    }

    void finish(const Disk::WriteOptions& options) {
        if (options.modified) {
            const timespec time{*options.modified / 1'000'000'000, *options.modified % 1'000'000'000};
            check(futimens(descriptor_, std::array{timespec{0, UTIME_OMIT}, time}.data()));
        }
        if (options.sync) check(fsync(descriptor_));
        check(close(std::exchange(descriptor_, -1)));
        is_unfinished_ = false;
    }

private:
    std::string path_;
    std::string_view action_;
    int descriptor_;
    bool is_unfinished_;  ///< Made here, and not yet whole.
};

Bytes read_stream(const OpenFile& file, const std::string& path) {
    std::string text;
    std::array<char, chunk_size> chunk;
    while (const std::size_t got = file.check(::read(file.get(), chunk.data(), chunk.size()))) {
        require_readable_size(path, text.size() + got);
        text.append(chunk.data(), got);
    }
    return Bytes(std::move(text));
}

void write_pieces(int descriptor, const Slices& bytes, const std::string& name) {
    std::vector<iovec> pieces;
    pieces.reserve(bytes.pieces().size());
    for (const std::string_view piece : bytes.pieces())
        pieces.push_back({const_cast<char*>(piece.data()), piece.size()});
    for (std::span<iovec> rest = pieces; !rest.empty();) {
        const ssize_t result =
            writev(descriptor, rest.data(), static_cast<int>(std::min<std::size_t>(rest.size(), IOV_MAX)));
        if (result < 0) fail("write", name);
        auto written = static_cast<std::size_t>(result);
        for (; !rest.empty() && written >= rest.front().iov_len; rest = rest.subspan(1))
            written -= rest.front().iov_len;
        if (written > 0)
            rest.front() = {static_cast<char*>(rest.front().iov_base) + written,
                            rest.front().iov_len - written};
    }
}

class PosixDisk final : public Disk {
public:
    std::optional<FileInfo> stat(const std::string& path) override {
        struct stat status {};
        if (::stat(path.c_str(), &status) == 0) return info_of(status);
        if (!is_absent()) fail("look at it", path);
        return std::nullopt;
    }

    std::vector<FolderEntry> list(const std::string& folder, Detail detail) override {
        const std::unique_ptr<DIR, int (*)(DIR*)> stream(opendir(folder.c_str()), closedir);
        if (!stream && is_absent()) return {};
        if (!stream) fail("list the folder", folder);
        std::vector<FolderEntry> entries;
        errno = 0;
        for (const dirent* entry = nullptr; (entry = readdir(stream.get())) != nullptr; errno = 0) {
            const std::string_view name = entry->d_name;
            if (name == "." || name == "..") continue;
            FileInfo info{entry->d_type == DT_DIR ? FileInfo::folder : FileInfo::file};
            if (entry->d_type != DT_DIR && (entry->d_type != DT_REG || detail == Detail::sizes_and_times)) {
                struct stat status {};
                if (fstatat(dirfd(stream.get()), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
                    if (is_absent()) continue;
                    break;
                }
                info = info_of(status);
            }
            entries.push_back({std::string(name), info});
        }
        if (errno != 0) fail("list the folder", folder);
        return entries;
    }

    // Read and not mapped: an editor that cuts a mapped file short would crash us.
    Bytes read_part(const std::string& path, std::uint64_t offset, std::uint64_t size) override {
        const OpenFile file(path, O_RDONLY, "read the file");
        const FileInfo info = file.info();
        if (info.kind != FileInfo::file) return read_stream(file, path);
        size = std::min(size, info.size - std::min(offset, info.size));
        require_readable_size(path, size);
        const auto buffer = allocate_buffer(size);
        std::size_t done = 0;
        while (done < size) {
            const std::size_t got = file.check(
                pread(file.get(), buffer.get() + done, size - done, static_cast<off_t>(offset + done)));
            if (got == 0) break;
            done += got;
        }
        return {buffer, {buffer.get(), done}};
    }

    std::string real_path(const std::string& path) override {
        std::array<char, PATH_MAX> resolved;
        if (realpath(path.c_str(), resolved.data()) == nullptr) fail("find it", path);
        return resolved.data();
    }

    void make_folder(const std::string& path) override {
        if (mkdir(path.c_str(), 0777) != 0 && errno != EEXIST) fail("make the folder", path);
    }

    void write(const std::string& path, const Slices& bytes, const WriteOptions& options) override {
        const int to_file = options.appends ? O_APPEND | O_NOFOLLOW : O_CREAT | O_EXCL;
        OpenFile file(path, O_WRONLY | (options.to_device ? 0 : to_file), "write the file");
        write_pieces(file.get(), bytes, path);
        file.finish(options);
    }

    std::uint64_t copy(const std::string& from, const std::string& to, const WriteOptions& options) override {
        const OpenFile source(from, O_RDONLY, "read the file");
        OpenFile target(to, O_WRONLY | O_CREAT | O_EXCL, "write the file");
        const std::uint64_t size = source.info().size;
        std::uint64_t done = 0;
        if (may_clone_ && size > 0) {
            if (ioctl(target.get(), FICLONE, source.get()) == 0)
                done = size;
            else if (errno == EOPNOTSUPP)
                may_clone_ = false;
        }
        // Not sendfile, which some file systems lack, such as an encrypted home's.
        std::array<char, chunk_size> chunk;
        while (done < size) {
            const std::size_t got = source.check(::read(source.get(), chunk.data(), chunk.size()));
            if (got == 0) break;
            write_pieces(target.get(), Slices(Bytes(nullptr, {chunk.data(), got})), to);
            done += got;
        }
        target.finish(options);
        return done;
    }

    void rename(const std::string& from, const std::string& to) override {
        struct stat old {};
        if (::stat(to.c_str(), &old) == 0 && S_ISREG(old.st_mode)) {
            // Only root may give a file away, and some file systems have no modes; neither is worth failing
            // for.
            std::ignore = chown(from.c_str(), old.st_uid, old.st_gid);
            chmod(from.c_str(), old.st_mode & 07777);
        }
        if (::rename(from.c_str(), to.c_str()) != 0) fail(formatted("move {} here", from), to);
    }

    void remove(const std::string& path) override {
        if (::remove(path.c_str()) != 0 && !is_absent()) fail("remove it", path);
    }

    void sync_folder(const std::string& path) override {
        const OpenFile folder(path.empty() ? "." : path, O_RDONLY | O_DIRECTORY, "save the folder");
        if (fsync(folder.get()) != 0 && errno != EINVAL) fail("save the folder", path);
    }

    std::unique_ptr<Lock> try_lock(const std::string& path) override {
        while (true) {
            auto file = std::make_unique<OpenFile>(path, O_RDWR | O_CREAT | O_NOFOLLOW, "take the lock");
            if (flock(file->get(), LOCK_EX | LOCK_NB) != 0) {
                if (errno == EWOULDBLOCK) return nullptr;
                fail("take the lock", path);
            }
            // A run that ended just now may have removed the file that we opened.
            struct stat status {};
            file->check(fstat(file->get(), &status));
            if (status.st_nlink > 0) return file;
        }
    }

private:
    std::atomic<bool> may_clone_ = true;
};

}  // namespace

void write_standard_output(const Slices& bytes) {
    write_pieces(STDOUT_FILENO, bytes, "standard output");
}

void write_standard_error(const Slices& bytes) {
    write_pieces(STDERR_FILENO, bytes, "standard error");
}

Disk& system_disk() {
    static PosixDisk disk;
    return disk;
}

}  // namespace modweave
