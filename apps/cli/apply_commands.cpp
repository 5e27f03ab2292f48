// The commands that make the game see the mods, and undo that.

#include "base/formatted.hpp"
#include "cli/context.hpp"
#include "games/xcom/config_folder.hpp"
#include "games/xcom/mini.hpp"

namespace modweave::cli {

namespace {

using Action = FileChange::Action;

Json report_json(Context& context, const DeployReport& report) {
    const auto change_json = [](const FileChange& change) {
        return Json::object({{"path", change.path},
                             {"action", change.action == Action::write ? "write" : "remove"},
                             {"reason", change.reason}});
    };
    return Json::object({{"folder", context.workspace().game().deployment().folder()},
                         {"changes", Json::array(report.changes, change_json)},
                         {"unchanged", report.unchanged}});
}

void list_changes(Context& context, const DeployReport& report, std::size_t most) {
    for (const FileChange& change : std::span(report.changes).first(std::min(most, report.changes.size()))) {
        context.line(formatted("{} {}: {}", change.action == Action::write ? "write" : "remove", change.path,
                               change.reason));
    }
    if (report.changes.size() > most)
        context.line(formatted("... and {} more", report.changes.size() - most));
}

void summarise(Context& context, const DeployReport& report) {
    context.report(report.diagnostics);
    if (context.wants_json()) return context.print_with_messages(report_json(context, report));
    if (context.is_dry_run()) list_changes(context, report, report.changes.size());
    const auto written =
        static_cast<std::size_t>(std::ranges::count(report.changes, Action::write, &FileChange::action));
    context.line(formatted("{}: {} {}written, {} removed, {} unchanged.",
                           context.workspace().game().deployment().folder(), counted(written, "file"),
                           context.is_dry_run() ? "would be " : "", report.changes.size() - written,
                           report.unchanged));
}

ExitStatus finish_applying(Context& context, const DeployReport& report) {
    summarise(context, report);
    if (!context.is_dry_run()) context.line(context.workspace().game().how_to_start());
    return context.finish();
}

DeployOptions deploy_options(Context& context) {
    return {context.is_dry_run(), context.progress("Files:")};
}

ExitStatus apply(Context& context) {
    context.remember_options();
    return finish_applying(context, context.workspace().apply(deploy_options(context)));
}

ExitStatus revert(Context& context) {
    const DeployReport report = context.workspace().revert(deploy_options(context));
    if (!report.was_applied) context.note("nothing was applied");
    summarise(context, report);
    return context.finish();
}

ExitStatus status(Context& context) {
    const DeployReport report = context.workspace().apply({.dry_run = true});
    const bool holds = report.was_applied && report.changes.empty();
    context.report(report.diagnostics);
    if (context.wants_json()) {
        Json json = report_json(context, report);
        json.set("applied", holds);
        context.print_with_messages(json);
    }
    constexpr std::size_t a_screenful = 20;
    if (report.was_applied) list_changes(context, report, a_screenful);
    if (holds) {
        context.line(formatted("Applied and up to date: {}.", counted(report.unchanged, "file")));
    } else {
        context.line(report.was_applied
                         ? "No longer applied as the mods now stand. To bring it up to date: modweave apply"
                         : "Not applied.");
    }
    context.finish();
    return holds ? done : partly_done;
}

ExitStatus mini(Context& context) {
    std::string target = context.path(context.arguments().has("TARGET") ? "TARGET" : "-C");
    if (target.empty())
        target = xcom::default_config_folder(context.disk(), context.surroundings().user_folders());
    const std::string source = context.arguments().has("SOURCE") ? context.path("SOURCE") : ".";
    const xcom::MiniReport report = xcom::add_minis(
        context.workspace(target), {source, context.arguments().text("--name"),
                                    context.arguments().has("--replace"), deploy_options(context)});
    if (report.accepted) {
        if (!context.is_dry_run()) context.line(formatted("The mod {} is installed.", report.name));
        return finish_applying(context, report.applied);
    }
    context.report(report.applied.diagnostics);
    context.note(formatted("{} has errors, so nothing was changed", report.name));
    if (context.wants_json()) context.print_with_messages(report_json(context, report.applied));
    return context.finish();
}

}  // namespace

std::vector<Command> apply_commands() {
    return {
        {"apply", "Make the game see the mods", "modweave apply", {dry_run_flag}, apply},
        {"revert", "Undo 'apply'", "modweave revert", {dry_run_flag}, revert},
        {"status", "Say whether the mods are still applied as they now stand", "modweave status", {}, status},
        {"mini",
         "XCOM: add a folder of .mini files as a mod, and apply it",
         "modweave mini tougher_armor",
         {{"SOURCE", Kind::optional, "The folder of .mini files (default: this folder)"},
          {"TARGET", Kind::optional, "The folder to patch (default: XCOM's own config folder)"},
          {"--name", Kind::optional, "The mod's name (default: its folder's)", "NAME"},
          {"--replace", Kind::flag, "Replace a different mod of the same name"},
          dry_run_flag},
         mini},
    };
}

}  // namespace modweave::cli
