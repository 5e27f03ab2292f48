#include "formats/ini/addresses.hpp"
#include "formats/ini/carry.hpp"
#include "formats/ini/ini.hpp"

namespace modweave::ini {

namespace {

void list_changes(const Revision& revision, std::vector<Edit>& edits) {
    const SourcePtr& file = revision.file.source();
    const Dialect dialect = revision.base.dialect();
    Addresses addresses(revision.base);
    const auto holds_value = [](const Line& line) {
        return line.kind == LineKind::row && !line.section->is_version_stamp();
    };
    for (const Line& row : revision.file.lines()) {
        const Line* old_row = revision.lines.of_new(row);
        if (!holds_value(row) || (old_row != nullptr && old_row->first_text == row.first_text)) continue;
        const Reading after(row.first_text, dialect);
        if (old_row == nullptr) {
            add_edits(edits, {addresses.of_addition(row, after), {}, {}, file, row.begin}, nullptr, &after);
        } else if (const Reading before(old_row->first_text, dialect); before.meaning != after.meaning) {
            const std::size_t first = edits.size();
            add_edits(edits, {addresses.of(*old_row), {}, {}, file, row.begin}, &before, &after);
            for (Edit& edit : std::span(edits).subspan(first)) {
                if (!edit.after && !revision.removes_what_it_lacks) edit.held_back = merely_lacking;
            }
        }
    }
    std::size_t offset = 0;
    for (const Line& row : revision.base.lines()) {
        if (const Line* kept = revision.lines.of_old(row)) {
            offset = kept->begin;
        } else if (holds_value(row)) {
            const Reading before(row.first_text, dialect);
            const char* held_back = revision.removes(row) ? "" : merely_lacking;
            add_edits(edits, {addresses.of(row), {}, {}, file, offset, false, held_back}, &before, nullptr);
        }
    }
}

/// The last row below a header, or the header if it has none.
const Line* end_of_block(const Line* line) {
    for (const Line* next = line->next; next != nullptr && next->kind != LineKind::header;
         next = next->next) {
        if (next->kind == LineKind::row) line = next;
    }
    return line;
}

/// From the header of [IniVersion] to the end of the last row in its block; empty if there is none.
std::string_view version_stamp(const Table& table) {
    const Section* section = table.section("IniVersion");
    if (section == nullptr) return {};
    const std::string_view last = end_of_block(section->header)->first_text;
    return {section->header->first_text.data(), last.data() + last.size()};
}

/// The game compares the stamp with its Default files, so only the one that it wrote last is right.
Slices with_version_stamp(const SourcePtr& text, const SourcePtr& stamped) {
    const Table table(text);
    const std::string_view present = version_stamp(table);
    const std::string_view wanted = version_stamp(Table(stamped));
    LineSplicer splicer(text->bytes());
    if (present != wanted) {
        if (present.empty()) {
            splicer.insert(text->text().size(), wanted, text->text().size());
        } else if (wanted.empty()) {
            const Line* header = table.section("IniVersion")->header;
            splicer.erase(header->begin, end_of_block(header)->end);
        } else {
            splicer.replace(present, wanted);
        }
    }
    return std::move(splicer).finish();
}

}  // namespace

Combination combine(const SourcePtr& game, std::span<const FileVersion> versions) {
    if (versions.empty()) return {Slices(game->bytes())};
    Combination combination;
    SourcePtr text = game;
    for (const FileVersion& version : versions) {
        const bool removes = version.base_is_exact || &version == &versions.back();
        // Under the game file's name, since the name decides how values are read.
        const Revision revision(with_text(*game, version.base->bytes()), version.file, removes);
        list_changes(revision, combination.edits);
        const bool has_nothing_to_merge = removes && text->text() == version.base->text();
        text = with_text(
            *game, has_nothing_to_merge ? version.file->bytes() : Carrier(revision, text).carry().joined());
    }
    combination.text = with_version_stamp(text, versions.back().file);
    return combination;
}

}  // namespace modweave::ini
