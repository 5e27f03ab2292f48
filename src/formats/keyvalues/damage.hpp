#pragma once

#include "base/diagnostics.hpp"
#include "formats/keyvalues/tree.hpp"

namespace modweave::keyvalues {

/// The first place where a quote too many or too few makes the game pair the wrong names and values.
std::optional<Diagnostic> find_stray_quote(const Tree& tree);

/// The first damage of any kind. What follows it is usually only its echo.
std::optional<Diagnostic> find_damage(const Tree& tree);

}  // namespace modweave::keyvalues
