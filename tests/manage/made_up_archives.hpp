#pragma once

#include <string>
#include <vector>

namespace modweave::test {

using Members = std::vector<std::pair<std::string, std::string>>;

/// Compressed, as libarchive writes them.
std::string deflated_zip(const Members& members);
std::string solid_7z(const Members& members);

// These are not compressed, and take names byte for byte.

/// No name is marked as UTF-8. The member called `link` is a link to what it holds.
std::string stored_zip(const Members& members, const std::string& link = {});
std::string stored_rar4(const Members& members);
std::string stored_rar5(const Members& members);

}  // namespace modweave::test
