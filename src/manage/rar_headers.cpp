#include "manage/rar_headers.hpp"

namespace modweave::manage {

namespace {

constexpr std::string_view rar4_start("Rar!\x1a\x07\0", 7);
constexpr std::string_view rar5_start("Rar!\x1a\x07\x01\0", 8);
/// Every field that is wanted lies this near to its header's start.
constexpr std::size_t wanted_of_header = 96;

struct RarBlock {
    std::uint64_t size = 0;  ///< With its data.
    bool is_entry = false;
    bool is_end = false;  ///< Or all that follows is behind a password.
    bool is_volume = false;
    std::optional<std::uint32_t> checksum;
};

RarBlock read_rar4_block(std::string_view header) {
    const std::uint32_t flags = read_u32(header, 3) & 0xffff;
    RarBlock block{read_u32(header, 3) >> 16, header[2] == 0x74, header[2] == 0x7b,
                   header[2] == 0x73 && (flags & 1) != 0};
    block.is_end = block.is_end || (header[2] == 0x73 && (flags & 0x80) != 0);
    if ((flags & 0x8000) != 0 || block.is_entry) block.size += read_u32(header, 7);
    if (!block.is_entry) return block;
    if ((flags & 0x100) != 0) block.size += std::uint64_t{read_u32(header, 32)} << 32;
    block.checksum = read_u32(header, 16);
    return block;
}

RarBlock read_rar5_block(std::string_view header) {
    std::size_t at = 4;
    const auto number = [&] {
        std::uint64_t value = 0;
        for (int shift = 0, more = 1; more != 0 && shift < 63; shift += 7) {
            value |= (static_cast<std::uint64_t>(header[at]) & 0x7f) << shift;
            more = header[at++] & 0x80;
        }
        return value;
    };
    RarBlock block{number()};
    block.size += at;
    const std::uint64_t kind = number();
    const std::uint64_t flags = number();
    if ((flags & 1) != 0) number();
    if ((flags & 2) != 0) block.size += number();
    const std::uint64_t own_flags = number();
    block.is_volume = kind == 1 && (own_flags & 1) != 0;
    block.is_entry = kind == 2;
    block.is_end = kind == 5 || kind == 4;
    if (!block.is_entry || (own_flags & 4) == 0) return block;
    number();  // The unpacked size,
    number();  // and the attributes.
    block.checksum = read_u32(header, (own_flags & 2) != 0 ? at + 4 : at);
    return block;
}

}  // namespace

std::vector<std::optional<std::uint32_t>> rar_checksums(Disk& disk, const std::string& path) {
    std::vector<std::optional<std::uint32_t>> checksums;
    const Bytes start = disk.read_part(path, 0, rar5_start.size());
    const bool is_rar5 = start.view() == rar5_start;
    if (!is_rar5 && !start.view().starts_with(rar4_start)) return checksums;
    const std::uint64_t size = disk.stat(path).value_or(FileInfo{}).size;
    // Old versions of the format have no block that marks the end.
    for (std::uint64_t offset = (is_rar5 ? rar5_start : rar4_start).size(); is_rar5 || offset != size;) {
        std::string header(disk.read_part(path, offset, wanted_of_header).view());
        header.resize(wanted_of_header);
        const RarBlock block = is_rar5 ? read_rar5_block(header) : read_rar4_block(header);
        if (block.is_volume)
            throw Error(path, "this is one part of an archive of several",
                        "unpack them with another program, and install the folder");
        if (block.size < rar4_start.size() || block.size > size - offset)
            throw Error(path, "this archive is damaged: it ends too soon", "download it again");
        if (block.is_end) break;
        if (block.is_entry) checksums.push_back(block.checksum);
        offset += block.size;
    }
    return checksums;
}

}  // namespace modweave::manage
