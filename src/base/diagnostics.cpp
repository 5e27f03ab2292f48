#include "base/diagnostics.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/formatted.hpp"
#include "base/lines.hpp"

namespace modweave {

namespace {

/// Blanks as wide as `text` is in a terminal.
std::string blanks_under(std::string_view text) {
    std::string blanks;
    for (const char c : printable(text)) {
        const bool continues_a_letter = (c & 0xC0) == 0x80;
        if (!continues_a_letter) blanks += c == '\t' ? '\t' : ' ';
    }
    return blanks;
}

}  // namespace

Diagnostic Diagnostic::at(Severity severity, const Source& source, std::size_t offset, std::string message,
                          std::string hint) {
    constexpr std::size_t reach = 100;
    offset = std::min(offset, source.text().size());
    const Position position = source.position(offset);
    const std::size_t caret = std::min(position.column - 1, reach);
    const std::string_view around = source.text().substr(offset - caret, caret + reach);
    return {severity,
            source.name(),
            std::move(message),
            std::move(hint),
            source.mod(),
            position,
            std::string(around.substr(0, line_end(around, 0))),
            caret};
}

void Diagnostics::add(Diagnostic diagnostic) {
    has_errors_ = has_errors_ || diagnostic.severity == Severity::error;
    all_.push_back(std::move(diagnostic));
}

void Diagnostics::add(const Diagnostics& others) {
    for (const Diagnostic& diagnostic : others.all()) add(diagnostic);
}

void Diagnostics::error(const Source& source, std::size_t offset, std::string message, std::string hint) {
    add(Diagnostic::at(Severity::error, source, offset, std::move(message), std::move(hint)));
}

void Diagnostics::warning(const Source& source, std::size_t offset, std::string message, std::string hint) {
    add(Diagnostic::at(Severity::warning, source, offset, std::move(message), std::move(hint)));
}

void Diagnostics::advice(const Source& source, std::size_t offset, std::string message, std::string hint) {
    add(Diagnostic::at(Severity::advice, source, offset, std::move(message), std::move(hint)));
}

Error::Error(Diagnostic diagnostic)
    : std::runtime_error(render(diagnostic)), diagnostic_(std::move(diagnostic)) {}

Error::Error(std::string file, std::string message, std::string hint)
    : Error(Diagnostic{Severity::error, std::move(file), std::move(message), std::move(hint)}) {}

Error::Error(const Source& source, std::size_t offset, std::string message, std::string hint)
    : Error(Diagnostic::at(Severity::error, source, offset, std::move(message), std::move(hint))) {}

Diagnostic diagnostic_of(const std::exception& failure) {
    if (const auto* error = dynamic_cast<const Error*>(&failure)) return error->diagnostic();
    if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr)
        return {.message = "there is not enough memory for this",
                .hint = "close other programs, then try again"};
    return {.message = formatted("something went wrong inside Modweave: {}", failure.what()),
            .hint = "please report this"};
}

std::string_view severity_name(Severity severity) {
    if (severity == Severity::error) return "error";
    return severity == Severity::warning ? "warning" : "note";
}

std::string render(const Diagnostic& diagnostic, Codepage codepage) {
    std::string text = diagnostic.file.empty() ? "modweave" : printable(diagnostic.file);
    const auto [line, column] = diagnostic.position;
    if (line != 0) text += formatted(":{}:{}", line, column);
    text +=
        formatted(": {}: {}\n", severity_name(diagnostic.severity), printable(diagnostic.message, codepage));
    if (!diagnostic.excerpt.empty()) {
        const std::string_view excerpt = diagnostic.excerpt;
        text += formatted("  {}\n  {}^\n", printable(excerpt, codepage),
                          blanks_under(excerpt.substr(0, diagnostic.caret)));
    }
    for (const std::string_view step : split_lines(diagnostic.trace))
        text += formatted("  {}\n", printable(step, codepage));
    if (!diagnostic.hint.empty()) text += formatted("  hint: {}\n", printable(diagnostic.hint, codepage));
    return text;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 100;
    return formatted("'{}{}'", text.substr(0, longest), text.size() > longest ? "..." : "");
}

std::string counted(std::size_t count, std::string_view noun) {
    return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string curly_quote_hint(std::string_view text) {
    for (const std::string_view mark :
         {"\xE2\x80\x9C", "\xE2\x80\x9D", "\xE2\x80\x9E", "\x93", "\x94", "\x84"}) {
        if (text.starts_with(mark)) {
            return "this is a curly quote, as forums and word processors write them; type a plain \" in its "
                   "place";
        }
    }
    return {};
}

}  // namespace modweave
