#include "cli/command.hpp"

namespace modweave::cli {

std::vector<Command> item_commands() {
    return {};
}

}  // namespace modweave::cli
