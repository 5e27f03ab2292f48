#pragma once

// Unreal INI and localisation files, and the `.mini` patch language that docs/mini.md describes.
//
// A text whose name ends in a language's extension, such as `.int`, is a localisation file: its values are
// free text, in which `;` starts no comment.

#include <memory>
#include <span>

#include "formats/combine.hpp"
#include "formats/diff.hpp"
#include "formats/document.hpp"

namespace modweave::ini {

/// Never refuses a text. A `.mini` that has any error changes nothing, and leaves only its `missed` edits.
std::unique_ptr<Document> read(const SourcePtr& text);

/// Throws Error at a row of `edited` that is too damaged for a patch to write.
Diff diff(const SourcePtr& base, const SourcePtr& edited);

/// Carries each version's changes, comments included, into `game`'s text. Never falls back.
Combination combine(const SourcePtr& game, std::span<const FileVersion> versions);

}  // namespace modweave::ini
