#include "formats/entities/entity_text.hpp"

#include "base/lines.hpp"
#include "formats/entities/quote_finder.hpp"

namespace modweave::entities {

namespace {

bool is_gap(char c) {
    return static_cast<signed char>(c) <= ' ';
}

bool is_brace(char c) {
    return c == '{' || c == '}';
}

/// Past the bare words that follow `at` on its line.
std::size_t junk_end(std::string_view text, std::size_t at) {
    std::size_t end = at;
    for (; at < text.size() && text[at] != '\n' && text[at] != '"' && !is_brace(text[at]); ++at) {
        if (text.substr(at).starts_with("//")) break;
        if (!is_gap(text[at])) end = at + 1;
    }
    return end;
}

}  // namespace

class EntityText::Reader {
public:
    explicit Reader(EntityText& result) : result_(result), text_(result.text_), quotes_(text_) {}

    void read() {
        while (find_token()) {
            if (text_[at_] == '{') {
                read_block();
            } else {
                step_over(Stray::Kind::outside_blocks);
            }
        }
    }

private:
    void read_block() {
        Block block{static_cast<std::uint32_t>(at_++), none, pair_count()};
        while (read_plain_pairs(), find_token()) {
            if (text_[at_] == '}') {
                block.end = static_cast<std::uint32_t>(++at_);
                break;
            }
            if (text_[at_] == '{') {
                step_over(Stray::Kind::open_brace);
            } else {
                read_any_pair();
            }
        }
        block.end_pair = pair_count();
        result_.blocks_.push_back(block);
    }

    /// Reads lines for as long as they are laid out as the map compiler writes them, which nearly all are.
    void read_plain_pairs() {
        const std::string_view text = text_;
        QuoteFinder quotes = quotes_;
        std::size_t at = at_;
        while (at + 2 < text.size() && text[at] == '\n' && text[at + 1] == '"') {
            const std::size_t key = at + 2;
            const std::size_t key_end = quotes.closing(key - 1);
            const std::size_t value = key_end + plain_gap;
            if (value >= text.size() || text[value - 2] != ' ' || text[value - 1] != '"') break;
            const std::size_t value_end = quotes.closing(value - 1);
            if (value_end + 1 >= text.size() || text[value_end + 1] != '\n') break;
            if (((key_end - key) | (value_end - value)) > longest_token) break;
            result_.packed_.push_back({static_cast<std::uint32_t>(key),
                                       static_cast<std::uint8_t>(key_end - key),
                                       static_cast<std::uint8_t>(value_end - value), 1});
            result_.tags_.push_back(tag_of({text.data() + key, key_end - key}));
            at = value_end + 1;
        }
        at_ = at;
        quotes_ = quotes;
    }

    void read_any_pair() {
        const std::string_view key = take_token();
        if (!find_token() || is_brace(text_[at_]) || is_unclosed_quote()) {
            result_.strays_.push_back({Stray::Kind::key_without_value, key});
            if (at_ < text_.size() && text_[at_] == '"') at_ = text_.size();
            return;
        }
        const Pair pair{key, take_token()};
        result_.packed_.push_back({static_cast<std::uint32_t>(result_.unusual_.size()), 0, 0, 0});
        result_.unusual_.push_back(pair);
        result_.tags_.push_back(tag_of(key));
        if (const std::size_t end = result_.end_of(pair); end > at_) {
            result_.strays_.push_back({Stray::Kind::after_pair, trim(text_.substr(at_, end - at_))});
            at_ = end;
        }
    }

    bool is_unclosed_quote() { return text_[at_] == '"' && quotes_.closing(at_) == text_.size(); }

    bool find_token() {
        while (at_ < text_.size()) {
            if (is_gap(text_[at_])) {
                ++at_;
            } else if (text_[at_] == '/' && text_.substr(at_).starts_with("//")) {
                at_ = next_line_start(text_, at_);
            } else {
                return true;
            }
        }
        return false;
    }

    std::string_view take_token() {
        const std::size_t begin = at_++;
        if (text_[begin] == '"') {
            const std::size_t end = quotes_.closing(begin);
            at_ = std::min(end + 1, text_.size());
            return text_.substr(begin + 1, end - begin - 1);
        }
        if (!is_brace(text_[begin])) {
            while (at_ < text_.size() && !is_gap(text_[at_]) && !is_brace(text_[at_])) ++at_;
        }
        return text_.substr(begin, at_ - begin);
    }

    void step_over(Stray::Kind kind) { result_.strays_.push_back({kind, take_token()}); }
    PairId pair_count() const { return static_cast<PairId>(result_.packed_.size()); }

    EntityText& result_;
    std::string_view text_;
    QuoteFinder quotes_;
    std::size_t at_ = 0;
};

EntityText::EntityText(SourcePtr source)
    : source_(std::move(source)), text_(source_->text().substr(0, source_->text().find('\0'))) {
    // Real pairs average 20 bytes and real entities 300. Room that is never touched costs nothing.
    packed_.reserve(text_.size() / 14);
    tags_.reserve(text_.size() / 14);
    blocks_.reserve(text_.size() / 128);
    Reader(*this).read();
}

Pairs EntityText::pairs_of(EntityId entity) const {
    const Block& block = blocks_[entity];
    Pairs pairs;
    pairs.reserve(block.end_pair - block.first_pair);
    for (PairId id = block.first_pair; id < block.end_pair; ++id) pairs.push_back(pair(id));
    return pairs;
}

bool EntityText::is_quoted(std::string_view token) const {
    // A quote inside a bare word is part of it, so none can follow one.
    return text_.substr(source_->offset_of(token) + token.size()).starts_with('"');
}

std::size_t EntityText::begin_of(std::string_view token) const {
    return source_->offset_of(token) - (is_quoted(token) ? 1 : 0);
}

std::size_t EntityText::end_of(std::string_view token) const {
    return source_->offset_of(token) + token.size() + (is_quoted(token) ? 1 : 0);
}

std::size_t EntityText::end_of(const Pair& pair) const {
    const std::size_t end = end_of(pair.value);
    return is_quoted(pair.key) ? junk_end(text_, end) : end;
}

bool EntityText::starts_with_world() const {
    return !blocks_.empty() && is_world(pairs_of(0));
}

}  // namespace modweave::entities
