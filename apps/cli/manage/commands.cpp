#include "cli/command.hpp"

namespace modweave::cli {

std::vector<Command> manage_commands() {
    return {};
}

}  // namespace modweave::cli
