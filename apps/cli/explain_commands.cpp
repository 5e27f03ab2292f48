// The commands that explain values and find faults.

#include "base/formatted.hpp"
#include "cli/edit_json.hpp"
#include "cli/item/run_scripts.hpp"
#include "view/check.hpp"
#include "view/history.hpp"

namespace modweave::cli {

namespace {

std::string place_of(const Edit& edit) {
    return formatted("{}:{}", edit.source->name(), edit.source->position(edit.offset).line);
}

void show(Context& context, const ValueHistory& value) {
    const auto shown = [&](const std::optional<std::string>& text, std::string_view absent) {
        return text ? formatted("\"{}\"", as_utf8(*text, context.codepage())) : std::string(absent);
    };
    context.line(
        formatted("{} = {}", as_utf8(value.address, context.codepage()), shown(value.outcome, "(nothing)")));
    if (value.origin) {
        context.line(formatted("  game: {}  ({})", shown(value.origin->after, ""), place_of(*value.origin)));
    } else if (value.steps.front().address != value.address || !value.steps.front().before) {
        context.line("  game: (nothing)");
    }
    for (const Edit& step : value.steps) {
        std::string text =
            formatted("  {}: {}  ({})", step.source->mod(), shown(step.after, "removed"), place_of(step));
        if (step.missed) text += ", without effect: an earlier mod removed or renamed it";
        if (!step.held_back.empty()) text += ", left out: " + step.held_back;
        context.line(text);
    }
}

ExitStatus why(Context& context) {
    const auto scripts = run_scripts(context);
    const View& view = context.view();
    const ViewEntry& entry = view.get(context.arguments().text("PATH"));
    const FileHistory history = history_of(view, entry, context.arguments().text("ADDRESS"));
    context.report(history.built.diagnostics);
    std::vector<const StoredFile*> files = history.built.mod_files;
    if (entry.game_file() != nullptr) files.insert(files.begin(), entry.game_file());
    if (context.wants_json()) {
        const auto file_json = [](const StoredFile* file) {
            return Json::object({{"mod", file->mod()}, {"file", file->name()}});
        };
        const auto value_json = [](const ValueHistory& value) {
            return Json::object({{"address", value.address},
                                 {"value", value.outcome},
                                 {"game", value.origin ? edit_json(*value.origin) : Json()},
                                 {"steps", Json::array(value.steps, edit_json)}});
        };
        context.print_with_messages(Json::object({{"path", entry.path},
                                                  {"files", Json::array(files, file_json)},
                                                  {"values", Json::array(history.values, value_json)}}));
        return context.finish();
    }
    if (!context.arguments().has("ADDRESS")) {
        context.line(entry.path);
        for (const StoredFile* file : files)
            context.line(formatted("  {}: {}", file->mod().empty() ? "game" : file->mod(), file->name()));
        for (const PatchFile& patch : entry.patches)
            context.line(formatted("  {}, patch: {}", patch.file->mod(), patch.file->name()));
        for (const Built::Filtered& step : history.built.filtered)
            context.line(formatted("  {}, filter: {}", step.filter->mod, step.filter->origin));
    }
    for (const ValueHistory& value : history.values) show(context, value);
    return context.finish();
}

ExitStatus check_once(Context& context) {
    const auto scripts = run_scripts(context);
    Workspace& workspace = context.workspace();
    const Mod* only =
        context.arguments().has("MOD") ? &workspace.mods().get(file_name(context.path("MOD"))) : nullptr;
    const Diagnostics found = check(workspace.view(), only);
    const auto count = [&](Severity severity) {
        return static_cast<std::size_t>(std::ranges::count(found.all(), severity, &Diagnostic::severity));
    };
    std::string messages;
    for (const Diagnostic& diagnostic : found.all()) messages += render(diagnostic, context.codepage());
    if (context.wants_json()) {
        context.print(Json::array(found.all()));
    } else {
        context.surroundings().err(messages);
    }
    const std::size_t errors = count(Severity::error);
    const std::size_t warnings = count(Severity::warning);
    context.line(errors + warnings == 0
                     ? "No problems found."
                     : formatted("{}, {}.", counted(errors, "error"), counted(warnings, "warning")));
    context.finish();
    return errors > 0 ? partly_done : done;
}

/// Looking costs a walk of the folders. Unlike change notices, it works alike on every system and drive.
ExitStatus watch(Context& context) {
    using Clock = std::chrono::steady_clock;
    ExitStatus status = done;
    std::optional<std::uint64_t> last_seen;
    std::chrono::milliseconds pause{};
    do {
        const auto start = Clock::now();
        std::uint64_t seen = 0;
        try {
            context.workspace().refresh();
            seen = stamp_of_mods(context.workspace().view(Disk::Detail::sizes_and_times));
            pause =
                std::max(std::chrono::milliseconds(250),
                         std::chrono::duration_cast<std::chrono::milliseconds>(4 * (Clock::now() - start)));
            if (seen != last_seen) status = check_once(context);
        } catch (const Error& error) {
            // An editor may be half way through saving, so this is no reason to stop.
            if (!last_seen) throw;
            if (seen != last_seen) context.surroundings().err(error.what());
        }
        if (!last_seen) context.note("checking again whenever a file changes; press Ctrl+C to stop");
        last_seen = seen;
    } while (context.surroundings().pause(pause));
    return status;
}

}  // namespace

std::vector<Command> explain_commands() {
    return {
        {"why",
         "Tell who set a value, in which file and line, and what it replaced",
         "modweave why vdata/items/item_w_katana.txt weapondata/item_worth",
         {{"PATH", Kind::required, "A path inside the game"},
          {"ADDRESS", Kind::optional, "As 'conflicts' prints it (default: every changed value)"},
          run_scripts_option},
         why},
        {"check",
         "Find what would go wrong, before the game starts",
         "modweave check my_mod --watch",
         {{"MOD", Kind::optional, "Only this mod"},
          {"--watch", Kind::flag, "Check again whenever a file changes"},
          run_scripts_option},
         [](Context& context) {
             return context.arguments().has("--watch") ? watch(context) : check_once(context);
         }},
    };
}

}  // namespace modweave::cli
