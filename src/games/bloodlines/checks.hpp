#pragma once

#include "view/view.hpp"

namespace modweave::bloodlines {

/// What `check` looks for in Bloodlines mods, beyond what building their files shows.
FileCheck start_check(const View& view, Diagnostics& diagnostics);

}  // namespace modweave::bloodlines
