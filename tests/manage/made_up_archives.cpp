#include "manage/made_up_archives.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <algorithm>
#include <cstdint>

#include "manage/archive_names.hpp"

namespace modweave::test {

namespace {

std::string little_endian(std::size_t number, std::size_t size) {
    std::string bytes;
    for (; bytes.size() < size; number >>= 8) bytes += static_cast<char>(number & 0xff);
    return bytes;
}

std::string crc_of(const std::string& bytes, std::size_t size = 4) {
    return little_endian(crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()), size);
}

std::string rar5_number(std::size_t number) {
    std::string bytes;
    for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
    return bytes + static_cast<char>(number);
}

std::string concatenated(std::initializer_list<std::string> parts) {
    std::string whole;
    for (const std::string& part : parts) whole += part;
    return whole;
}

std::string written_by_libarchive(const Members& members, const char* format, const char* options) {
    const auto locale = manage::use_utf8_names();
    std::string bytes;
    archive* out = archive_write_new();
    (format == std::string("zip") ? archive_write_set_format_zip : archive_write_set_format_7zip)(out);
    archive_write_set_options(out, options);
    archive_write_set_bytes_in_last_block(out, 1);
    const auto keep = [](archive*, void* kept, const void* data, std::size_t size) -> la_ssize_t {
        static_cast<std::string*>(kept)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(out, &bytes, nullptr, keep, nullptr);
    for (const auto& [name, text] : members) {
        archive_entry* entry = archive_entry_new();
        manage::set_entry_name(entry, name);
        archive_entry_set_mode(entry, AE_IFREG | 0444);
        archive_entry_set_size(entry, static_cast<la_int64_t>(text.size()));
        archive_write_header(out, entry);
        archive_write_data(out, text.data(), text.size());
        archive_entry_free(entry);
    }
    archive_write_free(out);
    return bytes;
}

}  // namespace

std::string deflated_zip(const Members& members) {
    return written_by_libarchive(members, "zip", "hdrcharset=UTF-8,compression-level=1");
}

std::string solid_7z(const Members& members) {
    return written_by_libarchive(members, "7zip", "compression=lzma2,compression-level=0");
}

std::string stored_zip(const Members& members, const std::string& link) {
    std::string body;
    std::string directory;
    for (const auto& [name, text] : members) {
        const std::string size = little_endian(text.size(), 4);
        const std::string shared =
            concatenated({little_endian(10, 2), std::string(8, '\0'), crc_of(text), size, size,
                          little_endian(name.size(), 2), little_endian(0, 2)});
        const bool is_link = name == link;
        directory +=
            concatenated({"PK\1\2", little_endian(is_link ? 0x30a : 10, 2), shared, std::string(8, '\0'),
                          little_endian(is_link ? 0120777 : 0, 2), little_endian(body.size(), 4), name});
        body += concatenated({"PK\3\4", shared, name, text});
    }
    const std::string count = little_endian(members.size(), 2);
    return concatenated({body, directory, "PK\5\6", std::string(4, '\0'), count, count,
                         little_endian(directory.size(), 4), little_endian(body.size(), 4),
                         little_endian(0, 2)});
}

std::string stored_rar4(const Members& members) {
    const auto block = [](char kind, std::size_t flags, const std::string& fields) {
        const std::string header =
            concatenated({{kind}, little_endian(flags, 2), little_endian(fields.size() + 7, 2), fields});
        return crc_of(header, 2) + header;
    };
    std::string bytes = std::string("Rar!\x1a\x07\0", 7) + block(0x73, 0, std::string(6, '\0'));
    for (auto [name, text] : members) {
        std::ranges::replace(name, '/', '\\');
        const std::string size = little_endian(text.size(), 4);
        bytes += block(0x74, 0x8000,
                       concatenated({size, size, "\2", crc_of(text), little_endian(0x50210000, 4), "\x14\x30",
                                     little_endian(name.size(), 2), little_endian(0x20, 4), name}));
        bytes += text;
    }
    return bytes + block(0x7b, 0x4000, "");
}

std::string stored_rar5(const Members& members) {
    const auto block = [](std::initializer_list<std::size_t> numbers, const std::string& rest) {
        std::string fields;
        for (const std::size_t number : numbers) fields += rar5_number(number);
        const std::string header = concatenated({rar5_number(fields.size() + rest.size()), fields, rest});
        return crc_of(header) + header;
    };
    std::string bytes = std::string("Rar!\x1a\x07\x01\0", 8) + block({1, 0, 0}, "");
    for (const auto& [name, text] : members) {
        bytes += block({2, 2, text.size(), 4, text.size(), 0x20},
                       concatenated({crc_of(text), std::string(2, '\0'), rar5_number(name.size()), name}));
        bytes += text;
    }
    return bytes + block({5, 0, 0}, "");
}

}  // namespace modweave::test
