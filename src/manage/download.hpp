#pragma once

#include "deploy/deployment.hpp"

namespace modweave::manage {

struct DownloadedFile {
    std::string path;  ///< A game path, in one spelling for each folder.
    std::uint64_t size = 0;
    std::size_t entry = 0;  ///< Its number in an archive.
    std::string location;   ///< Of a folder's file.
};

/// A mod as a player got it: an archive or a folder. It holds only files that every system can have.
class Download {
public:
    static constexpr std::size_t most_files = 500'000;

    /// Lists it. Throws Error if it is damaged, has too many files or leads outside its folder.
    Download(const Host& host, std::string path, Codepage game_codepage, Diagnostics& diagnostics);

    const std::string& path() const { return path_; }
    bool is_archive() const { return is_archive_; }
    /// In the archive's order.
    const std::vector<DownloadedFile>& files() const { return files_; }

    /// Writes some of the files, in that order, into an empty folder, without their first `strip` bytes of
    /// path.
    void unpack(std::span<const DownloadedFile* const> chosen, std::size_t strip, const std::string& folder,
                const Progress& progress) const;

private:
    void list_folder(Diagnostics& diagnostics);
    bool list_archive(Diagnostics& diagnostics);
    void add(std::string_view stored_name, DownloadedFile file, Diagnostics& diagnostics);
    void settle_letter_case(Diagnostics& diagnostics);

    const Host& host_;
    std::string path_;
    bool is_archive_ = false;
    bool is_solid_ = false;  ///< A file can only be reached by unpacking those before it.
    Codepage names_ = utf8;
    std::vector<DownloadedFile> files_;
};

}  // namespace modweave::manage
