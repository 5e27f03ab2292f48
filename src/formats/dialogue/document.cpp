#include <set>

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "base/lines.hpp"
#include "formats/dialogue/dialogue.hpp"
#include "formats/dialogue/rows.hpp"

namespace modweave::dialogue {

namespace {

bool is_blank_or_comment(std::string_view line) {
    return trim(line).empty() || trim(line).starts_with("//");
}

std::optional<std::string> shown_if_kept(const Row& row) {
    return row.is_skipped() ? std::nullopt : std::optional(row.shown());
}

/// Reports what is wrong with a line that should be a row. False if it cannot be used as one.
bool check_row(const Source& source, const Row& row, Severity when_unusable, Diagnostics& diagnostics) {
    const std::size_t start = source.offset_of(row.line());
    const std::string_view stray = row.stray_text();
    if (!stray.empty()) {
        const bool is_open = stray.starts_with('{');
        diagnostics.add(Diagnostic::at(when_unusable, source, source.offset_of(stray),
                                       is_open ? "expected a '}' to close this cell, saw the end of the line"
                                               : formatted("expected a cell in {{ }}, saw {}", quote(stray)),
                                       "a row stands on one line, and its text cannot hold a '}'"));
        return false;
    }
    if (const auto number = row_number(row.line()); !number || *number < 0) {
        diagnostics.add(Diagnostic::at(
            when_unusable, source, start,
            formatted("expected the row's number in the first cell, saw {}", quote(row[Column::number]))));
        return false;
    }
    if (row.cells_written() != cells_per_row) {
        diagnostics.warning(
            source, start,
            formatted("expected {} cells in this row, saw {}", cells_per_row, row.cells_written()),
            "copy the whole row from the game's file, and change only what is inside its cells");
    }
    return true;
}

class DialogueDocument final : public Document {
public:
    explicit DialogueDocument(SourcePtr text) : source_(std::move(text)) {
        for (const std::string_view line : split_lines(source_->text())) {
            if (const auto number = row_number(line)) lines_.emplace_back(*number, line);
        }
        std::ranges::stable_sort(lines_, {}, &NumberedLine::first);
    }

    void apply(const SourcePtr& patch, Diagnostics& diagnostics) override {
        std::set<RowNumber> seen;
        for (const std::string_view line : split_lines(patch->text())) {
            if (is_blank_or_comment(line)) continue;
            const Row row(line);
            if (!check_row(*patch, row, Severity::error, diagnostics)) continue;
            const RowNumber number = *row_number(line);
            const std::size_t offset = patch->offset_of(line);
            if (!seen.insert(number).second) {
                diagnostics.warning(*patch, offset,
                                    formatted("row {} is in this merge twice, and this one is used", number));
            }
            const Row before = present_row(number);
            const auto has_note = [](const Row& any) {
                return any[male_text].find('[') != std::string_view::npos;
            };
            if (has_note(row) && !has_note(before)) {
                diagnostics.advice(*patch, patch->offset_of(row[male_text]),
                                   "the game does not show text between [ and ]");
            }
            edits_.push_back({address_of(number), shown_if_kept(before), shown_if_kept(row), patch, offset});
            changed_.insert_or_assign(number, row);
        }
    }

    Slices write() const override {
        const std::string_view text = source_->text();
        Splicer splicer(source_->bytes());
        for (const auto& [number, row] : changed_) {
            const auto first = std::ranges::lower_bound(lines_, number, {}, &NumberedLine::first);
            const auto last = std::ranges::upper_bound(lines_, number, {}, &NumberedLine::first);
            if (first == last) {
                insert_row(splicer, row,
                           last == lines_.end() ? text.size() : source_->offset_of(last->second));
                continue;
            }
            const std::size_t begin = source_->offset_of(first->second);
            if (Row(first->second) != row)
                splicer.replace(begin, begin + first->second.size(), row.written());
            // The game might take either of two rows with one number.
            for (auto twin = first + 1; twin != last; ++twin) {
                const std::size_t at = source_->offset_of(twin->second);
                splicer.erase(at, next_line_start(text, at));
            }
        }
        return std::move(splicer).finish();
    }

    std::vector<Edit> edits() const override { return edits_; }

    std::vector<Value> values() const override {
        std::vector<Value> values;
        for (const auto& [number, row] : rows_kept(*source_)) {
            values.push_back({address_of(number), row.shown(), source_->offset_of(row.line())});
        }
        return values;
    }

    void report_damage(Diagnostics& diagnostics) const override {
        std::set<RowNumber> seen;
        for (const std::string_view line : split_lines(source_->text())) {
            const auto number = row_number(line);
            if (is_blank_or_comment(line) || number.value_or(0) < 0) continue;
            const Row row(line);
            if (!check_row(*source_, row, Severity::warning, diagnostics) || row.is_skipped()) continue;
            if (!seen.insert(*number).second) {
                diagnostics.warning(
                    *source_, source_->offset_of(line),
                    formatted("two rows have the number {}, and the game may take either", *number));
            }
        }
    }

private:
    using NumberedLine = std::pair<RowNumber, std::string_view>;

    Row present_row(RowNumber number) const {
        if (const Row* row = find_row(changed_, number)) return *row;
        const auto found = std::ranges::lower_bound(lines_, number, {}, &NumberedLine::first);
        return Row(found != lines_.end() && found->first == number ? found->second : "");
    }

    void insert_row(Splicer& splicer, const Row& row, std::size_t at) const {
        const std::string_view text = source_->text();
        const std::string ending(line_ending_near(text, at));
        if (at == text.size() && text.ends_with('\x1A')) --at;
        const bool starts_line = at == 0 || text[at - 1] == '\n';
        splicer.insert(at, starts_line ? row.written() + ending : ending + row.written());
    }

    SourcePtr source_;
    std::vector<NumberedLine> lines_;  ///< By number.
    Rows changed_;
    std::vector<Edit> edits_;  ///< They also keep the patches alive.
};

}  // namespace

std::unique_ptr<Document> read(const SourcePtr& text) {
    return std::make_unique<DialogueDocument>(text);
}

}  // namespace modweave::dialogue
