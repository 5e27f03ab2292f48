#pragma once

#include <string>
#include <vector>

namespace modweave::manage {

struct Launch {
    std::vector<std::string> words;  ///< The program, then its arguments.
    std::string folder;              ///< Where it starts; empty for anywhere.
};

/// Whether this system runs the games' own programs.
extern const bool runs_windows_programs;

/// The words that call the Steam that lives in this folder.
std::vector<std::string> steam_command(const std::string& steam_root);

/// Starts a program and does not wait for it. Throws Error if it cannot be started.
void start_program(const Launch& launch);

}  // namespace modweave::manage
