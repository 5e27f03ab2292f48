#pragma once

#include "base/diagnostics.hpp"

namespace modweave::extender {

constexpr std::string_view python_author = "python";

/// The script or plugin that makes a call.
struct Author {
    std::string who;  ///< "python", or a plugin's name.
    std::string mod;
    std::string file;

    Diagnostic says(Severity severity, std::string message, std::string hint = {}) const {
        return {severity, file, std::move(message), std::move(hint), mod};
    }
};

/// A call that cannot be served whatever its values are. Python sees a RuntimeError, and a ValueError for any
/// other Error.
class Unavailable : public Error {
public:
    explicit Unavailable(std::string message) : Error("", std::move(message)) {}
};

}  // namespace modweave::extender
