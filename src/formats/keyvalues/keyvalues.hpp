#pragma once

#include <memory>

#include "formats/combine.hpp"
#include "formats/diff.hpp"
#include "formats/document.hpp"

namespace modweave::keyvalues {

class Tree;

std::unique_ptr<Document> read(const SourcePtr& text);
Diff diff(const SourcePtr& base, const SourcePtr& edited);
Combination combine(const SourcePtr& game, std::span<const FileVersion> versions);

/// The present state of a document that `read` made; null for another format's.
const Tree* tree_of(const Document& document);

}  // namespace modweave::keyvalues
