#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

namespace modweave::test {

/// Tests that run scripts use the Python 2 library that MODWEAVE_TEST_PYTHON names.
class PythonTest : public ::testing::Test {
protected:
    void SetUp() override {
        if (!python_library().empty()) return;
        ASSERT_EQ(std::getenv("CI"), nullptr) << "MODWEAVE_TEST_PYTHON is not set";
        GTEST_SKIP() << "MODWEAVE_TEST_PYTHON is not set";
    }

    static std::string python_library() {
        const char* path = std::getenv("MODWEAVE_TEST_PYTHON");
        return path != nullptr ? path : "";
    }
};

}  // namespace modweave::test
