#pragma once

// Putting the in-game loader into an install and taking it out. Each throws Error if it changes nothing.

#include "games/bloodlines/loader_state.hpp"

namespace modweave::bloodlines {

/// The loader that came with a program in this folder.
std::string shipped_loader(Disk& disk, const std::string& program_folder);

/// Why an installed loader would not run; nothing if it would.
std::optional<Diagnostic> obstacle_to_loader(const LoaderState& state);

void install_loader(Disk& disk, const LoaderState& state, const std::string& file, bool dry_run);
void remove_loader(Disk& disk, const std::string& root, bool dry_run);

}  // namespace modweave::bloodlines
