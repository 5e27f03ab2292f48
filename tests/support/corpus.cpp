#include "support/corpus.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace modweave::test {

void CorpusTest::SetUp() {
    if (!std::filesystem::exists(corpus_path("bloodlines")))
        GTEST_SKIP() << "no real files; see docs/developing.md";
}

std::string CorpusTest::corpus_path(const std::string& relative) {
    const char* chosen = std::getenv("MODWEAVE_CORPUS");
    return std::string(chosen != nullptr ? chosen : MODWEAVE_SOURCE_DIR "/../shared/corpus") + "/" + relative;
}

SourcePtr CorpusTest::corpus_file(const std::string& relative, const std::string& mod) {
    std::ifstream file(corpus_path(relative), std::ios::binary);
    EXPECT_TRUE(file.is_open()) << relative;
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return make_source(relative, std::move(bytes).str(), mod);
}

std::vector<std::string> CorpusTest::corpus_files(const std::string& folder) {
    const std::filesystem::path root = corpus_path(folder);
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        if (entry.is_regular_file()) files.push_back(entry.path().lexically_relative(root).generic_string());
    }
    std::sort(files.begin(), files.end());
    return files;
}

}  // namespace modweave::test
