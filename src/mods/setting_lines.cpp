#include "mods/setting_lines.hpp"

#include "base/ascii.hpp"
#include "base/diagnostics.hpp"
#include "base/formatted.hpp"
#include "base/lines.hpp"

namespace modweave {

namespace {

/// Text that is copied from a web page brings no-break spaces.
std::string_view trim_pasted(std::string_view text) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    text = trim(text);
    while (text.starts_with(no_break_space)) text = trim(text.substr(no_break_space.size()));
    while (text.ends_with(no_break_space)) text = trim(text.substr(0, text.size() - no_break_space.size()));
    return text;
}

}  // namespace

std::vector<SettingLine> read_setting_lines(const Source& text) {
    std::vector<SettingLine> settings;
    std::string_view section;
    for (std::string_view line : split_lines(text.text())) {
        line = trim_pasted(line);
        if (line.empty() || line.starts_with(';') || line.starts_with('#') || line.starts_with("//"))
            continue;
        const std::size_t mark = line.find(line.starts_with('[') ? ']' : '=');
        if (mark == std::string_view::npos || mark == 0) {
            throw Error(text, text.offset_of(line),
                        formatted("expected 'key = value' or a [section], saw {}", quote(line)),
                        "a value stands on one line, and a comment starts with ;");
        }
        if (line.starts_with('[')) {
            section = trim(line.substr(1, mark - 1));
            continue;
        }
        std::string_view value = trim_pasted(line.substr(mark + 1));
        if (value.size() >= 2 && value.starts_with('"') && value.find('"', 1) == value.size() - 1)
            value = value.substr(1, value.size() - 2);
        settings.push_back({section, trim_pasted(line.substr(0, mark)), value});
    }
    return settings;
}

std::vector<SettingLine> read_stored_lines(const Source& text) {
    std::vector<SettingLine> lines = read_setting_lines(text);
    std::erase_if(lines, [&](const SettingLine& line) {
        if (!equal_nocase(line.key, "format")) return false;
        const auto format = parse_integer(line.value.substr(0, line.value.find_first_of(" \t;#")));
        if (format == 1) return true;
        if (!format)
            throw Error(text, text.offset_of(line.key),
                        formatted("expected format = 1, saw {}", quote(line.value)));
        throw Error(text, text.offset_of(line.key), "this file was written by a later Modweave",
                    "install the latest version");
    });
    return lines;
}

std::string stored_heading(std::string_view section) {
    return formatted("[{}]\r\nformat = 1\r\n", section);
}

}  // namespace modweave
