#pragma once

#include "formats/combine.hpp"

namespace modweave::keyvalues {

/// The game has a fixed set of item classes, so mods put new items into the files of unused ones. Mixing two
/// such files would give one item the other's name or attack. Says why the versions are not one item; else
/// empty.
std::string find_different_items(const SourcePtr& game, std::span<const FileVersion> versions);

}  // namespace modweave::keyvalues
