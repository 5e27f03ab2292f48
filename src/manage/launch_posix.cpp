#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <system_error>

#include "base/diagnostics.hpp"
#include "manage/launch.hpp"

namespace modweave::manage {

const bool runs_windows_programs = false;

std::vector<std::string> steam_command(const std::string& steam_root) {
    if (steam_root.find("/com.valvesoftware.Steam/") == std::string::npos) return {"steam"};
    return {"flatpak", "run", "com.valvesoftware.Steam"};
}

void start_program(const Launch& launch) {
    std::vector<char*> words;
    for (const std::string& word : launch.words) words.push_back(const_cast<char*>(word.c_str()));
    words.push_back(nullptr);
    // Steam outlives us, so it must not hold on to our terminal or pipes.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    if (!launch.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
    pid_t child = 0;
    const int cause = posix_spawnp(&child, words.front(), &actions, &attributes, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (cause != 0)
        throw Error(launch.words.front(), "cannot start it: " + std::generic_category().message(cause),
                    "start the game yourself");
}

}  // namespace modweave::manage
