#pragma once

#include <string>
#include <string_view>

namespace modweave {
class Disk;
}

namespace modweave::win32 {

/// `system_disk` waits some seconds for a file that another program holds. Inside the game nothing may.
Disk& disk_that_never_waits();

/// For a code from GetLastError, in the user's language.
std::string error_text(unsigned long code);

/// Between our UTF-8 and the system's UTF-16.
std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);

}  // namespace modweave::win32
