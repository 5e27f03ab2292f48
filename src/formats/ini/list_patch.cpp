#include "formats/ini/list_patch.hpp"

#include <map>
#include <set>

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "formats/ini/instruction.hpp"
#include "formats/ini/selectors.hpp"

namespace modweave::ini {

namespace {

std::string value_line(const Reading& row) {
    const RowParts& parts = row.parts;
    // Without a comment behind them, these backslashes would continue the line.
    const char* guard = parts.value.ends_with(continuation) ? " ;" : "";
    return formatted("{}={}{}", parts.key.with_role(), parts.value, guard);
}

/// With its prefix and comment. A label becomes a comment, since it may hold a stray bracket.
std::string new_row_line(const Reading& row) {
    const RowParts& parts = row.parts;
    const std::string prefix(parts.key.role() == parts.key.prefix ? 0 : 1, parts.key.prefix);
    const std::string_view comment = trim_gaps(parts.tail);
    if (comment.empty() || comment.find('\n') != npos || comment.ends_with(continuation)) {
        return prefix + value_line(row);
    }
    return formatted("{}{} {}{}", prefix, value_line(row), comment.starts_with(';') ? "" : "; ", comment);
}

/// Empty if it takes the whole line.
std::string changed_fields(const Reading& old_row, const Reading& new_row) {
    if (!old_row.parts.is_struct || !new_row.parts.is_struct) return {};
    std::vector<std::string> fields;
    for (const auto& [before, after] : changed_leaves(old_row, new_row)) {
        if (after == nullptr || !after->is_named()) return {};
        fields.push_back(formatted("{}{}={}", before == nullptr ? "+" : "", after->path, after->text));
    }
    return join(fields, ", ");
}

/// Deletions come first, then additions, then changes, so that a position means the same on every run.
class RowByRow {
public:
    RowByRow(const ListChange& change, const Alignment& alignment)
        : change_(change), alignment_(alignment), selectors_(change.olds, change.news) {}

    std::string write() && {
        while (first_kept_ < change_.news.size() && !alignment_.stays(first_kept_)) ++first_kept_;
        if (first_kept_ == change_.news.size() || !delete_rows()) return {};
        insert_rows();
        change_rows();
        return std::move(patch_);
    }

private:
    bool delete_rows() {
        for (std::size_t i = 0; i < change_.olds.size(); ++i) {
            if (alignment_.old_stays(i)) continue;
            const std::string search = selectors_.of(i, alignment_.new_of(i));
            if (search.empty()) return false;
            patch_ += formatted("[DELETE] {}\n", search);
        }
        return true;
    }

    void insert_rows() {
        std::set<std::string_view> present;
        for (std::size_t j = 0; j < change_.news.size(); ++j) {
            if (alignment_.stays(j) && change_.news[j].parts.key.role() == 0)
                present.insert(change_.news[j].meaning);
        }
        std::map<char, std::size_t> positions;
        std::size_t previous = unpaired;
        std::string repeats;
        for (std::size_t j = 0; j < change_.news.size(); ++j) {
            const Reading& row = change_.news[j];
            const char role = row.parts.key.role();
            if (!alignment_.stays(j) && role == 0 && !present.insert(row.meaning).second) {
                // The verbs never add a row twice.
                repeats += formatted("({}/{}) {}\n", positions[role] + 1, change_.news.size() - 1,
                                     new_row_line(row));
                continue;
            }
            if (!alignment_.stays(j))
                patch_ += formatted("{} : {}\n", place_after(previous, positions), new_row_line(row));
            ++positions[role];
            previous = j;
        }
        patch_ += repeats;
    }

    std::string place_after(std::size_t previous, std::map<char, std::size_t>& positions) const {
        if (previous == unpaired)
            return "[INSERT_BEFORE] (1) " + change_.news[first_kept_].parts.key.with_role();
        const Key key = change_.news[previous].parts.key;
        const std::string search = selectors_.of(alignment_.old_of(previous), previous);
        if (!search.empty()) return "[INSERT_AFTER] " + search;
        return formatted("[INSERT_AFTER] ({}) {}", positions[key.role()], key.with_role());
    }

    void change_rows() {
        std::map<char, std::size_t> positions;
        for (std::size_t j = 0; j < change_.news.size(); ++j) {
            const std::size_t position = ++positions[change_.news[j].parts.key.role()];
            if (alignment_.stays(j) && !same_row(change_.olds[alignment_.old_of(j)], change_.news[j])) {
                change_row(alignment_.old_of(j), j, position);
            }
        }
    }

    void change_row(std::size_t i, std::size_t j, std::size_t position) {
        const Reading& row = change_.news[j];
        const std::string fields = changed_fields(change_.olds[i], row);
        const std::string data = fields.empty() ? value_line(row) : fields;
        const bool is_only_row = change_.news.size() == 1;
        std::string search = is_only_row ? "" : selectors_.of(i, j);
        if (!is_only_row && search.empty()) patch_ += formatted("({}) ", position);
        const bool looks_like_search = change_.dialect == Dialect::settings &&
                                       (find_separator(data) != npos || row.parts.value.starts_with('&'));
        if (search.empty() && (!fields.empty() || looks_like_search)) search = row.parts.key.with_role();
        patch_ += search.empty() ? data + '\n' : formatted("{} : {}\n", search, data);
    }

    const ListChange& change_;
    const Alignment& alignment_;
    Selectors selectors_;
    std::size_t first_kept_ = 0;
    std::string patch_;
};

std::string patch_new_key(const ListChange& change) {
    if (change.news.size() == 1 && change.section_exists)
        return "(1/1) " + new_row_line(change.news.front()) + '\n';
    std::string patch;
    for (const Reading& row : change.news) patch += formatted("[APPEND_TO_BLOCK] {}\n", new_row_line(row));
    return patch;
}

std::string patch_removed_key(const ListChange& change) {
    std::set<std::string> names;
    for (const Reading& row : change.olds) names.insert(lower(row.parts.key.with_role()));
    std::string patch;
    for (const Reading& row : change.olds) {
        const std::string name = row.parts.key.with_role();
        if (names.erase(lower(name)) == 0) continue;
        patch += formatted("[DELETE] {}{}\n", change.olds.size() > 1 ? "(*) " : "", name);
    }
    return patch;
}

}  // namespace

std::string patch_row_by_row(const ListChange& change, const Alignment& alignment) {
    if (change.olds.empty()) return patch_new_key(change);
    if (change.news.empty()) return patch_removed_key(change);
    return RowByRow(change, alignment).write();
}

std::string patch_whole_list(const ListChange& change) {
    if (change.news.empty()) return {};
    std::string patch = formatted("[SET_ROWS] {}\n", change.news.front().parts.key.name);
    for (const Reading& row : change.news) patch += new_row_line(row) + '\n';
    return patch + '\n';
}

}  // namespace modweave::ini
