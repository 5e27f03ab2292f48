#include "containers/save.hpp"

#include <zlib.h>

#include <map>

#include "base/ascii.hpp"
#include "base/bytes.hpp"
#include "base/diagnostics.hpp"
#include "base/formatted.hpp"

namespace modweave::save {

namespace {

constexpr std::uint32_t known_version = 117;
constexpr std::size_t section_name_size = 260;
// A well-played map's state is under 2 MB.
constexpr std::size_t largest_section = 64 << 20;

struct NotUnderstood {
    std::string cause;
};

class Cursor {
public:
    explicit Cursor(std::string_view bytes) : rest_(bytes) {}

    bool at_end() const { return rest_.empty(); }
    std::string_view take(std::size_t size) {
        if (size > rest_.size()) throw NotUnderstood{"it ends too soon"};
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }
    std::uint32_t number() { return read_u32(take(4), 0); }
    void expect_start(std::string_view magic) {
        if (!rest_.starts_with(magic)) throw NotUnderstood{formatted("it does not start with {}", magic)};
        take(magic.size());
        if (const std::uint32_t version = number(); version != known_version)
            throw NotUnderstood{formatted("expected version {}, saw {}", known_version, version)};
    }

private:
    std::string_view rest_;
};

using Names = std::vector<std::string_view>;

struct Record {
    Record(Cursor& cursor, const Names& names) {
        const std::uint32_t head = cursor.number();
        if (head >> 16 >= names.size()) throw NotUnderstood{"a record has no name"};
        name = names[head >> 16];
        value = cursor.take(head & 0xffff);
    }
    std::uint32_t number() const { return Cursor(value).number(); }
    std::string_view text() const { return value.substr(0, value.find('\0')); }

    std::string_view name, value;
};

std::optional<Record> record_named(std::string_view name, std::string_view records, const Names& names) {
    for (Cursor cursor(records); !cursor.at_end();) {
        if (const Record record(cursor, names); record.name == name) return record;
    }
    return std::nullopt;
}

std::string unpack_section(Cursor& cursor) {
    const std::size_t size = cursor.number();
    if (size > largest_section) throw NotUnderstood{formatted("it is said to hold {} bytes", size)};
    std::string section(size, '\0');
    for (std::size_t filled = 0; filled < size;) {
        const std::string_view packed = cursor.take(cursor.number());
        uLongf room = size - filled;
        if (uncompress(reinterpret_cast<Bytef*>(section.data() + filled), &room,
                       reinterpret_cast<const Bytef*>(packed.data()), packed.size()) != Z_OK)
            throw NotUnderstood{"it cannot be unpacked"};
        filled += room;
    }
    return section;
}

Cursor entity_table(std::string_view headers, const Names& names) {
    Cursor cursor(headers);
    cursor.take(8);
    for (std::uint32_t blocks = cursor.number(); blocks > 0; --blocks) {
        [[maybe_unused]] const Record element_count(cursor, names);
        const Record block(cursor, names);
        const auto name = record_named("szName", block.value, names);
        const auto place = record_named("locHeader", block.value, names);
        if (!name || !place || name->text() != "Entities") continue;
        Cursor table(headers);
        table.take(place->number());
        return table;
    }
    throw NotUnderstood{"it has no list of entities"};
}

struct MapState {
    std::vector<std::pair<std::uint32_t, std::string>> classname_by_id;
    std::set<std::uint32_t> ids_that_left;
};

void read_entities(std::string_view section, MapState& map) {
    Cursor cursor(section);
    cursor.expect_start("VALV");
    const std::uint32_t names_size = cursor.number();
    cursor.take(4);
    const std::uint32_t headers_size = cursor.number();
    const std::uint32_t body_size = cursor.number();
    const Names names = split(cursor.take(names_size), '\0');
    Cursor table = entity_table(cursor.take(headers_size), names);
    cursor.take(body_size);
    for (std::uint32_t entities = table.number(); entities > 0; --entities) {
        const Record start(table, names);
        if (start.name != "ETABLE")
            throw NotUnderstood{formatted("expected an entity, saw {}", quote(start.name))};
        std::uint32_t id = 0;
        std::string_view classname;
        for (std::uint32_t fields = start.number(); fields > 0; --fields) {
            const Record field(table, names);
            if (field.name == "id") id = field.number();
            if (field.name == "classname") classname = field.text();
        }
        if (!classname.empty()) map.classname_by_id.emplace_back(id, lower(classname));
    }
    if (map.classname_by_id.empty()) throw NotUnderstood{"none of its entities has a class"};
}

void read_departures(std::string_view section, MapState& map) {
    Cursor cursor(section);
    std::set<std::uint32_t> ids;
    for (std::uint32_t count = section.empty() ? 0 : cursor.number(); count > 0; --count)
        ids.insert(cursor.number());
    map.ids_that_left = std::move(ids);
}

/// Gives how many sections are said to follow.
std::uint32_t read_header(Cursor& cursor) {
    cursor.expect_start("JSAV");
    const std::uint32_t records_size = cursor.number();
    cursor.take(4);
    const Names names = split(cursor.take(cursor.number()), '\0');
    const auto count = record_named("mapCount", cursor.take(records_size), names);
    return count ? count->number() : 0;
}

void read_section(Cursor& cursor, std::map<std::string, MapState>& maps) {
    const std::string_view padded = cursor.take(section_name_size);
    const std::string name = lower(padded.substr(0, padded.find('\0')));
    const std::string map = name.substr(0, name.rfind('.'));
    try {
        const std::string section = unpack_section(cursor);
        if (name.ends_with(".hl1")) {
            read_entities(section, maps[map]);
        } else if (name.ends_with(".hl3")) {
            read_departures(section, maps[map]);
        } else if (!name.ends_with(".hl2")) {
            throw NotUnderstood{"it is of an unknown kind"};
        }
    } catch (const NotUnderstood& fault) {
        throw NotUnderstood{formatted("in its part {}, {}", quote(name), fault.cause)};
    }
}

}  // namespace

Contents read(std::string_view bytes) {
    Contents contents;
    std::map<std::string, MapState> maps;
    try {
        Cursor cursor(bytes);
        const std::uint32_t promised = read_header(cursor);
        std::uint32_t seen = 0;
        for (; !cursor.at_end(); ++seen) read_section(cursor, maps);
        if (seen < promised) throw NotUnderstood{formatted("it ends after {} of {} parts", seen, promised)};
        if (maps.empty()) throw NotUnderstood{"it holds no map"};
        for (const auto& [name, map] : maps) {
            if (map.classname_by_id.empty())
                throw NotUnderstood{formatted("it lacks the entities of {}", quote(name))};
        }
    } catch (const NotUnderstood& fault) {
        contents.doubt = fault.cause;
    }
    for (const auto& [name, map] : maps) {
        for (const auto& [id, classname] : map.classname_by_id) {
            if (!map.ids_that_left.contains(id)) contents.classnames.insert(classname);
        }
    }
    return contents;
}

}  // namespace modweave::save
