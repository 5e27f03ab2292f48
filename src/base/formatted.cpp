#define FMT_HEADER_ONLY
#include "base/formatted.hpp"

namespace modweave {

std::string formatted_from(fmt::string_view pattern, fmt::format_args arguments) {
    return fmt::vformat(pattern, arguments);
}

}  // namespace modweave
