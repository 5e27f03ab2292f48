#include "formats/ini/pairing.hpp"

#include "base/ascii.hpp"
#include "base/bytes.hpp"
#include "formats/ini/identity.hpp"

namespace modweave::ini {

namespace {

constexpr int equal_rows = 200;
constexpr int same_comment = 30;

/// The rows of one side, as numbers that are quick to compare.
struct Prints {
    Prints(std::span<const Reading> readings, const Identity& identity) : rows(readings) {
        for (const Reading& row : rows) {
            const auto prefix = static_cast<unsigned char>(row.parts.key.prefix);
            const std::string label = identity.label(row);
            wholes.push_back(hash_bytes(row.meaning) + prefix);
            labels.push_back(label.empty() ? 0 : hash_bytes(label) + prefix);
            std::vector<std::uint64_t>& hashes = fields.emplace_back();
            for (const Leaf& leaf : row.leaves)
                hashes.push_back(hash_bytes(leaf.text) + hash_nocase(leaf.path));
            std::sort(hashes.begin(), hashes.end());
        }
    }

    std::span<const Reading> rows;
    std::vector<std::uint64_t> wholes;
    std::vector<std::uint64_t> labels;
    std::vector<std::vector<std::uint64_t>> fields;
};

std::size_t shared_count(const std::vector<std::uint64_t>& a, const std::vector<std::uint64_t>& b) {
    const std::uint64_t* other = b.data();
    const std::uint64_t* const end = other + b.size();
    std::size_t shared = 0;
    for (const std::uint64_t hash : a) {
        while (other != end && *other < hash) ++other;
        if (other != end && *other == hash) ++shared;
    }
    return shared;
}

/// Any plain value may have become any other; a shared beginning only settles ties.
int plain_likeness(std::string_view a, std::string_view b) {
    constexpr std::size_t most_compared = 10;
    a = a.substr(0, most_compared);
    return 10 + static_cast<int>(std::ranges::mismatch(a, b).in1 - a.begin());
}

int likeness(const Prints& olds, std::size_t i, const Prints& news, std::size_t j, bool is_named) {
    const RowParts& a = olds.rows[i].parts;
    const RowParts& b = news.rows[j].parts;
    if (a.key.prefix != b.key.prefix || a.is_struct != b.is_struct) return 0;
    const int bonus = a.tail == b.tail && a.has_comment() ? same_comment : 0;
    if (olds.wholes[i] == news.wholes[j]) return equal_rows + bonus;
    if (!a.is_struct) return plain_likeness(a.value, b.value) + bonus;
    const std::size_t size = std::max(olds.fields[i].size(), news.fields[j].size());
    const std::size_t shared = shared_count(olds.fields[i], news.fields[j]);
    // Rows are mostly zeros, so two different things look much alike. A new name alone is a renaming.
    const bool is_other_thing = is_named && olds.labels[i] != news.labels[j] && shared + 1 < size;
    if (is_other_thing || (shared * 2 < size && bonus == 0)) return 0;
    return static_cast<int>(shared * 100 / size) + bonus;
}

/// Whether the identity is a name, and not a number that happens to differ from row to row.
bool is_name(const Identity& identity, const Reading& row) {
    if (identity.paths().size() != 1) return false;
    const Leaf* leaf = row.leaf(identity.paths().front());
    return leaf == row.leaves_as_written().front() || leaf->text.find_first_not_of("0123456789.-f") != npos;
}

std::size_t change_count(const Alignment& alignment, const Prints& olds, const Prints& news) {
    std::size_t changes = 0;
    for (std::size_t i = 0; i < olds.rows.size(); ++i) changes += alignment.old_stays(i) ? 0 : 1;
    for (std::size_t j = 0; j < news.rows.size(); ++j) {
        changes += alignment.stays(j) && olds.wholes[alignment.old_of(j)] == news.wholes[j] ? 0 : 1;
    }
    return changes;
}

}  // namespace

bool same_row(const Reading& a, const Reading& b) {
    return a.parts.key.prefix == b.parts.key.prefix && a.meaning == b.meaning;
}

Alignment pair_rows(std::span<const Reading> old_rows, std::span<const Reading> new_rows) {
    const auto same_prefix = [](const Reading& a, const Reading& b) {
        return a.parts.key.prefix == b.parts.key.prefix;
    };
    const bool fits_by_position = std::ranges::equal(old_rows, new_rows, same_prefix);
    if (fits_by_position && (old_rows.size() == 1 || std::ranges::equal(old_rows, new_rows, same_row))) {
        return pair_by_position(old_rows.size());
    }
    const Identity identity(old_rows);
    const Prints olds(old_rows, identity);
    const Prints news(new_rows, identity);
    const bool is_named = old_rows.size() > 1 && is_name(identity, old_rows.front());
    Alignment alignment(old_rows.size(), new_rows.size());
    alignment.pair_unique(olds.wholes, news.wholes);
    alignment.pair_unique(olds.labels, news.labels);
    alignment.fill_gaps(olds.wholes, news.wholes,
                        [&](std::size_t i, std::size_t j) { return likeness(olds, i, news, j, is_named); });
    if (is_named || !fits_by_position) return alignment;
    Alignment in_place = pair_by_position(old_rows.size());
    return change_count(in_place, olds, news) <= change_count(alignment, olds, news) ? in_place : alignment;
}

Alignment pair_by_position(std::size_t size) {
    Alignment alignment(size, size);
    for (std::size_t i = 0; i < size; ++i) alignment.pair(i, i);
    return alignment;
}

}  // namespace modweave::ini
