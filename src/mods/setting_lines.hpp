#pragma once

#include <vector>

#include "base/source.hpp"

namespace modweave {

struct SettingLine {
    std::string_view section, key, value;
};

/// The `key = value` lines of a small INI file such as mod.ini. Throws Error at a line that is none.
std::vector<SettingLine> read_setting_lines(const Source& text);

}  // namespace modweave
