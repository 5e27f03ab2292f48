#pragma once

#include <string>
#include <string_view>

namespace modweave::win32 {

/// Between our UTF-8 and the system's UTF-16.
std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);

}  // namespace modweave::win32
