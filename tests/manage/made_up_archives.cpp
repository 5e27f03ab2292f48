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

std::string rar4_block(char kind, std::size_t flags, const std::string& fields) {
    const std::string header =
        concatenated({{kind}, little_endian(flags, 2), little_endian(fields.size() + 7, 2), fields});
    return crc_of(header, 2) + header;
}

std::string rar4_file(std::string name, const std::string& text, const std::string& packed) {
    std::ranges::replace(name, '/', '\\');
    const char* version_and_method = packed == text ? "\x14\x30" : "\x1d\x33";
    return rar4_block(0x74, 0x80c0,
                      concatenated({little_endian(packed.size(), 4), little_endian(text.size(), 4), "\2",
                                    crc_of(text), little_endian(0x50210000, 4), version_and_method,
                                    little_endian(name.size(), 2), little_endian(0x20, 4), name})) +
           packed;
}

std::string rar4_of(const std::string& files) {
    return concatenated({std::string("Rar!\x1a\x07\0", 7), rar4_block(0x73, 0, std::string(6, '\0')), files,
                         rar4_block(0x7b, 0x4000, "")});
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

std::string stored_zip(const Members& members, const std::string& link, const std::string& unicode_name) {
    std::string body;
    std::string directory;
    for (const auto& [name, text] : members) {
        const std::string size = little_endian(text.size(), 4);
        const std::string extra = unicode_name.empty()
                                      ? ""
                                      : concatenated({"up", little_endian(unicode_name.size() + 5, 2), "\1",
                                                      crc_of(name), unicode_name});
        const std::string shared =
            concatenated({little_endian(10, 2), std::string(8, '\0'), crc_of(text), size, size,
                          little_endian(name.size(), 2), little_endian(extra.size(), 2)});
        const bool is_link = name == link;
        directory += concatenated({"PK\1\2", little_endian(is_link ? 0x30a : 10, 2), shared,
                                   std::string(8, '\0'), little_endian(is_link ? 0120777 : 0, 2),
                                   little_endian(body.size(), 4), name, extra});
        body += concatenated({"PK\3\4", shared, name, extra, text});
    }
    const std::string count = little_endian(members.size(), 2);
    return concatenated({body, directory, "PK\5\6", std::string(4, '\0'), count, count,
                         little_endian(directory.size(), 4), little_endian(body.size(), 4),
                         little_endian(0, 2)});
}

std::string stored_rar4(const Members& members) {
    std::string files;
    for (const auto& [name, text] : members) files += rar4_file(name, text, text);
    return rar4_of(files);
}

std::string rar4_of_abb(const std::string& name, const std::string& text) {
    // The lengths of the four Huffman codes, in a code of two bits for each of 0 to 3.
    std::string bits = "000010001000100010" + std::string(64, '0');
    for (int symbol = 0; symbol < 404; ++symbol) {
        const bool is_used = symbol == 'a' || symbol == 'b' || symbol == 256 || symbol == 298;
        bits += is_used ? "10" : symbol == 300 || symbol == 301 ? "01" : "00";
    }
    bits += "000101";
    // Each repeats 227 bytes from three back.
    for (std::size_t size = 3; size < text.size(); size += 227) bits += "11000001";
    // The end of the file.
    bits += "1001" + std::string(64, '0');
    std::string packed;
    for (std::size_t at = 0; at + 8 <= bits.size(); at += 8)
        packed += static_cast<char>(std::stoi(bits.substr(at, 8), nullptr, 2));
    return rar4_of(rar4_file(name, text, packed));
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
