#include <gtest/gtest.h>

#include <algorithm>

#include "fuzz/readers.hpp"

namespace modweave::test {
namespace {

TEST(FuzzSeeds, AreSoundAndCanBeCutAnywhere) {
    for (const FuzzedReader& reader : fuzzed_readers()) {
        const std::string seed = reader.seed();
        EXPECT_TRUE(reader.read(seed)) << reader.name;
        for (std::size_t at = 0; at < seed.size(); at += 1 + seed.size() / 100) {
            EXPECT_NO_THROW(reader.read(seed.substr(0, at))) << reader.name << " cut at " << at;
            EXPECT_NO_THROW(reader.read(std::string(seed).erase(at, 1)))
                << reader.name << " without byte " << at;
        }
    }
}

TEST(FuzzFindings, StayFixed) {
    const std::vector<std::pair<std::string_view, std::string>> findings = {
        {"ini", "[S]\n+K=v\n\1[DELETE] +\n"},
    };
    for (const auto& [name, input] : findings)
        EXPECT_NO_THROW(std::ranges::find(fuzzed_readers(), name, &FuzzedReader::name)->read(input)) << input;
}

}  // namespace
}  // namespace modweave::test
