#pragma once

// The addresses of rows, and changes to rows spelled as edits. All go by the game's own rows:
//
//     key section/key            the only row, or the first of a plain list
//     key section/key#3          a later row of a plain list
//     key section/key[id=value]  a struct row that has an identity
//     key section/key[=value]    a row that was added to a plain list, so that two additions never clash

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/edit.hpp"
#include "formats/ini/identity.hpp"
#include "formats/ini/table.hpp"

namespace modweave::ini {

/// For the rows of one role in one list.
class ListAddresses {
public:
    ListAddresses(const Line& any_row, std::span<const Reading> game_rows);

    std::string of_game_row(std::size_t index, const Reading& row) const;
    /// The first row that is added to a new key gets the key's own address.
    std::string of_added_row(const Reading& row);

private:
    std::string stem_;
    Identity identity_;
    bool has_rows_;
};

/// For the rows of a table. Works a list out when it is first asked about.
class Addresses {
public:
    explicit Addresses(const Table& table) : table_(table) {}

    const std::string& of(const Line& row);
    /// For a row of another table, as if it had been added to this one.
    std::string of_addition(const Line& row, const Reading& reading);

private:
    ListAddresses& list_of(const Line& row);

    const Table& table_;
    std::unordered_map<std::string, ListAddresses> lists_;
    std::unordered_map<const Line*, std::string> rows_;
};

std::string field_address(const std::string& row_address, std::string_view path);

/// Adds one copy of `pattern`, whose address is the row's, for each value that differs. A null reading stands
/// for an absent row. Fields at or below the paths in `restated` are listed even if they are unchanged.
void add_edits(std::vector<Edit>& edits, const Edit& pattern, const Reading* before, const Reading* after,
               std::span<const std::string_view> restated = {});

}  // namespace modweave::ini
