#include "formats/format.hpp"

#include <array>

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "base/paths.hpp"
#include "formats/dialogue/dialogue.hpp"
#include "formats/entities/entities.hpp"
#include "formats/ini/ini.hpp"
#include "formats/ini/syntax.hpp"
#include "formats/keyvalues/keyvalues.hpp"

namespace modweave {

namespace {

constexpr std::array formats = {
    Format{"keyvalues", "", keyvalues::read, keyvalues::diff, keyvalues::combine, {Spaces::nowhere, "/"}},
    Format{
        "dialogue", ".dlg ", dialogue::read, dialogue::diff, dialogue::combine, {Spaces::at_line_ends, "/"}},
    Format{"entities",
           ".ent .bsp ",
           entities::read,
           entities::diff,
           entities::combine,
           {Spaces::outside_quotes, "/;#"}},
    Format{"ini", ini::extensions, ini::read, ini::diff, ini::combine, {Spaces::nowhere, "/;"}},
};

}  // namespace

std::span<const Format> all_formats() {
    return formats;
}

const Format& format_of(std::string_view path) {
    const std::string_view ending = extension(path);
    for (const Format& format : formats) {
        if (!ending.empty() && contains_nocase(format.extensions, std::string(ending) + " ")) return format;
    }
    return formats.front();
}

const Format& format_named(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Format& format : formats) {
        const bool is_extension = contains_nocase(format.extensions, formatted(".{} ", name));
        if (equal_nocase(format.name, name) || is_extension) return format;
        names.push_back(format.name);
    }
    throw Error("", formatted("expected the name of a format, saw {}", quote(name)),
                "the formats are " + join(names, ", "));
}

}  // namespace modweave
