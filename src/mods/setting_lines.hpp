#pragma once

#include <vector>

#include "base/source.hpp"

namespace modweave {

struct SettingLine {
    std::string_view section, key, value;
};

/// The `key = value` lines of a small INI file such as mod.ini. Throws Error at a line that is none.
std::vector<SettingLine> read_setting_lines(const Source& text);

/// As `read_setting_lines`, for a file that Modweave stores, without its `format = 1` line. Throws Error for
/// another format.
std::vector<SettingLine> read_stored_lines(const Source& text);
/// The lines that such a file starts with.
std::string stored_heading(std::string_view section);

}  // namespace modweave
