#pragma once

#include "support/scratch.hpp"

namespace modweave::test {

/// The bytes of a Bloodlines pack that holds these files.
std::string made_up_pack(const Scratch::Files& files);
/// The bytes of a map with this entity text, and one other lump.
std::string made_up_map(const std::string& entities, const std::string& geometry = "walls");
/// A row of a dialogue file, with the same text for both sexes.
std::string row(int number, const std::string& text = {}, const std::string& link = {},
                const std::string& action = {});

/// `text` with its first `old` changed. The test fails if there is none.
std::string replaced(std::string text, std::string_view old, std::string_view with);

}  // namespace modweave::test
