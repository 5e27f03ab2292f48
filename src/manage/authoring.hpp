#pragma once

#include "manage/change.hpp"

namespace modweave::manage {

/// Starts a mod in the mods folder.
Outcome new_mod(Workspace& workspace, const std::string& name, const Manner& manner);

/// Checks a mod, and zips it under the mods folder's own path. `mod` is an installed mod's name or else a
/// folder; an empty `out` stands for NAME-VERSION.zip. With errors, the outcome has those and no steps.
Outcome pack(Workspace& workspace, const std::string& mod, std::string out, const Manner& manner);

}  // namespace modweave::manage
