#include "formats/entities/patch_lexer.hpp"

#include "base/ascii.hpp"
#include "base/lines.hpp"

namespace modweave::entities {

namespace {

bool separates_tokens(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

}  // namespace

void PatchLexer::advance() {
    token_.starts_line = at_ == 0;
    skip_space_and_comments();
    token_.offset = at_;
    if (at_ == text_.size()) {
        token_.kind = Token::Kind::end;
        token_.text = {};
    } else if (text_[at_] == '"') {
        read_quoted();
    } else if (text_[at_] == '{' || text_[at_] == '}') {
        token_.kind = text_[at_] == '{' ? Token::Kind::open : Token::Kind::close;
        token_.text = text_.substr(at_++, 1);
    } else {
        read_word();
    }
}

Token PatchLexer::following() const {
    PatchLexer ahead = *this;
    ahead.advance();
    return ahead.token_;
}

void PatchLexer::skip_space_and_comments() {
    while (at_ < text_.size()) {
        if (separates_tokens(text_[at_])) {
            token_.starts_line |= text_[at_++] == '\n';
        } else if (at_comment()) {
            at_ = next_line_start(text_, at_);
            token_.starts_line = true;
        } else if (const std::size_t end = end_of_block_comment(); end != npos) {
            at_ = end;
        } else {
            return;
        }
    }
}

std::size_t PatchLexer::end_of_block_comment() const {
    if (!has_block_comments_ || !text_.substr(at_).starts_with("/*")) return npos;
    const std::size_t close = text_.find("*/", at_ + 2);
    return close == npos ? text_.size() : close + 2;
}

bool PatchLexer::at_comment() const {
    const char c = text_[at_];
    return c == ';' || c == '#' || (c == '/' && text_.substr(at_).starts_with("//"));
}

void PatchLexer::read_quoted() {
    const std::size_t closing = quotes_.closing(at_++);
    token_.text = text_.substr(at_, closing - at_);
    if (closing < text_.size() && token_.text.find('\n') == std::string_view::npos) {
        token_.kind = Token::Kind::quoted;
        at_ = closing + 1;
        return;
    }
    // A brace on the same line was most likely meant to close the block.
    token_.kind = Token::Kind::unclosed_quote;
    token_.text = token_.text.substr(0, token_.text.find_first_of("}\n"));
    at_ += token_.text.size();
}

void PatchLexer::read_word() {
    const auto ends_word = [&](char c) {
        return separates_tokens(c) || c == '"' || c == '{' || c == '}' || c == ':' || at_comment();
    };
    const std::size_t begin = at_++;
    while (at_ < text_.size() && !ends_word(text_[at_])) ++at_;
    token_.text = text_.substr(begin, at_ - begin);
    while (at_ < text_.size() && is_blank(text_[at_])) ++at_;
    const bool has_colon = text_.substr(at_).starts_with(':');
    token_.kind = has_colon ? Token::Kind::header : Token::Kind::word;
    if (has_colon) ++at_;
}

}  // namespace modweave::entities
