#pragma once

// A map's entity text is a flat list of { } blocks of "key" "value" pairs. docs/map-patches.md describes the
// patches that change it.

#include <memory>
#include <span>

#include "formats/combine.hpp"
#include "formats/diff.hpp"
#include "formats/document.hpp"

namespace modweave::entities {

/// No text is refused. A patch whose name ends in `.cfg` is read as a Stripper:Source config.
std::unique_ptr<Document> read(const SourcePtr& text);

/// In the `.txt` form. Throws Error where damage in either text puts a change out of a patch's reach.
Diff diff(const SourcePtr& base, const SourcePtr& edited);

Combination combine(const SourcePtr& game, std::span<const FileVersion> versions);

}  // namespace modweave::entities
