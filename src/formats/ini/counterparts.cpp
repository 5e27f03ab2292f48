#include "formats/ini/counterparts.hpp"

#include "formats/ini/pairing.hpp"

namespace modweave::ini {

namespace {

std::uint64_t text_token(const Line& line) {
    const std::string_view text = line.kind == LineKind::header ? "[" : trim(line.first_text);
    return hash_bytes(text) + hash_nocase(line.section->name);
}

}  // namespace

Counterparts::Counterparts(const Table& old_table, const Table& new_table)
    : new_lines_(old_table.lines().size()), old_lines_(new_table.lines().size()), moved_(old_lines_.size()) {
    for (const List& list : old_table.lists()) {
        if (const List* other = new_table.counterpart(list)) pair_list(old_table, list, *other);
    }
    pair_other_lines(old_table, new_table);
}

void Counterparts::pair(const Line& old_line, const Line& new_line) {
    new_lines_[old_line.number] = &new_line;
    old_lines_[new_line.number] = &old_line;
}

void Counterparts::pair_list(const Table& old_table, const List& old_list, const List& new_list) {
    const std::vector<Line*> olds = old_list.present_rows();
    const std::vector<Line*> news = new_list.present_rows();
    const Alignment alignment = std::ranges::equal(olds, news, {}, &Line::first_text, &Line::first_text)
                                    ? pair_by_position(olds.size())
                                    : pair_rows(old_table.readings(olds), old_table.readings(news));
    for (std::size_t j = 0; j < news.size(); ++j) {
        if (alignment.old_of(j) == unpaired) continue;
        pair(*olds[alignment.old_of(j)], *news[j]);
        moved_[news[j]->number] = !alignment.stays(j);
    }
}

/// The rows, already paired, are the landmarks between which equal lines are looked for.
void Counterparts::pair_other_lines(const Table& old_table, const Table& new_table) {
    const std::deque<Line>& olds = old_table.lines();
    const std::deque<Line>& news = new_table.lines();
    std::vector<std::uint64_t> old_tokens;
    std::vector<std::uint64_t> new_tokens;
    old_tokens.reserve(olds.size());
    new_tokens.reserve(news.size());
    Alignment alignment(olds.size(), news.size());
    for (const Line& line : olds) {
        old_tokens.push_back(line.kind == LineKind::row ? line.number : text_token(line));
        if (of_old(line) != nullptr) alignment.pair(line.number, of_old(line)->number);
    }
    for (const Line& line : news) {
        new_tokens.push_back(line.kind == LineKind::row ? olds.size() + line.number : text_token(line));
    }
    alignment.pair(0, 0);
    alignment.pair_unique(old_tokens, new_tokens);
    alignment.fill_gaps(old_tokens, new_tokens,
                        [&](std::size_t i, std::size_t j) { return old_tokens[i] == new_tokens[j] ? 1 : 0; });
    for (const Line& line : news) {
        if (line.kind != LineKind::row && alignment.stays(line.number))
            pair(olds[alignment.old_of(line.number)], line);
    }
}

}  // namespace modweave::ini
