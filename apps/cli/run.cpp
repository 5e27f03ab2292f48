#include "cli/run.hpp"

#include <thread>

#include "cli/arguments.hpp"
#include "cli/context.hpp"
#include "common/threads.hpp"

namespace modweave::cli {

namespace {

std::vector<Command> all_commands() {
    std::vector<Command> commands;
    for (const auto group : {view_commands, explain_commands, apply_commands, combine_commands,
                             manage_commands, item_commands, loader_commands, file_commands}) {
        std::ranges::move(group(), std::back_inserter(commands));
    }
    return commands;
}

void show_message(std::string_view text) {
    try {
        write_standard_error(Slices(Bytes(nullptr, text)));
    } catch (const DiskError&) {
        return;  // There is nowhere left to say so.
    }
}

}  // namespace

Surroundings Surroundings::of_this_process(bool out_is_terminal, bool err_is_terminal) {
    return {.host = {system_disk(), on_threads},
            .out = write_standard_output,
            .err = show_message,
            .out_is_terminal = out_is_terminal,
            .err_is_terminal = err_is_terminal,
            .pause =
                [](std::chrono::milliseconds time) {
                    std::this_thread::sleep_for(time);
                    return true;
                },
            .start_program = manage::start_program,
            .is_last_run = true};
}

ExitStatus run(std::vector<std::string> words, const Surroundings& surroundings) {
    try {
        const std::vector<Command> commands = all_commands();
        Parsed parsed = parse_arguments(commands, std::move(words));
        if (parsed.command == nullptr) {
            surroundings.out(Slices(Bytes(std::move(parsed.help))));
            return done;
        }
        Context context(surroundings, std::move(parsed.arguments));
        return parsed.command->run(context);
    } catch (const std::exception& failure) {
        surroundings.err(render(diagnostic_of(failure)));
    }
    return could_not_run;
}

}  // namespace modweave::cli
