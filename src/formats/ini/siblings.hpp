#pragma once

// The game gives no warning about a malformed struct row; it drops the row or some of its fields. So what a
// patch writes is held against the game's other rows of the same key.

#include <optional>
#include <span>
#include <vector>

#include "base/nocase_map.hpp"
#include "formats/ini/fault.hpp"
#include "formats/ini/identity.hpp"

namespace modweave::ini {

/// An unpaired bracket or quote in `fields`, a list like `a=1, b=(c=2)`, or else its repeated and nameless
/// fields.
std::vector<Fault> faults_in_fields(std::string_view fields);
/// The same for a row that holds a struct.
std::vector<Fault> faults_in_row(const RowParts& row);

class Siblings {
public:
    explicit Siblings(std::vector<Reading> rows);

    const Identity& identity();
    /// `is_new` says that `row` joins the list, and takes no sibling's place.
    std::vector<Fault> compare(const Reading& row, bool is_new) const;
    std::optional<Fault> check_added_field(std::string_view path) const;

private:
    struct Array {
        std::size_t length = 0;  ///< 0 if the rows differ.
        std::size_t rows = 0;
    };

    std::optional<Fault> check_index(std::string_view path, std::string_view where) const;

    std::vector<Reading> rows_;
    std::optional<Identity> identity_;
    NocaseMap<std::size_t> rows_with_field_;
    NocaseMap<Array> arrays_;
    bool all_are_structs_ = true;
};

}  // namespace modweave::ini
