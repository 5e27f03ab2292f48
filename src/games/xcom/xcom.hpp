#pragma once

#include "games/installation.hpp"

namespace modweave::xcom {

/// Its root is one folder of config or localisation files.
extern const GameKind kind;

bool is_mini(std::string_view path);

}  // namespace modweave::xcom
