#pragma once

#include <tsl/robin_map.h>

#include <memory>
#include <stdexcept>
#include <string_view>

namespace modweave::entities {

/// A regular expression that is malformed, or that takes too long on some value.
class PatternError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A matcher's value that stands for many values. None of them minds ASCII case.
class Pattern {
public:
    virtual ~Pattern() = default;
    /// `value` must outlive the pattern. Throws PatternError.
    virtual bool matches(std::string_view value) const = 0;
    /// What every matching value starts with, as far as that is plain to see.
    virtual std::string_view prefix() const { return {}; }
};

bool is_regex(std::string_view value);
bool has_wildcards(std::string_view value);
/// The regular expression that matches `value` and nothing else.
std::string exact_regex(std::string_view value);

/// Compiles each distinct pattern once.
class Patterns {
public:
    Patterns();
    ~Patterns();

    /// Null for a value that stands only for itself. `value` must outlive this. Throws PatternError.
    const Pattern* find(std::string_view value, bool wildcards);

private:
    class Engine;
    class Regex;

    std::unique_ptr<Pattern> compile(std::string_view value);

    std::unique_ptr<Engine> engine_;
    tsl::robin_map<std::string_view, std::unique_ptr<Pattern>> compiled_;
};

}  // namespace modweave::entities
