#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/document.hpp"

namespace modweave::test {

struct Patched {
    std::string text;
    std::string messages;  ///< Rendered, without advice.
    std::string advice;
    bool failed = false;
    std::vector<Edit> edits;
};

using Reader = std::unique_ptr<Document> (*)(const SourcePtr&);

/// Applies the patches in turn, as the mods "a", "b" and so on. Each is named after its mod, plus
/// `extension`.
Patched patched(Reader read, const std::string& base, const std::vector<std::string>& patches,
                const std::string& extension = ".txt");

/// Each edit as "mod:line address: before -> after", with "-" for nothing and " (missed)" where it was.
std::vector<std::string> describe(const std::vector<Edit>& edits);

}  // namespace modweave::test
