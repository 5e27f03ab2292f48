#include "base/nearest.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "base/ascii.hpp"
#include "base/diagnostics.hpp"

namespace modweave {

namespace {
// Comparing costs the product of two lengths, and no name that people type is longer.
constexpr std::size_t longest_compared = 160;
}  // namespace

Nearest::Nearest(std::string_view typed, std::size_t wanted)
    : typed_(lower(typed.substr(0, longest_compared))), wanted_(wanted), row_(typed_.size() + 1) {}

/// The edit distance, or at least `limit` as soon as it cannot stay below that.
std::size_t Nearest::distance_to(std::string_view name, std::size_t limit) {
    constexpr std::size_t shortest_fragment = 4;
    // A shortened name, like Steam_Vent for NUM_STARTING_STEAM_VENTS, is as near as a small typo.
    if (typed_.size() >= shortest_fragment && limit > 2 && name.size() > typed_.size() + 2 &&
        contains_nocase(name, typed_)) {
        return 2;
    }
    name = name.substr(0, longest_compared);
    if (std::max(name.size(), typed_.size()) - std::min(name.size(), typed_.size()) >= limit) return limit;
    std::iota(row_.begin(), row_.end(), std::size_t{0});
    for (const char c : name) {
        std::size_t diagonal = row_[0]++;
        std::size_t least = row_[0];
        for (std::size_t i = 1; i < row_.size(); ++i) {
            const std::size_t replaced = diagonal + (lower(c) == typed_[i - 1] ? 0 : 1);
            diagonal = row_[i];
            row_[i] = std::min({replaced, row_[i] + 1, row_[i - 1] + 1});
            least = std::min(least, row_[i]);
        }
        if (least >= limit) return limit;
    }
    return row_.back();
}

void Nearest::offer(std::string_view name) {
    const auto is_same = [&](const Candidate& other) { return equal_nocase(other.name, name); };
    if (std::any_of(best_.begin(), best_.end(), is_same)) return;
    const std::size_t limit =
        best_.size() < wanted_ ? std::numeric_limits<std::size_t>::max() : best_.back().distance;
    const std::size_t distance = distance_to(name, limit);
    if (distance >= limit) return;
    const auto is_farther = [&](const Candidate& other) { return other.distance > distance; };
    best_.insert(std::find_if(best_.begin(), best_.end(), is_farther), {distance, name});
    if (best_.size() > wanted_) best_.pop_back();
}

std::vector<std::string_view> Nearest::names() const {
    std::vector<std::string_view> names;
    names.reserve(best_.size());
    for (const Candidate& candidate : best_) names.push_back(candidate.name);
    return names;
}

std::string Nearest::hint() const {
    if (best_.empty()) return {};
    std::vector<std::string> quoted;
    for (const std::string_view name : names()) quoted.push_back(quote(name));
    return "did you mean " + join(quoted, " or ") + "?";
}

}  // namespace modweave
