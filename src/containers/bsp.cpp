#include "containers/bsp.hpp"

#include <algorithm>
#include <array>

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"

namespace modweave::bsp {

namespace {

constexpr std::size_t lump_count = 64;
constexpr std::size_t first_record = 8;
constexpr std::size_t record_size = 16;
constexpr std::size_t header_size = first_record + lump_count * record_size + 4;
constexpr std::uint32_t bloodlines_version = 17;

struct Lump {
    std::size_t offset = 0;
    std::size_t size = 0;
    std::size_t end() const { return offset + size; }
};

[[noreturn]] void refuse(const Source& map, std::string cause) {
    throw Error({Severity::error, map.name(), std::move(cause),
                 "get the map again from its download, or let the game's installer repair it", map.mod()});
}

std::array<Lump, lump_count> read_lumps(const Source& map) {
    const std::string_view bytes = map.text();
    if (!is_map(bytes))
        refuse(map, formatted("expected a map, which starts with VBSP, saw {}", quote(bytes.substr(0, 4))));
    if (bytes.size() < header_size) {
        refuse(map, formatted("the map is cut short: its header takes {} bytes, and it has {}", header_size,
                              bytes.size()));
    }
    if (const std::uint32_t version = read_u32(bytes, 4); version != bloodlines_version) {
        throw Error(
            {Severity::error, map.name(),
             formatted("expected a Bloodlines map (version {}), saw version {}", bloodlines_version, version),
             "for another game's map, patch its entity text as a .ent file", map.mod()});
    }
    std::array<Lump, lump_count> lumps;
    for (std::size_t i = 0; i < lump_count; ++i) {
        const std::size_t record = first_record + i * record_size;
        const Lump lump{read_u32(bytes, record), read_u32(bytes, record + 4)};
        if (lump.size == 0) continue;
        if (lump.offset < header_size || lump.offset > bytes.size() ||
            lump.size > bytes.size() - lump.offset) {
            refuse(map,
                   formatted("the map is cut short or damaged: part {} is said to be {} bytes at offset {}, "
                             "in a file of {} bytes",
                             i, lump.size, lump.offset, bytes.size()));
        }
        lumps[i] = lump;
        if (i > 0 && lump.offset < lumps[0].end() && lumps[0].offset < lump.end()) {
            refuse(map, formatted("the map is damaged: its entities overlap part {}", i));
        }
    }
    if (lumps[0].size == 0) refuse(map, "the map is damaged: it has no entity text");
    return lumps;
}

}  // namespace

bool is_map(std::string_view bytes) {
    return bytes.starts_with("VBSP");
}

Bytes entity_text(const Source& map) {
    const Lump entities = read_lumps(map)[0];
    const Bytes lump = map.bytes().slice(entities.offset, entities.size);
    return lump.slice(0, lump.view().find('\0'));
}

Slices with_entity_text(const Source& map, const Slices& text) {
    const auto lumps = read_lumps(map);
    const Lump old = lumps[0];
    const std::size_t file_size = map.text().size();
    const bool is_last = std::ranges::all_of(lumps, [&](Lump other) { return other.end() <= old.end(); });
    const std::size_t kept = is_last ? old.offset : file_size;
    const std::size_t offset = is_last ? old.offset : (file_size + 3) / 4 * 4;

    std::string header(map.text().substr(0, header_size));
    write_u32(header, first_record, static_cast<std::uint32_t>(offset));
    write_u32(header, first_record + 4, static_cast<std::uint32_t>(text.size() + 1));
    Slices result{Bytes(std::move(header))};
    result.append(map.bytes().slice(header_size, kept - header_size));
    result.append(Bytes(std::string(offset - kept, '\0')));
    result.append(text);
    result.append(Bytes(std::string(1, '\0')));
    // Map editors leave a mark of their own at the very end of the file.
    if (is_last) result.append(map.bytes().slice(old.end()));
    return result;
}

bool same_but_for_entities(const Source& a, const Source& b) {
    const auto lumps_a = read_lumps(a);
    const auto lumps_b = read_lumps(b);
    return std::equal(lumps_a.begin() + 1, lumps_a.end(), lumps_b.begin() + 1, [&](Lump x, Lump y) {
        return a.text().substr(x.offset, x.size) == b.text().substr(y.offset, y.size);
    });
}

}  // namespace modweave::bsp
