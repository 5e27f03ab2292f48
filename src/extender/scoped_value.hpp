#pragma once

#include <utility>

namespace modweave::extender {

/// Gives a variable another value until the end of the scope.
template <typename Value>
class ScopedValue {
public:
    ScopedValue(Value& variable, Value value)
        : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
    ScopedValue(const ScopedValue&) = delete;
    ~ScopedValue() { variable_ = std::move(before_); }

private:
    Value& variable_;
    Value before_;
};

}  // namespace modweave::extender
