#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/source.hpp"
#include "base/transcode.hpp"

namespace modweave {

enum class Severity {
    advice,   ///< For authors only; `check` alone shows it.
    note,     ///< Nothing is wrong, but the user should know.
    warning,  ///< Done, though perhaps not as meant.
    error,    ///< Something was left out.
};

struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;
    std::string message;
    std::string hint;
    std::string mod;
    Position position;    ///< Zero when the whole file is meant.
    std::string excerpt;  ///< The line, or the part of a long one around the column.
    std::size_t caret = 0;
    std::string trace;  ///< Lines that tell how a script got there.

    static Diagnostic at(Severity severity, const Source& source, std::size_t offset, std::string message,
                         std::string hint = {});
};

class Diagnostics {
public:
    Diagnostics() = default;
    explicit Diagnostics(Diagnostic only) { add(std::move(only)); }

    void add(Diagnostic diagnostic);
    void add(const Diagnostics& others);
    void error(const Source& source, std::size_t offset, std::string message, std::string hint = {});
    void warning(const Source& source, std::size_t offset, std::string message, std::string hint = {});
    void advice(const Source& source, std::size_t offset, std::string message, std::string hint = {});

    const std::vector<Diagnostic>& all() const { return all_; }
    bool has_errors() const { return has_errors_; }

private:
    std::vector<Diagnostic> all_;
    bool has_errors_ = false;
};

/// Thrown when a piece of work cannot go on. The caller decides whether the rest still can.
class Error : public std::runtime_error {
public:
    explicit Error(Diagnostic diagnostic);
    Error(std::string file, std::string message, std::string hint = {});
    Error(const Source& source, std::size_t offset, std::string message, std::string hint = {});

    const Diagnostic& diagnostic() const { return diagnostic_; }

private:
    Diagnostic diagnostic_;
};

/// What to tell the user of anything that stopped a job.
Diagnostic diagnostic_of(const std::exception& failure);

std::string_view severity_name(Severity severity);
/// `file:line:column: error: message`, then the line with a caret, and the hint.
std::string render(const Diagnostic& diagnostic, Codepage codepage = default_codepage);
/// A user's text for a message: in single quotes, and cut short if it is long.
std::string quote(std::string_view text);
/// "1 file", "2 files".
std::string counted(std::size_t count, std::string_view noun);
/// The hint for a fault at the start of `text`, if a word processor's quotation mark stands there; else
/// empty.
std::string curly_quote_hint(std::string_view text);

}  // namespace modweave
