#include "mods/version.hpp"

#include "base/ascii.hpp"

namespace modweave {

namespace {

std::string_view without_prefix(std::string_view version) {
    return version.substr(starts_with_nocase(version, "b") || starts_with_nocase(version, "v") ? 1 : 0);
}

/// Takes the first part off `version`, and gives its digits without leading zeros, so any length compares.
std::string_view take_number(std::string_view& version) {
    const std::string_view part = version.substr(0, version.find('.'));
    version.remove_prefix(std::min(part.size() + 1, version.size()));
    const std::string_view digits = part.substr(0, part.find_first_not_of("0123456789"));
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

}  // namespace

bool is_version(std::string_view text) {
    text = without_prefix(text);
    return !text.empty() && is_digit(text.front());
}

std::strong_ordering compare_versions(std::string_view a, std::string_view b) {
    for (a = without_prefix(a), b = without_prefix(b); !a.empty() || !b.empty();) {
        const std::string_view x = take_number(a);
        const std::string_view y = take_number(b);
        if (x.size() != y.size()) return x.size() <=> y.size();
        if (x != y) return x.compare(y) <=> 0;
    }
    return std::strong_ordering::equal;
}

}  // namespace modweave
