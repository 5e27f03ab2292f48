#pragma once

#include <numeric>

#include "base/disk.hpp"

namespace modweave::test {

/// The system's disk, until one chosen call goes wrong. A write that goes wrong leaves half its bytes. For
/// one thread.
class FailingDisk : public Disk {
public:
    enum class Fault {
        refusal,  ///< That one call fails, as with a locked file or a full disk.
        death,    ///< That call and all later ones fail, as if the process had been killed.
    };

    /// `call` counts from 0. Without one nothing fails, and the calls are only counted.
    explicit FailingDisk(std::optional<std::size_t> call = {}, Fault fault = Fault::refusal)
        : failing_call_(call), fault_(fault) {}

    bool has_failed() const { return failing_call_ && calls_ > *failing_call_; }
    /// Where a second run like this one is worth failing. A death between two changes leaves the same files
    /// wherever it falls.
    std::vector<std::size_t> calls_to_fail(Fault fault) const {
        if (fault == Fault::death) return changing_calls_;
        std::vector<std::size_t> all(calls_);
        std::iota(all.begin(), all.end(), std::size_t{0});
        return all;
    }
    /// The files that were made, in order.
    const std::vector<std::string>& written() const { return written_; }

    std::optional<FileInfo> stat(const std::string& path) override { return at(path).stat(path); }
    std::vector<FolderEntry> list(const std::string& folder, Detail detail) override {
        return at(folder).list(folder, detail);
    }
    Bytes read_part(const std::string& path, std::uint64_t offset, std::uint64_t size) override {
        return at(path).read_part(path, offset, size);
    }
    std::string real_path(const std::string& path) override { return at(path).real_path(path); }
    void make_folder(const std::string& path) override { at(path).make_folder(path); }
    void rename(const std::string& from, const std::string& to) override { changing(to).rename(from, to); }
    void remove(const std::string& path) override { changing(path).remove(path); }
    void sync_folder(const std::string& path) override { at(path); }
    std::unique_ptr<Lock> try_lock(const std::string& path) override { return at(path).try_lock(path); }

    void write(const std::string& path, const Slices& bytes, const WriteOptions& options) override {
        if (failing_call_ == calls_)
            system_disk().write(path, Slices(bytes.joined().slice(0, bytes.size() / 2)),
                                {.appends = options.appends});
        // No power is cut here, so syncing would only slow the tests down.
        changing(path).write(path, bytes, {.modified = options.modified, .appends = options.appends});
        written_.push_back(path);
    }

    std::uint64_t copy(const std::string& from, const std::string& to, const WriteOptions& options) override {
        const Bytes bytes = system_disk().read(from);
        write(to, Slices(bytes), options);
        return bytes.size();
    }

private:
    Disk& changing(const std::string& path) {
        changing_calls_.push_back(calls_);
        return at(path);
    }

    Disk& at(const std::string& path) {
        const std::size_t call = calls_++;
        if (failing_call_ && (call == *failing_call_ || (call > *failing_call_ && fault_ == Fault::death)))
            throw DiskError(path, "the disk failed");
        return system_disk();
    }

    std::optional<std::size_t> failing_call_;
    Fault fault_;
    std::size_t calls_ = 0;
    std::vector<std::size_t> changing_calls_;
    std::vector<std::string> written_;
};

}  // namespace modweave::test
