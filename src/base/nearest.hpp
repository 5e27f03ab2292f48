#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace modweave {

/// Finds what a mistyped name probably meant: offer it every real name, then ask for the hint.
/// The names must outlive it.
class Nearest {
public:
    explicit Nearest(std::string_view typed, std::size_t wanted = 1);

    void offer(std::string_view name);
    /// Whether the best name is near enough to be a slip of the fingers.
    bool is_close() const { return !best_.empty() && best_.front().distance <= 1 + typed_.size() / 4; }
    /// Best first.
    std::vector<std::string_view> names() const;
    /// "did you mean 'a' or 'b'?", or nothing if no name was offered.
    std::string hint() const;

private:
    struct Candidate {
        std::size_t distance;
        std::string_view name;
    };

    std::size_t distance_to(std::string_view name, std::size_t limit);

    std::string typed_;
    std::size_t wanted_;
    std::vector<Candidate> best_;
    std::vector<std::size_t> row_;
};

}  // namespace modweave
