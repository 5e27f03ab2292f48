#pragma once

#include <memory>

#include "base/typed_text.hpp"
#include "formats/combine.hpp"
#include "formats/diff.hpp"
#include "formats/document.hpp"

namespace modweave {

struct Format {
    std::string_view name;
    std::string_view extensions;  ///< Each with its dot, and a space after it.
    std::unique_ptr<Document> (*read)(const SourcePtr& text);
    Diff (*diff)(const SourcePtr& base, const SourcePtr& edited);
    Combine combine;
    PatchSyntax syntax;
};

std::span<const Format> all_formats();
/// By extension. What no other format claims is KeyValues.
const Format& format_of(std::string_view path);
/// Throws Error for an unknown name.
const Format& format_named(std::string_view name);

}  // namespace modweave
