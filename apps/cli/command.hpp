#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace modweave::cli {

class Context;

enum ExitStatus { done = 0, partly_done = 1, could_not_run = 2 };

/// "BASE" is a positional argument; "--out" or "-o,--out" is an option.
struct Parameter {
    enum class Kind { required, optional, one_or_more, any_number, flag };

    std::string_view name;
    Kind kind;
    std::string_view help;
    std::string_view value_name = "TEXT";
};

using Kind = Parameter::Kind;

/// Commands describe themselves as data, so that only one file has to compile the argument parser.
struct Command {
    std::string_view name;
    std::string_view summary;
    std::string_view example;
    std::vector<Parameter> parameters;
    ExitStatus (*run)(Context& context);
};

inline constexpr Parameter dry_run_flag{"--dry-run", Parameter::Kind::flag,
                                        "Say what would change, and change nothing"};

/// What was typed, by each parameter's last name.
class Arguments {
public:
    bool has(std::string_view name) const { return !all(name).empty(); }
    /// Empty if it was not given.
    std::string text(std::string_view name) const { return has(name) ? all(name).back() : ""; }
    std::span<const std::string> all(std::string_view name) const {
        const auto found = values.find(name);
        return found == values.end() ? std::span<const std::string>() : found->second;
    }

    std::map<std::string, std::vector<std::string>, std::less<>> values;
};

std::vector<Command> file_commands();
std::vector<Command> view_commands();
std::vector<Command> explain_commands();
std::vector<Command> combine_commands();
std::vector<Command> apply_commands();
std::vector<Command> item_commands();
std::vector<Command> loader_commands();
std::vector<Command> manage_commands();

}  // namespace modweave::cli
