#pragma once

#include <bit>

#include "base/byte_masks.hpp"

namespace modweave::entities {

/// Finds where quoted texts end. One mask of 64 bytes serves the several quotes that stand in it.
class QuoteFinder {
public:
    explicit QuoteFinder(std::string_view text) : text_(text) { look_at(0); }

    /// The first quote after `opening` that follows no backslash, or the text's size.
    [[gnu::always_inline]] std::size_t closing(std::size_t opening) {
        std::size_t at = next(opening + 1);
        while (text_[at - 1] == '\\' && at < text_.size()) [[unlikely]] {
                at = next(at + 1);
            }
        return at;
    }

private:
    [[gnu::always_inline]] std::size_t next(std::size_t from) {
        if (from - window_ < ByteMasks::width) {
            if (const auto ahead = quotes_ >> (from - window_); ahead != 0)
                return from + std::countr_zero(ahead);
        }
        for (; from < text_.size(); from += ByteMasks::width) {
            look_at(from);
            if (quotes_ != 0) return from + std::countr_zero(quotes_);
        }
        return text_.size();
    }

    void look_at(std::size_t offset) {
        window_ = offset;
        quotes_ = ByteMasks(text_, offset).any_of('"');
    }

    std::string_view text_;
    std::size_t window_ = 0;
    std::uint64_t quotes_ = 0;
};

}  // namespace modweave::entities
