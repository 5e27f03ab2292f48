#pragma once

// The game reads entity text up to its first zero byte. Bytes up to 0x20 and from 0x80 are white space
// outside quotes, `//` starts a comment, and `\"` does not close a quote. In a block, tokens alternate as key
// and value. Whatever else stands in the text is stepped over and kept.

#include "base/source.hpp"
#include "formats/entities/pair.hpp"

namespace modweave::entities {

struct Block {
    std::uint32_t begin = 0;  ///< At its `{`.
    std::uint32_t end = 0;    ///< Past its `}`, or `none` if the text ends first.
    PairId first_pair = 0;
    PairId end_pair = 0;
};

/// A token that has no place in the text's structure.
struct Stray {
    enum class Kind { outside_blocks, after_pair, open_brace, key_without_value };
    Kind kind;
    std::string_view token;
};

/// Entity text as it was read. Entities and pairs are numbered in file order.
class EntityText {
public:
    explicit EntityText(SourcePtr source);

    const Source& source() const { return *source_; }
    /// Without the zero byte and what follows it.
    std::string_view text() const { return text_; }
    const std::vector<Block>& blocks() const { return blocks_; }
    const std::vector<Stray>& strays() const { return strays_; }
    /// Each pair's `tag_of`.
    std::string_view tags() const { return {tags_.data(), tags_.size()}; }

    Pair pair(PairId id) const {
        const PackedPair packed = packed_[id];
        if (!packed.is_plain) [[unlikely]] {
            return unusual_[packed.at];
        }
        const char* key = text_.data() + packed.at;
        return {{key, packed.key_size}, {key + packed.key_size + plain_gap, packed.value_size}};
    }
    Pairs pairs_of(EntityId entity) const;

    bool is_quoted(std::string_view token) const;
    /// Where a key or value begins, with its quote.
    std::size_t begin_of(std::string_view token) const;
    std::size_t end_of(std::string_view token) const;
    /// Past the value and any junk that follows it on its line.
    std::size_t end_of(const Pair& pair) const;

    /// Whether the first entity is worldspawn, as in every map that loads.
    bool starts_with_world() const;

private:
    class Reader;

    /// The bytes `" "` between a key and its value.
    static constexpr std::size_t plain_gap = 3;

    /// Touching fresh memory costs more than parsing, so a short pair in the usual layout takes 8 bytes.
    struct PackedPair {
        std::uint32_t at;  ///< The key's offset if plain, else an index into `unusual_`.
        std::uint8_t key_size;
        std::uint8_t value_size;
        std::uint16_t is_plain;
    };

    SourcePtr source_;
    std::string_view text_;
    std::vector<Block> blocks_;
    std::vector<PackedPair> packed_;
    Pairs unusual_;
    std::vector<char> tags_;
    std::vector<Stray> strays_;
};

}  // namespace modweave::entities
