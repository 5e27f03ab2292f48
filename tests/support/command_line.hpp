#pragma once

#include "cli/run.hpp"

namespace modweave::test {

struct Ran {
    int status;
    std::string out, err;
};

/// Runs the command line in this process, on one thread. `adjust` may change its surroundings first.
inline Ran run_modweave(std::vector<std::string> words, Disk& disk = system_disk(),
                        const std::function<void(cli::Surroundings&)>& adjust = {}) {
    Ran ran{};
    cli::Surroundings surroundings{.host = {disk},
                                   .out = [&](const Slices& bytes) { ran.out += bytes.joined().view(); },
                                   .err = [&](std::string_view text) { ran.err += text; },
                                   .user_folders = [] { return UserFolders(); }};
    if (adjust) adjust(surroundings);
    ran.status = cli::run(std::move(words), surroundings);
    return ran;
}

}  // namespace modweave::test
