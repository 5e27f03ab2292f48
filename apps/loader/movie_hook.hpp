#pragma once

#include "extender/served_files.hpp"
#include "loader/log.hpp"

namespace modweave::loader {

/// The engine hands a movie's path straight to the Bink library, past its own file system. This sends it to a
/// mod's file. It does no harm to call it again, or before the engine is there.
void hook_movies(extender::ServedFiles& files, Log& log);

}  // namespace modweave::loader
