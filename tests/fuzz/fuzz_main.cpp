// libFuzzer's entry points. MODWEAVE_READER names the reader, and the last argument is its folder of inputs.

#include <cstdint>
#include <iostream>

#include "base/files.hpp"
#include "base/paths.hpp"
#include "fuzz/readers.hpp"

namespace {
const modweave::test::FuzzedReader* chosen_reader = nullptr;
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    using namespace modweave;
    const char* name = std::getenv("MODWEAVE_READER");
    for (const test::FuzzedReader& reader : test::fuzzed_readers()) {
        if (name == nullptr) std::cout << reader.name << '\n';
        if (name != nullptr && reader.name == name) chosen_reader = &reader;
    }
    if (chosen_reader == nullptr) std::exit(name == nullptr ? 0 : 2);
    const std::string last = (*words)[*count - 1];
    if (is_folder(system_disk(), last))
        replace_file(system_disk(), join_path(last, "seed"), chosen_reader->seed());
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosen_reader->read({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
