#include "extender/conversations.hpp"

#include "base/formatted.hpp"
#include "base/lines.hpp"
#include "view/builder.hpp"

namespace modweave::extender {

using dialogue::RowNumber;

namespace {

constexpr RowNumber first_extension_row = 10000;

/// The lowest free number after the line's last reply, or else any; with `first`, one before its first reply.
RowNumber free_reply_number(const Source& text, RowNumber npc_line, bool first) {
    const dialogue::Rows rows = dialogue::rows_kept(text);
    const auto line = rows.find(npc_line);
    if (line == rows.end() || !line->second.is_npc_line())
        throw Error("", formatted("{} has no NPC line {}", text.name(), npc_line));
    std::vector<RowNumber> gaps;
    RowNumber previous = npc_line;
    auto row = std::next(line);
    for (; row != rows.end() && !row->second.is_npc_line(); previous = row++->first) {
        if (row->first > previous + 1) gaps.push_back(first ? row->first - 1 : previous + 1);
    }
    if (row == rows.end() || row->first > previous + 1) gaps.push_back(previous + 1);
    if (gaps.empty())
        throw Error(
            "",
            formatted("{} has no free number between line {} and the next NPC line", text.name(), npc_line),
            "the game's rows are never renumbered, since scripts and voice files name them");
    return first ? gaps.front() : gaps.back();
}

}  // namespace

const ViewEntry& Conversations::find(const std::string& file) const {
    std::string path = game_path(as_utf8(file, view_.codepage())).value_or("");
    if (!ends_with_nocase(path, ".dlg")) path += ".dlg";
    if (const ViewEntry* entry = view_.find(path)) return *entry;
    const std::string ending = "/" + path;
    const auto found =
        view_.select([&](const ViewEntry& entry) { return ends_with_nocase(entry.path, ending); });
    if (found.size() > 1)
        throw Error("", formatted("{} may mean {} or {}", quote(file), found[0]->path, found[1]->path));
    return found.empty() ? view_.get(path) : *found.front();
}

SourcePtr Conversations::merged(const SourcePtr& file, const SourcePtr& rows,
                                Diagnostics& diagnostics) const {
    Patcher patcher(format_named("dialogue"), GameFile(file, view_.codepage()), History::dropped);
    patcher.apply(PatchKind::merge, rows, diagnostics);
    return with_text(*file, patcher.write().joined());
}

SourcePtr Conversations::checked_rows(const Author& author, const std::string& rows) const {
    Diagnostics faults;
    SourcePtr tidy =
        merged(make_source(author.file, Bytes(), author.mod), make_source(author.file, rows), faults);
    for (const Diagnostic& fault : faults.all()) {
        if (fault.severity == Severity::error)
            throw Error("", formatted("in line {} of the rows, {}", fault.position.line, fault.message),
                        fault.hint);
    }
    if (tidy->text().empty()) throw Error("", "expected rows of dialogue, saw none");
    return tidy;
}

void Conversations::add(const Author& author, const std::string& name, const std::string& rows) {
    if (!ends_with_nocase(name, ".dlg"))
        throw Error("", formatted("expected a name that ends in .dlg, saw {}", quote(name)));
    files_.provide(author, name, std::string(checked_rows(author, rows)->text()));
}

void Conversations::extend(const Author& author, const std::string& file, const std::string& rows) {
    const SourcePtr added = checked_rows(author, rows);
    if (const auto lowest = dialogue::row_number(added->text()); lowest < first_extension_row)
        throw Error(
            "", formatted("expected row numbers from {} on, saw {}", first_extension_row, lowest.value_or(0)),
            "to change one of the game's rows, use a merge");
    files_.add_step(author, std::string(find(file).path),
                    [this, added](const SourcePtr& dialogue, Diagnostics&) {
                        Diagnostics told_already;
                        return merged(dialogue, added, told_already)->bytes();
                    });
}

void Conversations::add_reply(const Author& author, const std::string& file, RowNumber npc_line,
                              const std::string& row, bool first) {
    const std::string_view given = trim(row);
    if (split_lines(given).size() != 1 || !given.starts_with('{') || given.find('}') == npos)
        throw Error("", formatted("expected one row of dialogue, saw {}", quote(given)));
    const std::string cells(given.substr(given.find('}')));
    const SourcePtr checked = checked_rows(author, "{1" + cells);
    if (const dialogue::Row reply(checked->text()); reply.is_skipped() || reply.is_npc_line())
        throw Error("", "expected a reply, which has a text and no # in its fourth cell");

    const auto step = [this, cells, npc_line, first](const SourcePtr& dialogue, Diagnostics&) {
        const RowNumber number = free_reply_number(*decode(dialogue), npc_line, first);
        Diagnostics told_already;
        return merged(dialogue, make_source("", formatted("{{{}{}", number, cells)), told_already)->bytes();
    };
    ViewEntry so_far = find(file);
    std::erase_if(so_far.filters,
                  [](const Filter* filter) { return filter->stage != Filter::Stage::additions; });
    Built built = build(view_, so_far, History::dropped);
    step(make_source(std::string(so_far.path), built.bytes.joined()), built.diagnostics);
    files_.add_step(author, std::string(so_far.path), step);
}

}  // namespace modweave::extender
