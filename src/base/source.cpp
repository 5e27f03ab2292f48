#include "base/source.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "base/byte_masks.hpp"
#include "base/diagnostics.hpp"

namespace modweave {

Source::Source(std::string name, Bytes bytes, std::string mod)
    : name_(std::move(name)), bytes_(std::move(bytes)), mod_(std::move(mod)) {
    if (bytes_.size() >= std::numeric_limits<std::int32_t>::max()) {
        throw Error(name_, "the file is 2 GB or larger, which is more than Modweave can patch");
    }
}

Position Source::position(std::size_t offset) const {
    std::call_once(counted_, [this] {
        line_starts_.push_back(0);
        for (std::size_t at = 0; at < text().size(); at += ByteMasks::width) {
            for (auto breaks = ByteMasks(text(), at).any_of('\n'); breaks != 0; breaks &= breaks - 1) {
                line_starts_.push_back(static_cast<std::uint32_t>(at + std::countr_zero(breaks) + 1));
            }
        }
    });
    const auto next = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
    return {static_cast<std::size_t>(next - line_starts_.begin()), offset - next[-1] + 1};
}

SourcePtr make_source(std::string name, Bytes bytes, std::string mod) {
    return std::make_shared<const Source>(std::move(name), std::move(bytes), std::move(mod));
}

SourcePtr make_source(std::string name, std::string text, std::string mod) {
    return make_source(std::move(name), Bytes(std::move(text)), std::move(mod));
}

SourcePtr with_text(const Source& source, Bytes bytes) {
    return make_source(source.name(), std::move(bytes), source.mod());
}

}  // namespace modweave
