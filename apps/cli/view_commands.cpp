// The commands that show what the game will read.

#include "base/formatted.hpp"
#include "cli/item/run_scripts.hpp"
#include "view/conflicts.hpp"
#include "view/export.hpp"
#include "view/history.hpp"

namespace modweave::cli {

namespace {

Json mod_json(const Mod& mod) {
    return Json::object({{"folder", mod.folder},
                         {"name", mod.ini.name},
                         {"version", mod.ini.version},
                         {"author", mod.ini.author},
                         {"description", mod.ini.description},
                         {"requires", mod.ini.requires_text},
                         {"requires_blse", mod.ini.requires_blse},
                         {"position", mod.position},
                         {"loaded", mod.is_loaded() ? 1 : 0},
                         {"reason", mod.reason}});
}

ExitStatus list(Context& context) {
    const ModList& mods = context.workspace().mods();
    context.report(mods.diagnostics());
    if (context.wants_json()) context.print(Json::array(mods.all(), mod_json));
    if (mods.all().empty()) context.note(formatted("there are no mods in {}", mods.folders().mods));
    for (const Mod& mod : mods.all()) {
        std::string remarks;
        if (!mod.ini.name.empty() && mod.ini.name != mod.folder) remarks = formatted(" ({})", mod.ini.name);
        if (context.workspace().settings().combining(mod.folder) != Combining::off) remarks += ", combined";
        context.line(mod.list_line(remarks));
    }
    return context.finish();
}

Json file_json(const View& view, const ViewEntry& entry) {
    const std::vector<const StoredFile*> accepted = accepted_mod_files(view, entry);
    const StoredFile* used = accepted.empty() ? entry.game_file() : accepted.back();
    if (used == nullptr) used = entry.winner;
    return Json::object({{"path", entry.path},
                         {"mod", used->mod()},
                         {"file", used->name()},
                         {"patches", Json::array(entry.patches, [](const PatchFile& patch) {
                              return Json::object({{"mod", patch.file->mod()}, {"file", patch.file->name()}});
                          })}});
}

ExitStatus cat(Context& context) {
    const auto scripts = run_scripts(context);
    const View& view = context.view();
    const ViewEntry& entry = view.get(context.arguments().text("PATH"));
    Built built = build(view, entry, History::dropped);
    if (!built.fallback.empty()) built.diagnostics.add(fallback_note(entry, built));
    context.report(built.diagnostics);
    const bool wants_entities = context.arguments().has("--entities");
    const auto text = [&] {
        const GameFile file(make_source(std::string(entry.path), built.bytes.joined()), view.codepage());
        if (wants_entities && !file.is_map())
            throw Error(std::string(entry.path), "expected a map after --entities, saw another kind of file");
        return file.text();
    };
    if (!context.wants_json()) {
        context.print_file(wants_entities ? Slices(text()->bytes()) : built.bytes);
        return context.finish();
    }
    Json json = file_json(view, entry);
    json.set("size", built.bytes.size());
    const Bytes bytes = built.bytes.joined();
    const bool is_text = bytes.view().find('\0') == std::string_view::npos ||
                         Encoding::of(bytes.view(), default_codepage).is_utf16();
    json.set("text", is_text || wants_entities ? Json(text()->text()) : Json());
    context.print_with_messages(json);
    return context.finish();
}

ExitStatus build_all(Context& context) {
    const auto scripts = run_scripts(context);
    const View& view = context.view();
    OutputFolder folder(view, context.path("--out"), context.is_dry_run());
    const Exported exported = export_view(view, folder);
    context.report(exported.diagnostics);
    if (context.wants_json()) {
        context.print_with_messages(
            Json::object({{"out", context.path("--out")},
                          {"files", Json::array(exported.entries, [&](const ViewEntry* entry) {
                               return file_json(view, *entry);
                           })}}));
    }
    context.line(formatted("{} {} to {}.", context.is_dry_run() ? "Would write" : "Wrote",
                           counted(exported.entries.size(), "file"), context.path("--out")));
    return context.finish();
}

ExitStatus conflicts(Context& context) {
    const ConflictReport report = find_conflicts(context.view());
    context.report(report.diagnostics);
    if (context.wants_json()) {
        context.print(Json::array(report.conflicts, [](const Conflict& conflict) {
            return Json::object({{"path", conflict.path},
                                 {"address", conflict.address},
                                 {"mods", Json::array(conflict.mods)},
                                 {"winner", conflict.mods.back()},
                                 {"reason", conflict.reason}});
        }));
    }
    for (const Conflict& conflict : report.conflicts) context.line(conflict.line());
    const ExitStatus status = context.finish();
    if (report.combining_would_save > 0) {
        context.note(formatted("combining would save {} that later files now overwrite",
                               counted(report.combining_would_save, "change")),
                     "to turn it on: modweave combine on --all");
    }
    return status;
}

}  // namespace

std::vector<Command> view_commands() {
    return {
        {"list", "Show the load order, and why each mod that is off is off", "modweave list", {}, list},
        {"cat",
         "Print a file as the game will read it",
         "modweave cat vdata/items/item_w_katana.txt",
         {{"PATH", Kind::required, "A path inside the game"},
          {"--entities", Kind::flag, "For a map, give only its entity text"},
          run_scripts_option},
         cat},
        {"build",
         "Write every game file that mods add or change into a folder",
         "modweave build --out built",
         {{"-o,--out", Kind::required, "A folder outside the game's own", "DIR"},
          dry_run_flag,
          run_scripts_option},
         build_all},
        {"conflicts", "List where mods disagree, with the winner last", "modweave conflicts", {}, conflicts},
    };
}

}  // namespace modweave::cli
