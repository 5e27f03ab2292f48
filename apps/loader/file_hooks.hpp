#pragma once

#include "extender/served_files.hpp"
#include "loader/log.hpp"

namespace modweave::loader {

/// Makes the game read and list the mods' files as if they were in the folder that it searches first.
/// `spellings` are the ways in which the game may write that folder. It does no harm to call this again, and
/// that puts us back in front of other plugins. False if the game's file system is not there, or not as
/// expected.
bool hook_files(extender::ServedFiles& files, Log& log, const std::vector<std::string>& spellings);

}  // namespace modweave::loader
