// The command that sets up the in-game loader.

#include "cli/context.hpp"
#include "cli/item/bloodlines_only.hpp"
#include "cli/manage/conversation.hpp"
#include "extender/native.hpp"
#include "games/bloodlines/loader_setup.hpp"
#include "manage/play.hpp"

namespace modweave::cli {

namespace {

void put_loader_in(Context& context, const bloodlines::LoaderState& state) {
    const std::string file = context.arguments().has("--from")
                                 ? context.path("--from")
                                 : bloodlines::shipped_loader(context.disk(), extender::program_folder());
    manage::add_loader(context.workspace(), file, manner_of(context));
    context.line(formatted("{} {}.", context.is_dry_run() ? "Would install" : "Installed", state.path));
    context.line(
        "Start the game as always: it reads the mods from their folders, and nothing needs to be applied.");
}

void take_loader_out(Context& context, const bloodlines::LoaderState& state) {
    if (!state.is_installed) return context.line("The loader is not installed.");
    context.report(manage::drop_loader(context.workspace(), manner_of(context)).diagnostics);
    context.line(formatted("{} {}. The mods stay where they are.",
                           context.is_dry_run() ? "Would remove" : "Removed", state.path));
}

void tell_of_loader(Context& context, const bloodlines::LoaderState& state) {
    context.line(state.is_installed ? formatted("The loader is installed: {}", state.path)
                                    : "The loader is not installed.");
    if (auto obstacle = bloodlines::obstacle_to_loader(state)) {
        obstacle->severity = state.is_installed ? Severity::error : Severity::note;
        context.report(Diagnostics(*obstacle));
    }
}

ExitStatus set_up_loader(Context& context) {
    require_bloodlines(context.workspace());
    const std::string& root = context.workspace().root();
    const std::string action = context.arguments().text("ACTION");
    const bloodlines::LoaderState before(context.disk(), root);
    if (action == "install") {
        put_loader_in(context, before);
    } else if (action == "remove") {
        take_loader_out(context, before);
    } else if (action == "status" || action.empty()) {
        tell_of_loader(context, before);
    } else {
        throw Error("", formatted("expected install, remove or status, saw {}", quote(action)));
    }
    if (context.wants_json()) {
        const bloodlines::LoaderState now(context.disk(), root);
        context.print_with_messages(Json::object({{"path", now.path},
                                                  {"installed", now.is_installed},
                                                  {"active", now.is_active()},
                                                  {"plugin_loader", now.has_plugin_loader},
                                                  {"blse", !now.blse.empty()}}));
    }
    return context.finish();
}

}  // namespace

std::vector<Command> loader_commands() {
    return {{"loader",
             "Install or remove the loader that gives Bloodlines its mods while it runs",
             "modweave loader install",
             {{"ACTION", Kind::optional, "install, remove or status (the default)"},
              {"--from", Kind::optional,
               "The modweave.vtm to install (default: the one that came with this program)", "FILE"},
              {"--force", Kind::flag, "Remove it even if saves hold mods' items"},
              dry_run_flag},
             set_up_loader}};
}

}  // namespace modweave::cli
