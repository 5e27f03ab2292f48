#include "base/formatted.hpp"
#include "base/lines.hpp"
#include "formats/dialogue/dialogue.hpp"
#include "formats/dialogue/rows.hpp"

namespace modweave::dialogue {

namespace {

/// The later rows of each number that is used more than once, where they say something else.
std::multimap<RowNumber, Row> rival_rows(const Source& text, const Rows& kept) {
    std::multimap<RowNumber, Row> rivals;
    for (const std::string_view line : split_lines(text.text())) {
        const auto number = row_number(line);
        const Row* first = number ? find_row(kept, *number) : nullptr;
        if (first == nullptr || first->line().data() == line.data()) continue;
        if (Row row(line); !row.is_skipped() && row != *first) rivals.emplace(*number, std::move(row));
    }
    return rivals;
}

}  // namespace

Diff diff(const SourcePtr& base, const SourcePtr& edited) {
    const Rows old_rows = rows_kept(*base);
    const Rows new_rows = rows_kept(*edited);
    Rows changes;
    for (const auto& [number, row] : new_rows) {
        const Row* old = find_row(old_rows, number);
        if (old == nullptr || *old != row) changes.emplace(number, row);
    }
    for (const auto& [number, row] : old_rows) {
        if (!new_rows.contains(number)) changes.emplace(number, row.emptied());
    }

    const auto old_rivals = rival_rows(*base, old_rows);
    const auto new_rivals = rival_rows(*edited, new_rows);
    for (const auto& [number, row] : new_rivals) {
        const auto [old_first, old_last] = old_rivals.equal_range(number);
        const auto [first, last] = new_rivals.equal_range(number);
        if (!changes.contains(number) && std::equal(first, last, old_first, old_last)) continue;
        throw Error(*edited, edited->offset_of(row.line()),
                    formatted("two different rows have the number {}, and a merge can hold only one", number),
                    "remove one of them, or give it a free number");
    }
    for (const auto& [number, row] : old_rivals) {
        if (new_rows.contains(number) && !new_rivals.contains(number))
            changes.emplace(number, new_rows.at(number));
    }

    Diff result;
    const std::string_view ending = line_ending_near(edited->text(), 0);
    for (const auto& [number, row] : changes) result.patch.append(row.written()).append(ending);
    return result;
}

}  // namespace modweave::dialogue
