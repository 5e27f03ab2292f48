#include "manage/archive_reader.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "manage/archive_names.hpp"
#include "manage/rar_headers.hpp"

namespace modweave::manage {

namespace {

constexpr std::size_t archive_block_size = 64 << 10;
constexpr std::size_t unpacked_piece_size = 1 << 20;
constexpr const char* unpack_it_yourself = "unpack it with another program, and install the folder";

}  // namespace

ArchiveReader::ArchiveReader(Disk& disk, std::string path, Codepage names)
    : disk_(disk),
      path_(std::move(path)),
      size_(disk.stat(path_).value_or(FileInfo{}).size),
      checksums_(rar_checksums(disk, path_)),
      archive_(archive_read_new(), archive_read_free) {
    const auto locale = use_utf8_names();
    archive* handle = archive_.get();
    // Reading a zip as a stream would take the front part of a cut-off download for the whole.
    // And one that is stored at the end of a rar would be taken for the archive itself.
    if (checksums_.empty()) archive_read_support_format_zip_seekable(handle);
    archive_read_support_format_7zip(handle);
    archive_read_support_format_rar(handle);
    archive_read_support_format_rar5(handle);
    const std::string charset = names == utf8 ? "UTF-8" : formatted("CP{}", names);
    for (const char* format : {"zip", "rar"})
        archive_read_set_format_option(handle, format, "hdrcharset", charset.c_str());

    archive_read_set_callback_data(handle, this);
    archive_read_set_read_callback(handle, [](archive*, void* self, const void** data) -> la_ssize_t {
        auto& reader = *static_cast<ArchiveReader*>(self);
        try {
            const std::string_view block = reader.next_block();
            *data = block.data();
            return static_cast<la_ssize_t>(block.size());
        } catch (...) {
            reader.disk_failure_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    });
    archive_read_set_seek_callback(
        handle, [](archive*, void* self, la_int64_t offset, int from) -> la_int64_t {
            auto& reader = *static_cast<ArchiveReader*>(self);
            const std::uint64_t start = from == SEEK_END ? reader.size_ : reader.offset_;
            const auto place =
                static_cast<la_int64_t>((from == SEEK_SET ? 0 : start) + static_cast<std::uint64_t>(offset));
            if (place < 0) return ARCHIVE_FATAL;
            reader.offset_ = place;
            return place;
        });
    archive_read_set_skip_callback(handle, [](archive*, void* self, la_int64_t wanted) -> la_int64_t {
        auto& reader = *static_cast<ArchiveReader*>(self);
        const auto skipped =
            std::min<std::uint64_t>(wanted, reader.size_ - std::min(reader.size_, reader.offset_));
        reader.offset_ += skipped;
        return static_cast<la_int64_t>(skipped);
    });
    if (archive_read_open1(handle) == ARCHIVE_OK) return;
    if (disk_failure_) std::rethrow_exception(disk_failure_);
    throw Error(path_, "expected a zip, 7z or rar archive, saw another kind of file or only a part of one",
                formatted("if it is one of those, download it again, or {}; if it is a file of a mod, "
                          "install the mod's folder",
                          unpack_it_yourself));
}

std::string_view ArchiveReader::next_block() {
    if (offset_ < block_offset_ || offset_ >= block_offset_ + block_.size()) {
        block_ = disk_.read_part(path_, offset_, archive_block_size);
        block_offset_ = offset_;
    }
    const std::string_view rest = block_.view().substr(offset_ - block_offset_);
    offset_ += rest.size();
    return rest;
}

void ArchiveReader::fail() const {
    if (disk_failure_) std::rethrow_exception(disk_failure_);
    const char* given = archive_error_string(archive_.get());
    const std::string_view cause = trim(given != nullptr ? given : "it ends too soon");
    if (archive_read_has_encrypted_entries(archive_.get()) > 0 || contains_nocase(cause, "encrypt"))
        throw Error(path_, "this archive has a password", unpack_it_yourself);
    if (contains_nocase(cause, "support") || contains_nocase(cause, "codec"))
        throw Error(path_, formatted("this archive is packed in a way that cannot be read here: {}", cause),
                    unpack_it_yourself);
    throw Error(path_, formatted("this archive is damaged: {}", cause),
                formatted("download it again; if that does not help, or it comes in several parts, {}",
                          unpack_it_yourself));
}

std::optional<ArchiveReader::Entry> ArchiveReader::next() {
    const auto locale = use_utf8_names();
    archive_entry* stored = nullptr;
    const int result = archive_read_next_header(archive_.get(), &stored);
    if (result == ARCHIVE_EOF && !disk_failure_) return std::nullopt;
    if (result != ARCHIVE_OK && result != ARCHIVE_WARN) fail();
    Entry entry{entry_name(stored)};
    // WinRAR and WinZip store a name twice. libarchive warns of the one for DOS, and then takes the other.
    const char* warning = result == ARCHIVE_WARN ? archive_error_string(archive_.get()) : "";
    const bool is_about_name =
        !entry.name || (warning != nullptr && contains_nocase(warning, "pathname cannot"));
    if ((result == ARCHIVE_WARN && !is_about_name) || archive_entry_is_encrypted(stored) != 0) fail();
    ++position_;
    entry.size = static_cast<std::uint64_t>(std::max<la_int64_t>(archive_entry_size(stored), 0));
    if (archive_entry_filetype(stored) == AE_IFDIR) entry.kind = FileInfo::folder;
    if (archive_entry_filetype(stored) == AE_IFLNK) entry.kind = FileInfo::link;
    for (const char* target : {archive_entry_symlink(stored), archive_entry_hardlink(stored)}) {
        if (target == nullptr) continue;
        entry.kind = FileInfo::link;
        entry.link_target = target;
    }
    return entry;
}

void ArchiveReader::read(const Entry& entry, const std::function<void(std::string_view)>& take) {
    if (!piece_) piece_ = allocate_buffer(unpacked_piece_size);
    const bool is_checked = position_ <= checksums_.size() && checksums_[position_ - 1];
    const uLong wanted_checksum = is_checked ? *checksums_[position_ - 1] : 0;
    uLong checksum = 0;
    std::uint64_t total = 0;
    for (bool is_at_end = false; !is_at_end;) {
        std::size_t filled = 0;
        while (filled < unpacked_piece_size && !is_at_end) {
            const la_ssize_t got =
                archive_read_data(archive_.get(), piece_.get() + filled, unpacked_piece_size - filled);
            if (got < 0) fail();
            filled += got;
            is_at_end = got == 0;
        }
        total += filled;
        if (is_checked) checksum = crc32(checksum, reinterpret_cast<const Bytef*>(piece_.get()), filled);
        if (is_at_end ? total != entry.size || checksum != wanted_checksum : total > entry.size) {
            throw Error(path_,
                        formatted("this archive is damaged: {} is not as it was packed", quote(*entry.name)),
                        "download it again");
        }
        take({piece_.get(), filled});
    }
}

bool ArchiveReader::skips_freely() const {
    return archive_format(archive_.get()) == ARCHIVE_FORMAT_ZIP;
}

}  // namespace modweave::manage
