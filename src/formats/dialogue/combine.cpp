#include <algorithm>
#include <set>

#include "base/formatted.hpp"
#include "formats/dialogue/dialogue.hpp"
#include "formats/dialogue/flow.hpp"

namespace modweave::dialogue {

namespace {

bool is_same(const Row* a, const Row* b) {
    return a == nullptr || b == nullptr ? a == b : *a == *b;
}

std::set<RowNumber> numbers_in(std::initializer_list<const Rows*> files) {
    std::set<RowNumber> numbers;
    for (const Rows* rows : files) {
        for (const auto& [number, row] : *rows) numbers.insert(number);
    }
    return numbers;
}

/// Two mods share a row only when one changed nothing but its texts and the other nothing but its logic.
std::optional<Row> combine_row(const Row* base, const Row* earlier, const Row* later, bool keeps_lacking) {
    const auto copy = [](const Row* row) { return row != nullptr ? std::optional(*row) : std::nullopt; };
    if (is_same(later, base) || (later == nullptr && keeps_lacking)) return copy(earlier);
    if (base == nullptr || earlier == nullptr || later == nullptr) return copy(later);
    if (later->has_same_logic(*base) && earlier->has_same_texts(*base)) return later->with_logic_of(*earlier);
    if (later->has_same_texts(*base) && earlier->has_same_logic(*base)) return earlier->with_logic_of(*later);
    return *later;
}

void list_changes(const FileVersion& version, const Rows& base, const Rows& rows, bool keeps_lacking,
                  std::vector<Edit>& edits) {
    for (const RowNumber number : numbers_in({&base, &rows})) {
        const Row* old = find_row(base, number);
        const Row* row = find_row(rows, number);
        if (is_same(old, row)) continue;
        Edit& edit = edits.emplace_back(Edit{address_of(number), std::nullopt, std::nullopt, version.file});
        if (old != nullptr) edit.before = old->shown();
        if (row == nullptr) {
            if (keeps_lacking) edit.held_back = merely_lacking;
            continue;
        }
        edit.after = row->shown();
        edit.offset = version.file->offset_of(row->line());
        if (old != nullptr && row->has_same_logic(*old)) edit.address += "/text";
        if (old != nullptr && row->has_same_texts(*old)) edit.address += "/logic";
    }
}

/// A conversation must not come out worse than it is in the last mod's file.
std::string reason_to_fall_back(const Rows& combined, const Rows& last, const std::vector<Rows>& sources) {
    const auto broken_before = broken_links(last);
    for (const RowNumber number : broken_links(combined)) {
        if (std::ranges::binary_search(broken_before, number) &&
            last.at(number)[link] == combined.at(number)[link])
            continue;
        return formatted("row {} would lead to row {}, which would not exist", number,
                         combined.at(number)[link]);
    }
    std::set<std::pair<RowNumber, RowNumber>> meant;
    for (const Rows& rows : sources) {
        for (const auto& [reply, npc_line] : npc_lines_of_replies(rows)) {
            const Row* kept = find_row(combined, reply);
            if (kept != nullptr && kept->has_same_texts(rows.at(reply))) meant.emplace(reply, npc_line);
        }
    }
    for (const auto& [reply, npc_line] : npc_lines_of_replies(combined)) {
        if (!meant.contains({reply, npc_line}))
            return formatted("reply {} would answer line {}, which it was not written for", reply, npc_line);
    }
    return {};
}

}  // namespace

Combination combine(const SourcePtr& game, std::span<const FileVersion> versions) {
    Combination result;
    std::vector<Rows> sources = {rows_kept(*game)};
    Rows combined = sources.front();
    for (const FileVersion& version : versions) {
        const Rows base = rows_kept(*version.base);
        const Rows& later = sources.emplace_back(rows_kept(*version.file));
        const bool keeps_lacking = !version.base_is_exact && &version != &versions.back();
        Rows next;
        for (const RowNumber number : numbers_in({&base, &combined, &later})) {
            auto row = combine_row(find_row(base, number), find_row(combined, number),
                                   find_row(later, number), keeps_lacking);
            if (row) next.emplace_hint(next.end(), number, std::move(*row));
        }
        combined = std::move(next);
        list_changes(version, base, later, keeps_lacking, result.edits);
    }

    const Rows& last = sources.back();
    result.fallback = reason_to_fall_back(combined, last, sources);
    std::string carried;
    for (const RowNumber number :
         result.fallback.empty() ? numbers_in({&combined, &last}) : std::set<RowNumber>()) {
        const Row* row = find_row(combined, number);
        if (!is_same(row, find_row(last, number)))
            carried += (row != nullptr ? *row : last.at(number).emptied()).written() + "\n";
    }
    const auto document = read(versions.back().file);
    Diagnostics cell_counts;  // `check` reports those in the mods' own files.
    document->apply(make_source("carried rows", std::move(carried)), cell_counts);
    result.text = document->write();
    return result;
}

}  // namespace modweave::dialogue
