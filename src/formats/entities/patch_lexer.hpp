#pragma once

#include <string_view>

#include "formats/entities/quote_finder.hpp"

namespace modweave::entities {

struct Token {
    enum class Kind { open, close, quoted, unclosed_quote, header, word, end };

    Kind kind = Kind::end;
    std::string_view text;  ///< Without quotes, or a header's colon.
    std::size_t offset = 0;
    bool starts_line = false;
};

/// Splits a patch into tokens. Copy it to look further ahead.
class PatchLexer {
public:
    /// Stripper itself has no /* */, and runs what stands between them.
    PatchLexer(std::string_view text, bool has_block_comments)
        : text_(text), quotes_(text), has_block_comments_(has_block_comments) {
        advance();
    }

    const Token& token() const { return token_; }
    bool at(Token::Kind kind) const { return token_.kind == kind; }
    void advance();
    Token following() const;

private:
    void skip_space_and_comments();
    std::size_t end_of_block_comment() const;
    bool at_comment() const;
    void read_quoted();
    void read_word();

    std::string_view text_;
    QuoteFinder quotes_;
    bool has_block_comments_;
    std::size_t at_ = 0;
    Token token_;
};

}  // namespace modweave::entities
