#pragma once

#include <optional>
#include <string>

#include "formats/entities/patch_lexer.hpp"
#include "formats/entities/rule.hpp"

namespace modweave::entities {

/// The parts of a `modify:` rule.
enum class Section { match, remove, replace, insert };

std::optional<Rule::Kind> mode_named(const Token& token);
std::optional<Section> section_named(const Token& token);

/// Whether the token may be a mistyped `filter:`, `add:` or the like.
bool resembles_mode(const Token& token);
std::string nearest_mode_hint(std::string_view typed);
std::string nearest_section_hint(std::string_view typed);

}  // namespace modweave::entities
