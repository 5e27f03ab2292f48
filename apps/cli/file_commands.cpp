// The commands that need no game.

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "cli/context.hpp"
#include "cli/edit_json.hpp"
#include "formats/whole_files.hpp"

namespace modweave::cli {

namespace {

const Format& chosen_format(const Context& context, const GameFile& file) {
    if (context.arguments().has("--format")) return format_named(context.arguments().text("--format"));
    return file.is_map() ? format_named("entities") : format_of(file.stored()->name());
}

GameFile read_game_file(const Context& context, std::string_view parameter) {
    return {read_source(context.disk(), context.path(parameter)), context.codepage()};
}

/// To the file that -o names, else to standard output; with --json, into `report`.
void deliver(Context& context, const Slices& result, Json report, bool is_text) {
    const std::string out = context.path("--out");
    if (!out.empty()) {
        write_output_file(context.disk(), out, result);
    } else if (!context.wants_json()) {
        context.print_file(result);
    } else if (is_text) {
        report.set("text", decode(make_source("the result", result.joined()))->text());
    }
    if (context.wants_json()) context.print_with_messages(std::move(report));
}

void require_other_than_out(const Context& context, std::string_view input) {
    Disk& disk = context.disk();
    const auto place_of = [&](std::string_view parameter) {
        const auto info =
            context.arguments().has(parameter) ? disk.stat(context.path(parameter)) : std::nullopt;
        return info && info->kind == FileInfo::file ? disk.real_path(context.path(parameter)) : "";
    };
    if (const std::string out = place_of("--out"); !out.empty() && out == place_of(input))
        throw Error(context.path("--out"), "the patch would overwrite a file that it is made from",
                    "name another file");
}

ExitStatus patch(Context& context) {
    const GameFile base = read_game_file(context, "BASE");
    Patcher patcher(chosen_format(context, base), base,
                    context.wants_json() ? History::kept : History::dropped);
    std::vector<SourcePtr> patches;
    // Each patch stands for a mod of its own.
    for (const std::string& typed : context.arguments().all("PATCH"))
        patches.push_back(read_source(context.disk(), typed_path(typed), typed));
    Diagnostics diagnostics;
    for (const SourcePtr& source : patches) patcher.apply(patch_kind_of(source->name()), source, diagnostics);
    context.report(diagnostics);

    Slices result = patcher.write();
    const bool wants_entities = base.is_map() && context.arguments().has("--entities");
    if (wants_entities)
        result =
            Slices(GameFile(with_text(*base.stored(), result.joined()), context.codepage()).text()->bytes());
    deliver(context, result,
            Json::object({{"size", result.size()}, {"edits", Json::array(patcher.edits(), edit_json)}}),
            !base.is_map() || wants_entities);
    return context.finish();
}

ExitStatus diff(Context& context) {
    const GameFile base = read_game_file(context, "BASE");
    const GameFile edited = read_game_file(context, "EDITED");
    for (const char* input : {"BASE", "EDITED"}) require_other_than_out(context, input);
    const Format& format = chosen_format(context, base);
    if (const Format& other = chosen_format(context, edited); &other != &format) {
        throw Error(edited.stored()->name(),
                    formatted("expected a file of the same format as {}, which is {}; saw {}",
                              base.stored()->name(), format.name, other.name),
                    "if both have one format and only the names differ, say which with --format");
    }
    Diagnostics diagnostics;
    try {
        Diff result = diff_files(format, base, edited);
        report_new_damage(
            format, edited, [&] { return std::optional(base); }, diagnostics);
        context.report(diagnostics);
        if (result.needs_modweave) context.note(std::string(needs_modweave_note));
        if (result.patch.empty()) context.note("the game reads both files alike, so the patch is empty");
        deliver(context, Slices(Bytes(std::move(result.patch))),
                Json::object({{"format", format.name}, {"needs_modweave", result.needs_modweave}}), true);
    } catch (const DiskError&) {
        throw;
    } catch (const Error& refusal) {
        diagnostics.add(refusal.diagnostic());
        context.report(diagnostics);
        if (context.wants_json()) context.print_with_messages(Json::object({{"format", format.name}}));
    }
    return context.finish();
}

}  // namespace

std::vector<Command> file_commands() {
    const Parameter out{"-o,--out", Kind::optional, "Write to this file, and not to standard output", "FILE"};
    const Parameter format{"--format", Kind::optional,
                           "keyvalues, dialogue, entities or ini (default: by BASE's extension)", "NAME"};
    return {
        {"patch",
         "Patch one file; needs no game",
         "modweave patch item_w_katana.txt cheaper.txt -o patched.txt",
         {{"BASE", Kind::required, "The file to patch"},
          {"PATCH", Kind::any_number, "Merges, map patches, .mini, .append or .prepend files, in order"},
          out,
          format,
          {"--entities", Kind::flag, "For a map, give only its entity text"}},
         patch},
        {"diff",
         "Write the patch that turns one file into another; needs no game",
         "modweave diff DefaultGameCore.ini edited.ini -o XComGameCore.mini",
         {{"BASE", Kind::required, "The file as it was"},
          {"EDITED", Kind::required, "The file as it should be"},
          out,
          format},
         diff},
    };
}

}  // namespace modweave::cli
