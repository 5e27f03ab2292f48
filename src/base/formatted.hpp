#pragma once

#include <fmt/core.h>

#include <string>

namespace modweave {

std::string formatted_from(fmt::string_view pattern, fmt::format_args arguments);

/// fmt::format, with the library's body compiled once and not in every file.
template <typename... Arguments>
std::string formatted(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
    return formatted_from(pattern, fmt::make_format_args(arguments...));
}

}  // namespace modweave
