#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "formats/ini/alignment.hpp"
#include "formats/ini/identity.hpp"

namespace modweave::ini {

/// Writes searches that find one row of a list before, while and after a patch changes the list. They name
/// only what the row keeps, so a second run finds the same row.
class Selectors {
public:
    Selectors(std::span<const Reading> olds, std::span<const Reading> news);

    /// Either index may be `unpaired`. Empty if only its position tells the row from the others.
    std::string of(std::size_t old_row, std::size_t new_row) const;

private:
    /// Sorted. The new rows are numbered on from the old ones.
    using Rows = std::vector<std::size_t>;

    const Rows& rows_with(const Reading& row, const Leaf* leaf) const;
    std::vector<const Leaf*> telling_fields(const Reading& row, const std::vector<const Leaf*>& usable,
                                            std::size_t own_count) const;
    Rows rows_with_all(const Reading& row, std::span<const Leaf* const> leaves) const;

    std::span<const Reading> olds_;
    std::span<const Reading> news_;
    Identity identity_;
    std::unordered_map<std::string, Rows> rows_by_value_;
};

}  // namespace modweave::ini
