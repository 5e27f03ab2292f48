#pragma once

#include <chrono>

#include "cli/command.hpp"
#include "games/user_folders.hpp"
#include "manage/launch.hpp"
#include "view/game.hpp"

namespace modweave::cli {

/// All that the command line touches outside itself, so that tests can stand in for it.
struct Surroundings {
    Host host;
    std::function<void(const Slices&)> out;
    std::function<void(std::string_view)> err;
    bool out_is_terminal = false;
    bool err_is_terminal = false;
    std::function<UserFolders()> user_folders = UserFolders::of_this_user;
    /// Waits between two looks of `--watch`; false ends it.
    std::function<bool(std::chrono::milliseconds)> pause;
    std::function<void(const manage::Launch&)> start_program;
    /// The process ends after this run, so freeing a large view piece by piece would only cost time.
    bool is_last_run = false;

    /// The real ones.
    static Surroundings of_this_process(bool out_is_terminal, bool err_is_terminal);
};

/// `words` come without the program's name.
ExitStatus run(std::vector<std::string> words, const Surroundings& surroundings);

}  // namespace modweave::cli
