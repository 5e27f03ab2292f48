#include "support/patching.hpp"

#include "base/formatted.hpp"

namespace modweave::test {

Patched patched(Reader read, const std::string& base, const std::vector<std::string>& patches,
                const std::string& extension) {
    const auto document = read(make_source("base", base));
    Diagnostics diagnostics;
    std::string mod = "a";
    for (const std::string& patch : patches) {
        document->apply(make_source(mod + extension, patch, mod), diagnostics);
        ++mod[0];
    }
    Patched result{std::string(document->write().joined().view()), "", "", diagnostics.has_errors(),
                   document->edits()};
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        (diagnostic.severity == Severity::advice ? result.advice : result.messages) += render(diagnostic);
    }
    return result;
}

std::vector<std::string> describe(const std::vector<Edit>& edits) {
    std::vector<std::string> lines;
    lines.reserve(edits.size());
    for (const Edit& edit : edits) {
        lines.push_back(formatted(
            "{}:{} {}: {} -> {}{}", edit.source->mod(), edit.source->position(edit.offset).line, edit.address,
            edit.before.value_or("-"), edit.after.value_or("-"), edit.missed ? " (missed)" : ""));
    }
    return lines;
}

}  // namespace modweave::test
