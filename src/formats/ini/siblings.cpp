#include "formats/ini/siblings.hpp"

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"
#include "base/nearest.hpp"

namespace modweave::ini {

namespace {

struct Element {
    std::string_view array;
    long long index;
};

/// The numbered elements along a path: `a[1].b[2]` goes through two.
std::vector<Element> elements_of(std::string_view path) {
    std::vector<Element> elements;
    for (std::size_t open = path.find('['); open != npos; open = path.find('[', open + 1)) {
        const auto index = parse_integer(path.substr(open + 1, path.find(']', open) - open - 1));
        if (index && *index >= 0)
            elements.push_back({path.substr(0, open), std::min(*index, 1'000'000'000LL)});
    }
    return elements;
}

std::optional<Fault> unpaired_sign(std::string_view text) {
    const std::size_t at = find_unpaired(text);
    if (at == npos) return std::nullopt;
    if (text[at] == ')') return Fault{text.substr(at), "this ')' closes nothing"};
    return Fault{text.substr(at),
                 text[at] == '(' ? "this '(' is never closed" : "this quote is never closed"};
}

void check_names(std::string_view fields, int depth, std::vector<Fault>& faults) {
    NocaseSet<> seen;
    FieldReader reader(fields);
    while (const auto field = reader.next()) {
        const std::string_view name = key_of(field->text).name;
        const std::string_view value = trim_gaps(field->text.substr(field->text.find('=') + 1));
        const std::size_t equals = find_top_level(value, '=');
        if (leading_name(field->text.substr(field->text.starts_with('+') ? 1 : 0)).empty()) {
            faults.push_back(
                {field->text, formatted("expected field=value, but saw {}", quote(field->text))});
        } else if (auto fault = fault_in_path(name)) {
            faults.push_back(std::move(*fault));
        } else if (!seen.insert(name).second) {
            faults.push_back({name, formatted("the field {} is given twice", quote(name))});
        } else if (equals != npos) {
            faults.push_back({value.substr(equals), "expected a ',' between two fields"});
        } else if (std::string curly = curly_quote_hint(value); !curly.empty()) {
            faults.push_back({value, "the game does not know this kind of quote", std::move(curly)});
        } else if (depth < deepest_struct && opens_struct(value)) {
            check_names(value.substr(1), depth + 1, faults);
        }
    }
}

}  // namespace

std::vector<Fault> faults_in_fields(std::string_view fields) {
    if (auto fault = unpaired_sign(fields)) return {std::move(*fault)};
    std::vector<Fault> faults;
    check_names(fields, 0, faults);
    return faults;
}

std::vector<Fault> faults_in_row(const RowParts& row) {
    if (!row.is_struct) return {};
    if (auto fault = unpaired_sign(row.value)) return {std::move(*fault)};
    // A label may follow the struct, but more fields or another ')' show that it was closed too early.
    const std::string_view label = without_comment(row.tail);
    if (!label.starts_with("//") && find_top_level(label, ')') != npos) return {*unpaired_sign(label)};
    std::vector<Fault> faults;
    check_names(row.value.substr(1), 0, faults);
    return faults;
}

Siblings::Siblings(std::vector<Reading> rows) : rows_(std::move(rows)) {
    NocaseMap<std::size_t> lengths;
    for (const Reading& row : rows_) {
        all_are_structs_ = all_are_structs_ && row.parts.is_struct;
        lengths.clear();
        for (const Leaf& leaf : row.leaves) {
            ++rows_with_field_[leaf.path];
            for (const auto& [array, index] : elements_of(leaf.path)) {
                lengths[array] = std::max(lengths[array], static_cast<std::size_t>(index) + 1);
            }
        }
        for (const auto& [name, length] : lengths) {
            Array& array = arrays_[name];
            array.length = array.rows++ == 0 || array.length == length ? length : 0;
        }
    }
}

const Identity& Siblings::identity() {
    if (!identity_) identity_.emplace(rows_);
    return *identity_;
}

std::vector<Fault> Siblings::compare(const Reading& row, bool is_new) const {
    const RowParts& parts = row.parts;
    if (rows_.empty() || !all_are_structs_) return {};
    if (!parts.value.starts_with('(')) {
        return {{parts.value,
                 formatted("expected fields in brackets, as {} has in the game", quote(parts.key.name)),
                 formatted("to change single fields, write {} & word : field=value", parts.key.name)}};
    }
    std::vector<Fault> faults;
    for (const Leaf* leaf : row.leaves_as_written()) {
        if (rows_with_field_.contains(leaf->path)) continue;
        auto beyond = is_new || rows_.size() > 1 ? check_index(leaf->path, leaf->written) : std::nullopt;
        if (beyond) {
            faults.push_back(std::move(*beyond));
            continue;
        }
        Nearest nearest(leaf->path);
        for (const Leaf& known : rows_.front().leaves) nearest.offer(known.path);
        faults.push_back(
            {leaf->written,
             formatted("the game's {} rows have no field {}", quote(parts.key.name), quote(leaf->path)),
             nearest.hint(), false});
    }
    std::vector<std::string_view> missing;
    for (const Leaf* leaf : rows_.front().leaves_as_written()) {
        const bool all_have_it = rows_with_field_.at(leaf->path) == rows_.size();
        if (all_have_it && row.leaf(leaf->path) == nullptr) missing.push_back(leaf->path);
    }
    if (!missing.empty()) {
        faults.push_back(
            {parts.value,
             formatted("this row lacks {}, which the game's rows have", quote(join(missing, ", "))),
             "the game takes its default, usually 0, for a missing field", false});
    }
    return faults;
}

std::optional<Fault> Siblings::check_added_field(std::string_view path) const {
    return rows_.size() > 1 ? check_index(path, path) : std::nullopt;
}

std::optional<Fault> Siblings::check_index(std::string_view path, std::string_view where) const {
    for (const auto& [name, index] : elements_of(path)) {
        const auto found = arrays_.find(name);
        if (found == arrays_.end()) continue;
        const auto [length, rows] = found->second;
        if (rows == rows_.size() && length != 0 && static_cast<std::size_t>(index) >= length) {
            return Fault{where, formatted("there is no room for {}: the game's rows all end at {}[{}]",
                                          quote(path), name, length - 1)};
        }
    }
    return std::nullopt;
}

}  // namespace modweave::ini
