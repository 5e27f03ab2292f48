#pragma once

#include <string>
#include <string_view>

namespace modweave::ini {

/// A message that has yet to be given its file and severity.
struct Fault {
    std::string_view where;  ///< A view of the text that was checked.
    std::string message;
    std::string hint;
    bool is_fatal = true;
};

}  // namespace modweave::ini
