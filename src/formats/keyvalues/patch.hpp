#pragma once

#include <optional>
#include <vector>

#include "base/diagnostics.hpp"

namespace modweave::keyvalues {

/// One `@match`: some pair reached by `path` must hold `value`.
struct Condition {
    std::string_view written_path;
    std::vector<std::string_view> path;
    std::string_view value;
    std::size_t offset = 0;
};

/// One entry of a merge.
struct Instruction {
    enum class Action { merge, add, remove };

    Action action = Action::merge;
    std::string key_token;         ///< Without its + or -.
    std::string_view value_token;  ///< Empty for a block.
    std::size_t offset = 0;
    std::size_t position = 0;  ///< From `@at`, counted from 1; 0 without one.
    std::vector<Condition> conditions;
    std::vector<Instruction> children;

    bool is_block() const { return value_token.empty(); }
};

/// Reads a merge strictly. A faulty entry is reported and left out; broken syntax leaves out everything.
std::vector<Instruction> parse_patch(const Source& patch, Diagnostics& diagnostics);

}  // namespace modweave::keyvalues
