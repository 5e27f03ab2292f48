#pragma once

#include "base/formatted.hpp"
#include "games/bloodlines/bloodlines.hpp"
#include "games/workspace.hpp"

namespace modweave::cli {

inline void require_bloodlines(const Workspace& workspace) {
    if (&workspace.kind() == &bloodlines::kind) return;
    throw Error(workspace.root(),
                formatted("this command is for Bloodlines, and this is {}", workspace.kind().name));
}

}  // namespace modweave::cli
