#include "manage/zip_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "manage/archive_names.hpp"

namespace modweave::manage {

namespace {

constexpr std::size_t packed_piece_size = 4 << 20;

/// A zip's dates begin in 1980, and a 32-bit program's end in 2038. Outside those, libarchive crashes on
/// Windows.
time_t zip_time(FileTime time) {
    return static_cast<time_t>(std::clamp<FileTime>(time / 1'000'000'000, 315'619'200, 2'147'000'000));
}

void pack_into(Disk& disk, const std::string& path, std::span<const ZipMember> members,
               const Progress& progress) {
    const auto locale = use_utf8_names();
    std::string packed;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    const auto require = [&](bool holds) {
        if (holds) return;
        const char* cause = archive_error_string(zip.get());
        throw Error(path,
                    formatted("cannot pack: {}", cause != nullptr ? cause : "a file changed meanwhile"));
    };
    const auto store = [&] { disk.write(path, Slices(Bytes(std::exchange(packed, {}))), {.appends = true}); };
    const auto collect = [](archive*, void* text, const void* data, std::size_t size) -> la_ssize_t {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(zip.get());
    archive_write_set_format_option(zip.get(), "zip", "hdrcharset", "UTF-8");
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    require(archive_write_open(zip.get(), &packed, nullptr, collect, nullptr) == ARCHIVE_OK);
    disk.write(path, {}, {});

    std::size_t done = 0;
    for (const ZipMember& member : members) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        set_entry_name(entry.get(), member.name);
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(member.info.size));
        archive_entry_set_mtime(entry.get(), zip_time(member.info.modified), 0);
        require(archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK);
        for (std::uint64_t offset = 0; offset < member.info.size; offset += packed_piece_size) {
            const Bytes piece = disk.read_part(member.path, offset, packed_piece_size);
            require(piece.size() == std::min<std::uint64_t>(packed_piece_size, member.info.size - offset));
            require(archive_write_data(zip.get(), piece.view().data(), piece.size()) >= 0);
            if (packed.size() >= packed_piece_size) store();
        }
        if (progress) progress(++done, members.size());
    }
    require(archive_write_close(zip.get()) == ARCHIVE_OK);
    store();
}

}  // namespace

void write_zip(Disk& disk, const std::string& path, std::span<const ZipMember> members,
               const Progress& progress) {
    const std::string waiting = waiting_path(path);
    make_folders(disk, std::string(parent_path(path)));
    disk.remove(waiting);
    try {
        pack_into(disk, waiting, members, progress);
        disk.rename(waiting, path);
    } catch (...) {
        disk.remove(waiting);
        throw;
    }
}

}  // namespace modweave::manage
