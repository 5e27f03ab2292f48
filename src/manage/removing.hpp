#pragma once

#include "manage/change.hpp"

namespace modweave::manage {

/// Keeps the folders among the removed mods.
Outcome remove(Workspace& workspace, std::span<const std::string> names, const Manner& manner);

/// Brings back the mod that was last removed or replaced, or the last one of that name, to its place in the
/// load order. A version that is installed now changes places with it.
Outcome restore(Workspace& workspace, std::string_view name, const Manner& manner);

}  // namespace modweave::manage
