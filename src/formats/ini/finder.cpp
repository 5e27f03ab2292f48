#include "formats/ini/finder.hpp"

namespace modweave::ini {

namespace {

/// What an exact term is compared with: a field, or the whole value if `path` is empty. A plain row's key
/// counts as its one field.
std::optional<std::string> compared_text(std::string_view row, std::string_view path, Dialect dialect) {
    const RowParts parts = split_row(row, dialect);
    if (path.empty() || (!parts.is_struct && equal_nocase(path, parts.key.name))) {
        return std::string(unquoted(Reading(row, dialect).meaning));
    }
    const auto field = parts.is_struct ? find_field(parts.value, path) : std::nullopt;
    if (!field) return std::nullopt;
    return tidied(unquoted(field->value));
}

bool is_short(const List* list) {
    constexpr int longest_short = 8;
    const Line* row = list->first;
    for (int i = 0; i < longest_short && row != nullptr; ++i) row = row->next_in_list;
    return row == nullptr;
}

bool is_exact(const Term& term) {
    return term.kind != Term::Kind::text;
}

bool is_in_scope(const List& list, const Instruction& instruction) {
    const std::string_view key = instruction.search.key.name;
    return (key.empty() || equal_nocase(list.key, key)) && is_in_section(list, instruction);
}

/// An index does not know where added rows stand among the others.
bool has_known_order(const std::vector<Line*>& indexed) {
    return indexed.size() < 2 ||
           std::ranges::all_of(indexed, [](const Line* row) { return row->adder == nullptr; });
}

void append_once_each(std::vector<Line*>& rows, const std::vector<Line*>& indexed) {
    const auto added = rows.insert(rows.end(), indexed.begin(), indexed.end());
    std::ranges::sort(added, rows.end(), {}, &Line::number);
    rows.erase(std::unique(added, rows.end()), rows.end());
}

/// Just past `row`. Lines in file order are sorted by their ends, which added lines share with a neighbour.
std::vector<Line*>::iterator position_after(std::vector<Line*>& rows, const Line* row) {
    const auto limit = std::ranges::upper_bound(rows, row->end, {}, &Line::end);
    return std::find(std::make_reverse_iterator(limit), rows.rend(), row).base();
}

}  // namespace

bool is_in_section(const List& list, const Instruction& instruction) {
    return instruction.section ? equal_nocase(list.section->name, *instruction.section)
                               : !list.section->is_version_stamp();
}

bool holds(const Term& term, std::string_view row, Dialect dialect, bool in_comment) {
    if (is_exact(term)) {
        const auto text = compared_text(row, term.path, dialect);
        return text && equal_nocase(*text, term.wanted);
    }
    if (!contains_nocase(row, term.wanted)) return false;
    return in_comment ||
           contains_nocase(row.substr(0, row.size() - split_row(row, dialect).tail.size()), term.wanted);
}

void Finder::note_change(Line& row, const LineState& before) {
    if (text_index_ && row.list != nullptr) text_index_->enter(row);
    if (const auto indexes = indexes_.find(row.list); indexes != indexes_.end()) {
        for (auto field = indexes->second.begin(); field != indexes->second.end(); ++field) {
            const auto hash = hash_of(row.state.text, field->first);
            const bool is_new = before.presence == Presence::never_added;
            if (hash && (is_new || hash != hash_of(before.text, field->first)))
                field.value()[*hash].push_back(&row);
        }
    }
    const auto numbering = numberings_.find(row.list);
    if (numbering == numberings_.end() || (row.is_present() && before.presence == Presence::present)) return;
    const bool is_own_addition = before.presence == Presence::never_added && row.is_present();
    const bool is_own_removal = before.presence == Presence::present &&
                                row.state.presence == Presence::removed && !is_removed_by_others(row) &&
                                (row.adder == nullptr || row.adder->mod() == mod_);
    if (numbering->second.mod != mod_ || !(is_own_addition || is_own_removal)) {
        numberings_.erase(numbering);
    } else if (numbering->second.role == row.role) {
        renumber(numbering->second.rows, row);
    }
}

void Finder::renumber(std::vector<Line*>& rows, Line& row) const {
    if (!row.is_present()) {
        rows.erase(position_after(rows, &row) - 1);
        return;
    }
    const Line* previous = row.previous_in_list;
    while (previous != nullptr && !(previous->role == row.role && counts(*previous))) {
        previous = previous->previous_in_list;
    }
    rows.insert(previous == nullptr ? rows.begin() : position_after(rows, previous), &row);
}

std::vector<const List*> Finder::lists(const Instruction& instruction) const {
    const std::string_view key = instruction.search.key.name;
    const Section* section = instruction.section ? table_.section(*instruction.section) : nullptr;
    if (instruction.section && section == nullptr) return {};
    std::vector<const List*> found;
    if (key.empty()) {
        for (const List& list : table_.lists()) {
            if (is_in_scope(list, instruction)) found.push_back(&list);
        }
    } else if (section == nullptr) {
        const auto everywhere = table_.lists_of(key);
        found.assign(everywhere.begin(), everywhere.end());
    } else if (const List* list = section->list(key)) {
        found.push_back(list);
    }
    return found;
}

std::vector<Line*> Finder::present(const Instruction& instruction) {
    return matches(instruction, &Finder::is_present);
}

std::vector<Line*> Finder::removed_by_others(const Instruction& instruction) {
    return matches(instruction, &Finder::is_removed_by_others);
}

std::vector<Line*> Finder::present_in(const List& list, const Search& search) {
    std::vector<Line*> candidates;
    add_candidates(list, search, false, candidates);
    return sifted(std::move(candidates), search, &Finder::is_present);
}

std::span<Line* const> Finder::counted(const Instruction& instruction) {
    const Search& search = instruction.search;
    const auto searched = search.terms.empty() ? lists(instruction) : std::vector<const List*>();
    if (searched.size() != 1) {
        counted_ = matches(instruction, &Finder::counts);
        // Each list is in order already, but the rows of several may lie between each other.
        std::ranges::stable_sort(counted_, {}, &Line::end);
        return counted_;
    }
    const auto [entry, is_new] = numberings_.try_emplace(searched.front());
    Numbering& numbering = entry->second;
    if (is_new || numbering.mod != mod_ || numbering.role != search.key.role()) {
        numbering = {mod_, search.key.role(), matches(instruction, &Finder::counts)};
    }
    return numbering.rows;
}

bool Finder::counts(const Line& row) const {
    return (row.adder == nullptr || row.adder->mod() == mod_) &&
           (row.is_present() || is_removed_by_others(row));
}

bool Finder::is_removed_by_others(const Line& row) const {
    return row.state.presence == Presence::removed && row.state.remover->mod() != mod_;
}

std::vector<Line*> Finder::matches(const Instruction& instruction, Filter filter) {
    const Search& search = instruction.search;
    const bool in_order = filter == &Finder::counts;
    std::vector<Line*> candidates;
    if (const auto* holders = holders_of_text(instruction)) {
        append_once_each(candidates, *holders);
        std::erase_if(candidates, [&](const Line* row) { return !is_in_scope(*row->list, instruction); });
        candidates = sifted(std::move(candidates), search, filter);
        if (!in_order || has_known_order(candidates)) return candidates;
        candidates.clear();
    }
    for (const List* list : lists(instruction)) add_candidates(*list, search, in_order, candidates);
    if (!std::ranges::all_of(search.terms, is_exact)) rows_read_for_text_ += candidates.size();
    return sifted(std::move(candidates), search, filter);
}

/// Null where reading the lists is quicker.
const std::vector<Line*>* Finder::holders_of_text(const Instruction& instruction) {
    // Building the index takes about as long as reading every row this often.
    constexpr std::size_t readings_for_an_index = 8;
    if (rows_read_for_text_ < table_.lines().size() * readings_for_an_index) return nullptr;
    const Search& search = instruction.search;
    if (!search.key.name.empty() &&
        (std::ranges::any_of(search.terms, is_exact) || std::ranges::all_of(lists(instruction), is_short)))
        return nullptr;
    if (!text_index_) {
        text_index_.emplace();
        for (const List& list : table_.lists()) {
            for (Line* row = list.first; row != nullptr; row = row->next_in_list) text_index_->enter(*row);
        }
    }
    const std::vector<Line*>* fewest = nullptr;
    for (const Term& term : search.terms) {
        const auto* holders = is_exact(term) ? nullptr : text_index_->candidates(term.wanted);
        if (holders != nullptr && (fewest == nullptr || holders->size() < fewest->size())) fewest = holders;
    }
    return fewest;
}

std::vector<Line*> Finder::sifted(std::vector<Line*> candidates, const Search& search, Filter filter) const {
    std::erase_if(candidates, [&](const Line* row) {
        if (!(this->*filter)(*row)) return true;
        const bool is_named = search.key.name.empty() ? search.terms.front().wanted.starts_with(row->role)
                                                      : row->role == search.key.role();
        return !is_named && (row->role != 0 || !search.key.name.empty());
    });
    if (search.terms.empty()) return candidates;
    std::vector<Line*> found;
    for (const bool in_comment : {false, true}) {
        for (Line* row : candidates) {
            const auto fits = [&](const Term& term) {
                return holds(term, row->state.text, table_.dialect(), in_comment);
            };
            if (std::ranges::all_of(search.terms, fits)) found.push_back(row);
        }
        if (!found.empty() || std::ranges::all_of(search.terms, is_exact)) break;
    }
    return found;
}

void Finder::add_candidates(const List& list, const Search& search, bool in_order, std::vector<Line*>& rows) {
    const std::vector<Line*>* fewest = nullptr;
    for (const Term& term : search.terms) {
        if (!is_exact(term) || is_short(&list)) continue;
        const Index& by_value = index(list, term.path);
        const auto found = by_value.find(hash_nocase(term.wanted));
        if (found == by_value.end()) return;
        if (fewest == nullptr || found->second.size() < fewest->size()) fewest = &found->second;
        if (fewest->size() == 1) break;
    }
    if (fewest != nullptr && (!in_order || has_known_order(*fewest))) return append_once_each(rows, *fewest);
    for (Line* row = list.first; row != nullptr; row = row->next_in_list) rows.push_back(row);
}

const Finder::Index& Finder::index(const List& list, std::string_view path) {
    auto& indexes = indexes_[&list];
    if (const auto known = indexes.find(path); known != indexes.end()) return known->second;
    Index& by_value = indexes[std::string(path)];
    for (Line* row = list.first; row != nullptr; row = row->next_in_list) {
        if (const auto hash = hash_of(row->state.text, path)) by_value[*hash].push_back(row);
    }
    return by_value;
}

std::optional<std::size_t> Finder::hash_of(std::string_view row, std::string_view path) const {
    const auto text = compared_text(row, path, table_.dialect());
    return text ? std::optional(hash_nocase(*text)) : std::nullopt;
}

}  // namespace modweave::ini
