#pragma once

// Real game files and mods cannot be shipped with the project. Tests that use them look in the folder that
// MODWEAVE_CORPUS names, and are skipped where it is absent.

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "base/source.hpp"

namespace modweave::test {

class CorpusTest : public ::testing::Test {
protected:
    void SetUp() override;

    static std::string corpus_path(const std::string& relative);
    static SourcePtr corpus_file(const std::string& relative, const std::string& mod = {});
    /// Paths relative to `folder`, sorted.
    static std::vector<std::string> corpus_files(const std::string& folder);
};

}  // namespace modweave::test
