#pragma once

// The game's tokens. Bytes up to 0x20 and, outside quotes, from 0x80 up are white space. `//` and `/* */` are
// comments where a token could start. The only escape is \". Each of { } ( ) ' : is a token by itself, and a
// bare word runs to the next of those or to white space, through any quote.

#include <bit>
#include <string>

#include "base/byte_masks.hpp"

namespace modweave::keyvalues {

/// A range of the text, quotes included. Empty at the end of the file.
struct Token {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    bool empty() const { return begin == end; }
    std::string_view in(std::string_view text) const { return {text.data() + begin, end - begin}; }
};

constexpr bool is_visible(char c) {
    return static_cast<signed char>(c) > ' ';
}
constexpr bool stands_alone(char c) {
    return c == '{' || c == '}' || c == '(' || c == ')' || c == '\'' || c == ':';
}

/// The game compares braces by text, so quoted ones count, and it ends a block at an empty name too.
constexpr bool opens_block(std::string_view token) {
    return token[0] == '{' || (token.size() == 3 && token == "\"{\"");
}
constexpr bool closes_block(std::string_view token) {
    return token[0] == '}' || (token.size() <= 3 && (token == "\"\"" || token == "\"}\""));
}

constexpr bool is_quoted(std::string_view token) {
    return token.starts_with('"');
}
constexpr bool is_unterminated(std::string_view token) {
    return is_quoted(token) && (token.size() < 2 || !token.ends_with('"') || token.ends_with("\\\""));
}
/// A token's text. Escaped quotes stay escaped.
[[gnu::always_inline]] constexpr std::string_view unquoted(std::string_view token) {
    if (!is_quoted(token)) return token;
    return token.substr(1, token.size() - (is_unterminated(token) ? 1 : 2));
}

/// A token that the game reads as `prefix` and then the text of `token`: quoted, unless quotes cannot hold
/// it.
std::string spelled(std::string_view token, std::string_view prefix = {});
/// As `spelled`, but a plain word that had no quotes gets none.
std::string spelled_name(std::string_view token, std::string_view prefix = {});

class Tokens {
public:
    explicit Tokens(std::string_view text) : text_(text) { load(0); }

    [[gnu::always_inline]] Token next() {
        while (true) {
            while (visible_ == 0) {
                if (!advance()) return {size(), size()};
            }
            const std::uint32_t begin = window_ + std::countr_zero(visible_);
            const char first = text_[begin];
            if (first == '"') [[likely]] {
                return {begin, string_end()};
            }
            if (stands_alone(first)) {
                visible_ &= visible_ - 1;
                return {begin, begin + 1};
            }
            if (first != '/' || !skip_comment(begin)) return {begin, word_end(begin)};
        }
    }

    /// Where a `/*` that is never closed begins, or else the end of the text.
    std::uint32_t end_of_content() const { return std::min(open_comment_, size()); }

private:
    std::uint32_t size() const { return static_cast<std::uint32_t>(text_.size()); }

    [[gnu::always_inline]] void load(std::uint32_t offset) {
        const ByteMasks bytes(text_, offset);
        window_ = offset;
        visible_ = bytes.above(' ');
        quotes_ = bytes.any_of('"');
    }

    [[gnu::always_inline]] bool advance() {
        if (window_ + ByteMasks::width >= text_.size()) {
            visible_ = quotes_ = 0;
            return false;
        }
        load(window_ + ByteMasks::width);
        return true;
    }

    [[gnu::always_inline]] void skip_to(std::uint32_t offset) {
        if (offset - window_ >= ByteMasks::width) return load(offset);
        const std::uint64_t rest = ~std::uint64_t{0} << (offset - window_);
        visible_ &= rest;
        quotes_ &= rest;
    }

    [[gnu::always_inline]] std::uint32_t string_end() {
        quotes_ &= quotes_ - 1;
        while (true) {
            while (quotes_ == 0) {
                if (!advance()) return size();
            }
            const std::uint32_t quote = window_ + std::countr_zero(quotes_);
            visible_ &= quotes_ ^ -quotes_;  // the bits above the lowest
            quotes_ &= quotes_ - 1;
            if (text_[quote - 1] != '\\') [[likely]] {
                return quote + 1;
            }
        }
    }

    [[gnu::always_inline]] std::uint32_t word_end(std::uint32_t at) {
        while (at < size() && is_visible(text_[at]) && !stands_alone(text_[at])) ++at;
        skip_to(at);
        return at;
    }

    [[gnu::always_inline]] bool skip_comment(std::uint32_t begin) {
        const char second = begin + 1 < size() ? text_[begin + 1] : ' ';
        if (second == '/') {
            skip_to(static_cast<std::uint32_t>(std::min(text_.find('\n', begin), text_.size())));
        } else if (second == '*') {
            const std::size_t close = text_.find("*/", begin + 2);
            if (close == std::string_view::npos) open_comment_ = begin;
            skip_to(close == std::string_view::npos ? size() : static_cast<std::uint32_t>(close + 2));
        }
        return second == '/' || second == '*';
    }

    std::string_view text_;
    std::uint32_t window_ = 0;
    std::uint32_t open_comment_ = ~std::uint32_t{0};
    // What is still unread of the 64 bytes at `window_`.
    std::uint64_t visible_ = 0;
    std::uint64_t quotes_ = 0;
};

}  // namespace modweave::keyvalues
