#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"
#include "base/nearest.hpp"

namespace modweave::cli {

namespace {

constexpr std::array shared_parameters = {
    Parameter{"-C", Kind::optional,
              "The game's folder (default: this folder, or the nearest parent that is one)", "DIR"},
    Parameter{"--game-folder", Kind::optional,
              "Bloodlines: the base (default: Unofficial_Patch if it is there, else Vampire)", "NAME"},
    Parameter{"--codepage", Kind::optional,
              "The code page of game files that have no byte-order mark (default: 1252)", "NUMBER"},
    Parameter{"--json", Kind::flag, "Give the result as JSON"},
};

void declare(CLI::App& app, const Parameter& parameter, Arguments& arguments) {
    const std::string name(parameter.name);
    std::vector<std::string>& values = arguments.values[name.substr(name.rfind(',') + 1)];
    if (parameter.kind == Kind::flag) {
        app.add_flag_callback(
            name, [&values] { values.emplace_back(); }, std::string(parameter.help));
        return;
    }
    const auto store = [&values](const CLI::results_t& given) {
        values = given;
        return true;
    };
    CLI::Option* option = app.add_option(name, store, std::string(parameter.help));
    option->required(parameter.kind == Kind::required || parameter.kind == Kind::one_or_more);
    if (parameter.kind == Kind::one_or_more || parameter.kind == Kind::any_number)
        option->expected(1, -1)->allow_extra_args()->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (name.starts_with('-')) option->type_name(std::string(parameter.value_name));
}

/// The first word that is neither a shared option nor its value.
std::string command_word(const std::vector<std::string>& words) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!words[i].starts_with('-')) return words[i];
        const auto* shared = std::ranges::find(shared_parameters, words[i], &Parameter::name);
        if (shared != shared_parameters.end() && shared->kind != Kind::flag) ++i;
    }
    return {};
}

const Command* find_command(std::span<const Command> commands, const std::string& word) {
    Nearest nearest(word);
    for (const Command& command : commands) {
        if (command.name == word) return &command;
        nearest.offer(command.name);
    }
    if (word.empty() || word == "help") return nullptr;
    throw Error("", formatted("expected a command, saw {}", quote(word)),
                nearest.hint() + " 'modweave --help' lists them all");
}

}  // namespace

Parsed parse_arguments(std::span<const Command> commands, std::vector<std::string> words) {
    if (command_word(words) == "help") {
        words.erase(std::ranges::find(words, "help"));
        words.emplace_back("--help");
    }
    if (words.empty()) words.emplace_back("--help");
    Parsed parsed{find_command(commands, command_word(words))};

    CLI::App app(
        "Modweave lets many mods change the same game files without overwriting each other or the game.",
        "modweave");
    app.allow_windows_style_options(false)->require_subcommand(1)->fallthrough();
    app.set_version_flag("--version", "modweave " MODWEAVE_VERSION);
    app.footer("'modweave COMMAND --help' explains one command.");
    for (const Parameter& parameter : shared_parameters) declare(app, parameter, parsed.arguments);
    // Declaring a command takes time, and start-up is most of a small job.
    for (const Command& command : parsed.command != nullptr ? std::span(parsed.command, 1) : commands) {
        CLI::App* own = app.add_subcommand(std::string(command.name), std::string(command.summary));
        own->group("Commands")
            ->footer(formatted("Example:\n  {}\n\nEvery command also takes -C DIR, --game-folder NAME, "
                               "--codepage NUMBER and --json.",
                               command.example));
        for (const Parameter& parameter : command.parameters) declare(*own, parameter, parsed.arguments);
    }
    try {
        std::ranges::reverse(words);
        app.parse(words);
    } catch (const CLI::CallForHelp&) {
        return {nullptr, {}, app.help()};
    } catch (const CLI::CallForVersion& version) {
        return {nullptr, {}, std::string(version.what()) + "\n"};
    } catch (const CLI::ParseError& error) {
        throw Error("", error.what(),
                    parsed.command != nullptr ? formatted("for example: {}", parsed.command->example)
                                              : "'modweave --help' lists the commands");
    }
    return parsed;
}

}  // namespace modweave::cli
