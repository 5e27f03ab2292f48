#pragma once

#include "cli/command.hpp"

namespace modweave::cli {

struct Parsed {
    const Command* command = nullptr;  ///< Null when only `help` was asked for.
    Arguments arguments;
    std::string help;
};

/// `words` come without the program's name. Throws Error for a command line that makes no sense.
Parsed parse_arguments(std::span<const Command> commands, std::vector<std::string> words);

}  // namespace modweave::cli
