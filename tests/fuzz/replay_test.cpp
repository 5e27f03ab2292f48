#include <gtest/gtest.h>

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

}  // namespace
}  // namespace modweave::test
