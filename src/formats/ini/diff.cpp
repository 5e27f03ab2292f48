// The lists of a file are independent, so each gets its own lines. Every candidate is run on a copy of its
// list before it is accepted, which keeps the patcher the only place that knows what the language can say.

#include "base/formatted.hpp"
#include "formats/ini/ini.hpp"
#include "formats/ini/list_patch.hpp"
#include "formats/ini/table.hpp"

namespace modweave::ini {

namespace {

std::vector<Line*> rows_of(const List* list) {
    return list == nullptr ? std::vector<Line*>() : list->present_rows();
}

class ListDiff {
public:
    ListDiff(const Table& base, const Table& edited, const List& list)
        : base_(base),
          edited_(edited),
          list_(list),
          old_rows_(rows_of(base.counterpart(list))),
          new_rows_(rows_of(edited.counterpart(list))) {}

    std::string patch() {
        if (std::ranges::equal(old_rows_, new_rows_, {}, &Line::first_text, &Line::first_text)) return {};
        const std::vector<Reading> olds = base_.readings(old_rows_);
        news_ = base_.readings(new_rows_);
        if (std::ranges::equal(olds, news_, same_row)) return {};
        const ListChange change{olds, news_, base_.dialect(), base_.section(list_.section->name) != nullptr};
        const bool is_same_length = olds.size() == news_.size();
        // A short list of plain values mostly has one for each difficulty, so its rows are known by position.
        constexpr std::size_t longest_table = 8;
        const bool is_table = is_same_length && olds.size() <= longest_table && !olds.front().parts.is_struct;
        if (!is_table && accept(patch_row_by_row(change, pair_rows(olds, news_)))) return patch_;
        if (is_same_length && accept(patch_row_by_row(change, pair_by_position(olds.size())))) return patch_;
        if (accept(patch_whole_list(change))) return patch_;
        refuse();
    }

private:
    bool accept(std::string patch) {
        if (patch.empty()) return false;
        patch_ = std::move(patch);
        const std::string header = formatted("[{}]\n", list_.section->name);
        std::string list = list_.section->name.empty() ? "" : header;
        for (const Line* row : old_rows_) list.append(row->first_text).append("\n\n");
        const SourcePtr trial = make_source("trial", header + patch_);
        const SourcePtr once = patched(with_text(*base_.source(), Bytes(std::move(list))), trial);
        if (once == nullptr) return false;
        const Table result(once);
        const std::vector<Line*> rows = rows_of(result.counterpart(list_));
        if (!std::ranges::equal(result.readings(rows), news_, same_row)) return false;
        const SourcePtr twice = patched(once, trial);
        return twice != nullptr && twice->text() == once->text();
    }

    /// Null if the patch has errors.
    static SourcePtr patched(const SourcePtr& text, const SourcePtr& patch) {
        const auto document = read(text);
        Diagnostics diagnostics;
        document->apply(patch, diagnostics);
        return diagnostics.has_errors() ? nullptr : with_text(*text, document->write().joined());
    }

    [[noreturn]] void refuse() const {
        const Source& source = *(new_rows_.empty() ? base_ : edited_).source();
        throw Error(
            source, (new_rows_.empty() ? old_rows_ : new_rows_).front()->begin,
            formatted("no patch can make the change to {}, because its name or its section's name is damaged",
                      quote(list_.key)),
            "a name should hold only letters, digits, '_', '.' and an index such as [1]");
    }

    const Table& base_;
    const Table& edited_;
    const List& list_;
    std::vector<Line*> old_rows_;
    std::vector<Line*> new_rows_;
    std::vector<Reading> news_;
    std::string patch_;
};

}  // namespace

Diff diff(const SourcePtr& base, const SourcePtr& edited) {
    const Table old_table(base);
    const Table new_table(edited);
    std::vector<std::pair<std::string_view, std::string>> sections;
    NocaseMap<std::size_t> section_numbers;
    const auto add = [&](const List& list) {
        if (list.section->is_version_stamp()) return;
        const std::string lines = ListDiff(old_table, new_table, list).patch();
        if (lines.empty()) return;
        const auto [entry, is_new] = section_numbers.try_emplace(list.section->name, sections.size());
        if (is_new) sections.emplace_back(list.section->name, "");
        sections[entry->second].second += lines;
    };
    for (const List& list : new_table.lists()) add(list);
    for (const List& list : old_table.lists()) {
        if (new_table.counterpart(list) == nullptr) add(list);
    }
    Diff result;
    for (const auto& [name, lines] : sections) {
        if (!result.patch.empty() && !result.patch.ends_with("\n\n")) result.patch += '\n';
        result.patch += formatted("[{}]\n{}", name, lines);
    }
    return result;
}

}  // namespace modweave::ini
