#include "formats/ini/fields.hpp"

#include "base/ascii.hpp"
#include "base/formatted.hpp"

namespace modweave::ini {

namespace {

std::optional<Field> last_field_named(std::string_view value, std::string_view name) {
    std::optional<Field> found;
    if (!opens_struct(value)) return found;
    FieldReader reader(value.substr(1));
    while (const auto field = reader.next()) {
        if (equal_nocase(field->name, name)) found = field;
    }
    return found;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement) {
    return std::string(text).replace(static_cast<std::size_t>(part.data() - text.data()), part.size(),
                                     replacement);
}

/// `a.b` and `1` give `a=(b=1)`.
std::string new_field(std::string_view path, std::string_view value) {
    const std::vector<std::string_view> names = split(path, '.');
    return join(names, "=(").append("=").append(value).append(names.size() - 1, ')');
}

/// `inner`, a struct within `text`, gains a last field.
std::string with_appended(std::string_view text, std::string_view inner, const std::string& field) {
    std::string_view last;
    FieldReader reader(inner.substr(1));
    while (const auto next = reader.next()) last = next->text;
    const bool is_spaced = inner.find(", ") != npos || inner.find(",\t") != npos;
    return replaced(text, last.substr(last.size()), (is_spaced ? ", " : ",") + field);
}

void collect_leaves(std::string_view value, const std::string& parent, int depth, std::vector<Leaf>& leaves) {
    FieldReader reader(value.substr(1));
    std::size_t nameless = 0;
    while (const auto field = reader.next()) {
        std::string path = parent;
        path += field->name.empty() ? formatted("#{}", ++nameless) : std::string(field->name);
        if (depth < deepest_struct && opens_struct(field->value)) {
            collect_leaves(field->value, path + '.', depth + 1, leaves);
        } else {
            leaves.push_back({std::move(path), tidied(field->value), field->value});
        }
    }
}

std::vector<Leaf> sorted_leaves(std::string_view value) {
    std::vector<Leaf> written;
    collect_leaves(value, "", 0, written);
    std::vector<std::pair<std::string, std::size_t>> order;
    order.reserve(written.size());
    for (const Leaf& leaf : written) order.emplace_back(lower(leaf.path), order.size());
    std::sort(order.begin(), order.end());
    std::vector<Leaf> leaves;
    leaves.reserve(written.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        const bool is_repeated_later = i + 1 < order.size() && order[i].first == order[i + 1].first;
        if (!is_repeated_later) leaves.push_back(std::move(written[order[i].second]));
    }
    return leaves;
}

}  // namespace

std::optional<Field> FieldReader::next() {
    while (!rest_.empty()) {
        const std::size_t end = find_top_level(rest_, ',');
        const std::string_view text = trim_gaps(rest_.substr(0, end));
        rest_ = end == npos || rest_[end] == ')' ? std::string_view() : rest_.substr(end + 1);
        if (text.empty()) continue;
        const std::string_view name = leading_name(text);
        return Field{text, name, name.empty() ? text : trim_gaps(text.substr(text.find('=') + 1))};
    }
    return std::nullopt;
}

std::optional<Fault> fault_in_path(std::string_view path) {
    constexpr std::ptrdiff_t most_steps = 32;
    if (std::ranges::count(path, '.') <= most_steps) return std::nullopt;
    return Fault{path, formatted("this field lies more than {} deep", most_steps)};
}

std::optional<Field> find_field(std::string_view value, std::string_view path) {
    while (true) {
        const std::size_t dot = path.find('.');
        const auto field = last_field_named(value, path.substr(0, dot));
        if (!field || dot == npos) return field;
        value = field->value;
        path.remove_prefix(dot + 1);
    }
}

std::string with_field(std::string_view value, std::string_view path, std::string_view field_value) {
    std::string_view inner = value;
    while (opens_struct(inner)) {
        const std::size_t dot = path.find('.');
        const auto field = last_field_named(inner, path.substr(0, dot));
        if (!field) return with_appended(value, inner, new_field(path, field_value));
        if (dot == npos) return replaced(value, field->value, field_value);
        inner = field->value;
        path.remove_prefix(dot + 1);
    }
    return replaced(value, inner, "(" + new_field(path, field_value) + ")");
}

std::string without_field(std::string_view value, const Field& field) {
    auto begin = static_cast<std::size_t>(field.text.data() - value.data());
    std::size_t end = begin + field.text.size();
    const std::string_view before = trim_gaps(value.substr(0, begin));
    const std::string_view after = trim_gaps(value.substr(end));
    if (before.ends_with(',')) {
        begin = before.size() - 1;
    } else if (after.starts_with(',')) {
        end = static_cast<std::size_t>(trim_gaps(after.substr(1)).data() - value.data());
    }
    return std::string(value).erase(begin, end - begin);
}

Reading::Reading(std::string_view row, Dialect dialect) : parts(split_row(row, dialect)) {
    if (!parts.is_struct) {
        const bool is_one_line_of_prose = dialect == Dialect::prose && parts.value.find('\n') == npos;
        meaning = is_one_line_of_prose ? std::string(parts.value) : tidied(parts.value);
        return;
    }
    leaves = sorted_leaves(parts.value);
    for (const Leaf& field : leaves) {
        meaning.append(meaning.empty() ? "(" : ",").append(lower(field.path)).append("=").append(field.text);
    }
    meaning += ')';
}

const Leaf* Reading::leaf(std::string_view path) const {
    const auto found = std::ranges::lower_bound(leaves, path, less_nocase, &Leaf::path);
    return found != leaves.end() && equal_nocase(found->path, path) ? &*found : nullptr;
}

std::vector<const Leaf*> Reading::leaves_as_written() const {
    std::vector<const Leaf*> ordered;
    ordered.reserve(leaves.size());
    for (const Leaf& field : leaves) ordered.push_back(&field);
    std::sort(ordered.begin(), ordered.end(),
              [](const Leaf* a, const Leaf* b) { return a->written.data() < b->written.data(); });
    return ordered;
}

std::vector<LeafChange> changed_leaves(const Reading& before, const Reading& after) {
    std::vector<LeafChange> changes;
    for (const Leaf* leaf : after.leaves_as_written()) {
        const Leaf* old = before.leaf(leaf->path);
        if (old == nullptr || old->text != leaf->text) changes.push_back({old, leaf});
    }
    for (const Leaf& leaf : before.leaves) {
        if (after.leaf(leaf.path) == nullptr) changes.push_back({&leaf, nullptr});
    }
    return changes;
}

std::string tidied(std::string_view value) {
    const bool is_list = value.starts_with('(');
    if (!is_list && value.find('\n') == npos) return std::string(value);
    const auto needs_no_space = [&](char c) { return is_list && std::string_view("(),=").find(c) != npos; };
    std::string tidy;
    while (!value.empty()) {
        const auto ends_word = [&](std::size_t at) { return at > 0 && gap_size(value.substr(at)) != 0; };
        const std::string_view word = value.substr(0, find_unquoted(value, ends_word));
        if (!tidy.empty() && !needs_no_space(tidy.back()) && !needs_no_space(word.front())) tidy += ' ';
        tidy += word;
        value = trim_gaps(value.substr(word.size()));
    }
    return tidy;
}

}  // namespace modweave::ini
