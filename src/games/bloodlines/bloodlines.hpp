#pragma once

#include "games/installation.hpp"

namespace modweave::bloodlines {

extern const GameKind kind;

}  // namespace modweave::bloodlines
