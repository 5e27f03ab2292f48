#include "games/bloodlines/blse_notes.hpp"

#include "base/formatted.hpp"
#include "base/lines.hpp"
#include "base/typed_text.hpp"
#include "formats/entities/patch_lexer.hpp"
#include "formats/entities/pattern.hpp"
#include "formats/keyvalues/tokens.hpp"
#include "games/bloodlines/animations.hpp"
#include "games/bloodlines/extender_files.hpp"
#include "games/bloodlines/outfits.hpp"
#include "games/bloodlines/roles.hpp"

namespace modweave::bloodlines {

namespace {

constexpr auto functions_with_our_signature = std::to_array<std::string_view>(
    {"spawn_entity", "fire_input", "give_item", "item_count", "add_dialog", "extend_dialog",
     "add_dialog_reply", "add_model_animations", "add_outfit", "wear_outfit", "worn_outfit", "list_outfits",
     "publish", "unsubscribe"});

void note_directives(const Source& merge, Diagnostics& diagnostics) {
    keyvalues::Tokens tokens(merge.text());
    for (keyvalues::Token token = tokens.next(); !token.empty(); token = tokens.next()) {
        if (!equal_nocase(keyvalues::unquoted(token.in(merge.text())), "@at")) continue;
        return diagnostics.advice(merge, token.begin, "BLSE does not know @at, which is Modweave's own");
    }
}

void note_regular_expressions(const Source& patch, Diagnostics& diagnostics) {
    using Kind = entities::Token::Kind;
    for (entities::PatchLexer lexer(patch.text(), true); !lexer.at(Kind::end); lexer.advance()) {
        if (!lexer.at(Kind::quoted) || !entities::is_regex(lexer.token().text)) continue;
        return diagnostics.advice(patch, lexer.token().offset,
                                  "BLSE may take this regular expression for plain text",
                                  "it knows the wildcards * and ?");
    }
}

void note_encoding(const ViewEntry& target, const View& view, const Source& stored,
                   Diagnostics& diagnostics) {
    const Encoding own = Encoding::of(stored.text(), view.codepage());
    const Bytes start = target.winner->read_part(view.disk(), 0, 4);
    const Encoding targets = Encoding::of(start.view(), view.codepage());
    const bool has_letters =
        std::ranges::any_of(stored.text().substr(own.mark.size()), [](char c) { return (c & 0x80) != 0; });
    if (!own.is_utf16() && !targets.is_utf16() &&
        (own.codepage == targets.codepage || own.mark.empty() || !has_letters))
        return;
    diagnostics.add(
        {Severity::advice, stored.name(),
         "BLSE may read this differently: Modweave converts it to the encoding of the file that it changes",
         targets.is_utf16() ? "" : "save it as ANSI to have both read it alike", stored.mod()});
}

void note_patch(const ViewEntry& target, const View& view, const PatchFile& patch, Diagnostics& diagnostics) {
    const SourcePtr stored = patch.file->read(view.disk());
    note_encoding(target, view, *stored, diagnostics);
    if (patch.kind != PatchKind::merge) return;
    const SourcePtr text = decode_typed(stored);
    if (format_of(target.path).name == "keyvalues") note_directives(*text, diagnostics);
    if (!is_map(target.path)) return;
    note_regular_expressions(*text, diagnostics);
    if (ends_with_nocase(patch.file->path, ".cfg")) {
        diagnostics.add({Severity::advice,
                         text->name(),
                         "BLSE reads only map patches whose names end in .txt",
                         {},
                         text->mod()});
    }
}

void note_signatures(const Source& script, Diagnostics& diagnostics) {
    NocaseSet<> told;
    for (std::string_view line : split_lines(script.text())) {
        line = line.substr(0, line.find('#'));
        for (const std::string_view name : functions_with_our_signature) {
            const std::size_t at = line.find(formatted("blse.{}(", name));
            if (at == npos || !told.insert(name).second) continue;
            diagnostics.advice(
                script, script.offset_of(line) + at,
                formatted("BLSE may take other arguments for {}: it has not published them, so "
                          "Modweave follows its interface for plugins",
                          name));
        }
    }
}

template <typename Note>
void unless_unreadable(Note note) {
    try {
        note();
    } catch (const Error&) {
        // Using the file reports that.
    }
}

}  // namespace

void note_differences_from_blse(const View& view, Diagnostics& diagnostics) {
    tsl::robin_set<const StoredFile*> seen;
    for (const ViewEntry* entry : view.select([](const ViewEntry& any) { return !any.patches.empty(); })) {
        for (const PatchFile& patch : entry->patches) {
            if (seen.insert(patch.file).second)
                unless_unreadable([&] { note_patch(*entry, view, patch, diagnostics); });
        }
    }
    for (const StoredFile* script : script_files(view))
        unless_unreadable([&] { note_signatures(*decode_typed(script->read(view.disk())), diagnostics); });
    for (const std::string_view path : {animation_list_path, outfit_list_path}) {
        for (const StoredFile* list : mod_files_at(view, path)) {
            diagnostics.add(
                {Severity::advice,
                 list->name(),
                 "BLSE may read this differently: it has not published the syntax of this file, so this "
                 "one is Modweave's own",
                 {},
                 list->mod()});
        }
    }
}

}  // namespace modweave::bloodlines
