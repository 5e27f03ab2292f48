#pragma once

#include <memory>

#include "formats/combine.hpp"
#include "formats/diff.hpp"
#include "formats/document.hpp"

namespace modweave::dialogue {

std::unique_ptr<Document> read(const SourcePtr& text);
Diff diff(const SourcePtr& base, const SourcePtr& edited);
Combination combine(const SourcePtr& game, std::span<const FileVersion> versions);

}  // namespace modweave::dialogue
