#pragma once

// What the game reads from a row. Spacing, the order of a struct's fields and the case of their names mean
// nothing to it, and of a repeated field it keeps the last.

#include <optional>
#include <string>
#include <vector>

#include "formats/ini/fault.hpp"
#include "formats/ini/syntax.hpp"

namespace modweave::ini {

/// Real rows nest three deep. Anything below this depth counts as one value, which bounds the recursion.
constexpr int deepest_struct = 16;

struct Field {
    std::string_view text;
    std::string_view name;  ///< Empty where the `=` is lost; `value` is then the whole text.
    std::string_view value;
};

/// Walks `a=1, b=(c=2)` up to its end, or to a `)` that closes nothing.
class FieldReader {
public:
    explicit FieldReader(std::string_view fields) : rest_(fields) {}
    std::optional<Field> next();

private:
    std::string_view rest_;
};

/// Each step of a path reads the rest of the row again, so one with very many is refused.
std::optional<Fault> fault_in_path(std::string_view path);
/// `path` has dots between nested names.
std::optional<Field> find_field(std::string_view value, std::string_view path);
/// The struct `value` with one field set. It is added, with the structs around it, if it is not there.
std::string with_field(std::string_view value, std::string_view path, std::string_view field_value);
std::string without_field(std::string_view value, const Field& field);

/// A field that holds no others.
struct Leaf {
    std::string path;
    std::string text;
    std::string_view written;

    /// A field that lost its `=` goes by a number, which no patch can name.
    bool is_named() const { return path.find('#') == npos; }
};

struct Reading {
    Reading(std::string_view row, Dialect dialect);

    const Leaf* leaf(std::string_view path) const;
    std::vector<const Leaf*> leaves_as_written() const;

    RowParts parts;
    std::vector<Leaf> leaves;  ///< Sorted by path.
    std::string meaning;       ///< Equal for two values that the game reads alike.
};

/// One of the two is missing if the leaf was added or removed.
struct LeafChange {
    const Leaf* before;
    const Leaf* after;

    const std::string& path() const { return (after != nullptr ? after : before)->path; }
};

/// In the order of `after`, with the removed leaves last.
std::vector<LeafChange> changed_leaves(const Reading& before, const Reading& after);

/// A field's value without the spacing that the game ignores.
std::string tidied(std::string_view value);

}  // namespace modweave::ini
