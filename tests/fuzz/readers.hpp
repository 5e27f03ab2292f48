#pragma once

#include <span>
#include <string>
#include <vector>

namespace modweave::test {

/// One of our readers, as the fuzzer feeds it.
struct FuzzedReader {
    std::string_view name;
    /// Gives whether the input was taken without a fault. Throws std::logic_error if a promise is broken.
    bool (*read)(std::string_view input);
    /// A sound input to start from.
    std::string (*seed)();
};

std::span<const FuzzedReader> fuzzed_readers();

}  // namespace modweave::test
