#pragma once

#include <string>
#include <vector>

namespace modweave::test {

using Members = std::vector<std::pair<std::string, std::string>>;

/// Compressed, as libarchive writes them.
std::string deflated_zip(const Members& members);
std::string solid_7z(const Members& members);
/// Compressed. `text` must be "abb" over and over, and 3 more than a multiple of 227 long.
std::string rar4_of_abb(const std::string& name, const std::string& text);

// These are not compressed, and take names byte for byte.

/// No name is marked as UTF-8. The member called `link` is a link to what it holds. `unicode_name`
/// goes beside each name, in the field where WinRAR keeps one.
std::string stored_zip(const Members& members, const std::string& link = {},
                       const std::string& unicode_name = {});
std::string stored_rar4(const Members& members);
std::string stored_rar5(const Members& members);

}  // namespace modweave::test
