// The commands for mods that ship whole files.

#include "base/formatted.hpp"
#include "cli/manage/conversation.hpp"
#include "manage/ordering.hpp"
#include "view/convert.hpp"

namespace modweave::cli {

namespace {

ExitStatus combine(Context& context) {
    const Arguments& arguments = context.arguments();
    const std::string state = arguments.text("STATE");
    if (state != "on" && state != "off")
        throw Error("", formatted("expected on or off, saw {}", quote(state)),
                    "for example: modweave combine on my_mod");
    if (arguments.has("MOD") == arguments.has("--all"))
        throw Error("", "expected either the names of mods, or --all");
    if (state == "off" && arguments.has("--against"))
        throw Error("", "--against goes only with 'combine on'");

    Workspace& workspace = context.workspace();
    std::vector<std::string> names;
    for (const std::string& typed : arguments.all("MOD"))
        names.push_back(workspace.mods().get(file_name(typed_path(typed))).folder);
    if (arguments.has("--all"))
        std::ranges::transform(workspace.mods().all(), std::back_inserter(names), &Mod::folder);
    const manage::Outcome outcome = manage::set_combining(
        workspace, names, {state == "on", context.path("--against")}, manner_of(context));
    context.report(outcome.diagnostics);
    if (outcome.applied) context.report(outcome.applied->diagnostics);
    if (context.wants_json())
        context.print_with_messages(Json::object({{"combine", state == "on"}, {"mods", Json::array(names)}}));
    context.line(
        formatted("Combining {} {} for {}.", context.is_dry_run() ? "would be" : "is", state,
                  names.size() > 5 || names.empty() ? counted(names.size(), "mod") : join(names, ", ")));
    return context.finish();
}

ExitStatus convert(Context& context) {
    Workspace& workspace = context.workspace();
    const std::string name = workspace.mods().get(file_name(context.path("MOD"))).folder;
    const std::string out = context.path("--out");
    const View& view = workspace.view();
    OutputFolder folder(view, out, context.is_dry_run());
    // A whole file left over from before would hide the patch that stands for it.
    if (!context.disk().list(out, Disk::Detail::kinds).empty())
        throw Error(out, "this folder is not empty", "name a new or empty folder");
    const Layers made_for =
        context.arguments().has("--against")
            ? workspace.game().layers_of_version(workspace.host(), context.path("--against"))
            : Layers();
    const Converted converted = convert_mod(view, view.mods().get(name), made_for, folder);
    context.report(converted.diagnostics);
    if (context.wants_json()) {
        context.print_with_messages(Json::object({{"out", out},
                                                  {"patches", Json::array(converted.patches)},
                                                  {"copied", Json::array(converted.copied)},
                                                  {"unchanged", Json::array(converted.unchanged)}}));
    }
    context.line(formatted(
        "{} {} to {}: {} as patches, {} copied whole, {} left out as the same as the game's.",
        context.is_dry_run() ? "Would write" : "Wrote", name, out, counted(converted.patches.size(), "file"),
        converted.copied.size(), converted.unchanged.size()));
    return context.finish();
}

}  // namespace

std::vector<Command> combine_commands() {
    const Parameter against{"--against", Kind::optional,
                            "A game folder of the version that the mod was made for", "DIR"};
    return {
        {"combine",
         "Treat a mod's whole data files as changes to the game's",
         "modweave combine on --all",
         {{"STATE", Kind::required, "on or off"},
          {"MOD", Kind::any_number, "Mod folders"},
          {"--all", Kind::flag, "Every mod"},
          against,
          dry_run_flag},
         combine},
        {"convert",
         "Write a mod of whole files again as merges and map patches",
         "modweave convert old_mod --out new_mod",
         {{"MOD", Kind::required, "A mod folder"},
          {"-o,--out", Kind::required, "A new folder", "DIR"},
          against,
          dry_run_flag},
         convert},
    };
}

}  // namespace modweave::cli
