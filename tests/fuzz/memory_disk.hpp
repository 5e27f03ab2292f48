#pragma once

#include <map>

#include "base/disk.hpp"

namespace modweave::test {

/// Files to read, under absolute paths. Nothing can be changed.
class MemoryDisk final : public Disk {
public:
    explicit MemoryDisk(std::map<std::string, std::string> files) : files_(std::move(files)) {}

    std::optional<FileInfo> stat(const std::string& path) override {
        if (files_.contains(path)) return FileInfo{FileInfo::file, files_.at(path).size()};
        return list(path, Detail::kinds).empty() ? std::nullopt : std::optional(FileInfo{FileInfo::folder});
    }

    std::vector<FolderEntry> list(const std::string& folder, Detail /*detail*/) override {
        std::vector<FolderEntry> entries;
        const std::string prefix = folder + "/";
        for (auto file = files_.lower_bound(prefix); file != files_.end() && file->first.starts_with(prefix);
             ++file) {
            const std::size_t slash = file->first.find('/', prefix.size());
            std::string name = file->first.substr(prefix.size(), slash - prefix.size());
            if (!entries.empty() && entries.back().name == name) continue;
            entries.push_back(
                {std::move(name),
                 {slash == std::string::npos ? FileInfo::file : FileInfo::folder, file->second.size()}});
        }
        return entries;
    }

    Bytes read_part(const std::string& path, std::uint64_t offset, std::uint64_t size) override {
        if (!files_.contains(path)) throw DiskError(path, "there is no such file");
        const std::string& bytes = files_.at(path);
        offset = std::min<std::uint64_t>(offset, bytes.size());
        return Bytes(bytes.substr(offset, std::min(size, bytes.size() - offset)));
    }

    std::string real_path(const std::string& path) override { return path; }
    void make_folder(const std::string& path) override { refuse(path); }
    void write(const std::string& path, const Slices& /*bytes*/, const WriteOptions& /*options*/) override {
        refuse(path);
    }
    std::uint64_t copy(const std::string& /*from*/, const std::string& to,
                       const WriteOptions& /*options*/) override {
        refuse(to);
    }
    void rename(const std::string& /*from*/, const std::string& to) override { refuse(to); }
    void remove(const std::string& path) override { refuse(path); }
    void sync_folder(const std::string& path) override { refuse(path); }
    std::unique_ptr<Lock> try_lock(const std::string& path) override { refuse(path); }

private:
    [[noreturn]] static void refuse(const std::string& path) {
        throw std::logic_error("a reader wrote to " + path);
    }

    std::map<std::string, std::string> files_;
};

}  // namespace modweave::test
