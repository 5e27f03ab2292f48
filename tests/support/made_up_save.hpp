#pragma once

#include <zlib.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/bytes.hpp"

namespace modweave::test {

struct SavedMap {
    std::vector<std::string> classnames;  ///< Each one's id is its place.
    std::vector<std::uint32_t> ids_that_left;
};

/// The bytes of a save. Each section is packed in several streams, after `damage` has had its way with it.
inline std::string made_up_save(const std::map<std::string, SavedMap>& maps,
                                const std::function<void(std::string&)>& damage = {}) {
    enum Name : std::uint32_t { map_count = 1, uv, elems, sz_name, loc_header, etable, id, classname };
    using namespace std::string_literals;
    const std::string names = "\0mapCount\0uv\0elems\0szName\0locHeader\0ETABLE\0id\0classname\0"s;
    const auto number = [](std::size_t value) {
        std::string bytes(4, '\0');
        write_u32(bytes, 0, value);
        return bytes;
    };
    const auto record = [&](Name name, const std::string& value) {
        return number(value.size() | name << 16) + value;
    };
    const std::string header = record(map_count, number(maps.size() * 3));
    std::string save =
        "JSAV" + number(117) + number(header.size()) + number(9) + number(names.size()) + names + header;
    const auto add_section = [&](std::string name, std::string bytes) {
        if (damage) damage(bytes);
        (name += '\0').resize(260, '?');
        save += name + number(bytes.size());
        for (std::size_t at = 0; at < bytes.size(); at += 100) {
            const std::string part = bytes.substr(at, 100);
            std::string packed(200, '\0');
            uLongf size = packed.size();
            compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                     reinterpret_cast<const Bytef*>(part.data()), part.size());
            save += number(size) + packed.substr(0, size);
        }
    };
    for (const auto& [map, state] : maps) {
        std::string headers = number(0) + number(0) + number(2);
        for (const std::string& block : {"Physics\0\0"s, "Entities\0"s})
            headers += record(uv, number(1)) +
                       record(elems, record(sz_name, block) + record(loc_header, number(78)));
        headers += number(state.classnames.size());
        for (std::size_t i = 0; i < state.classnames.size(); ++i) {
            headers += record(etable, number(i == 0 ? 1 : 2)) + (i == 0 ? "" : record(id, number(i))) +
                       record(classname, state.classnames[i] + '\0');
        }
        std::string entities =
            "VALV" + number(117) + number(names.size()) + number(9) + number(headers.size()) + number(4);
        add_section(map + ".HL1", entities.append(names).append(headers).append("body"));
        add_section(map + ".HL2", "VALV and what the client keeps");
        std::string left = number(state.ids_that_left.size());
        for (const std::uint32_t gone : state.ids_that_left) left += number(gone);
        add_section(map + ".HL3", left);
    }
    return save;
}

}  // namespace modweave::test
