#pragma once

#include <emmintrin.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace modweave {

/// 64 bytes of a text, tested all at once. Bit n of a mask stands for the byte at `offset + n`.
class ByteMasks {
public:
    static constexpr std::size_t width = 64;

    /// Bytes past the end of `text` read as spaces.
    [[gnu::always_inline]] ByteMasks(std::string_view text, std::size_t offset) {
        if (text.size() - offset >= width) [[likely]] {
            load(text.data() + offset);
        } else {
            std::array<char, width> padded;
            padded.fill(' ');
            std::memcpy(padded.data(), text.data() + offset, text.size() - offset);
            load(padded.data());
        }
    }

    template <typename... Chars>
    [[gnu::always_inline]] std::uint64_t any_of(Chars... wanted) const {
        return mask([=](__m128i lane) { return (_mm_cmpeq_epi8(lane, _mm_set1_epi8(wanted)) | ...); });
    }

    /// A signed comparison, so bytes from 0x80 up are never above.
    [[gnu::always_inline]] std::uint64_t above(char limit) const {
        return mask([=](__m128i lane) { return _mm_cmpgt_epi8(lane, _mm_set1_epi8(limit)); });
    }

private:
    void load(const char* bytes) {
        const auto* lanes = reinterpret_cast<const __m128i*>(bytes);
        a_ = _mm_loadu_si128(lanes);
        b_ = _mm_loadu_si128(lanes + 1);
        c_ = _mm_loadu_si128(lanes + 2);
        d_ = _mm_loadu_si128(lanes + 3);
    }

    template <typename Test>
    [[gnu::always_inline]] std::uint64_t mask(Test test) const {
        const auto bits = [&](__m128i lane) {
            return static_cast<std::uint64_t>(_mm_movemask_epi8(test(lane)));
        };
        return bits(a_) | bits(b_) << 16 | bits(c_) << 32 | bits(d_) << 48;
    }

    __m128i a_, b_, c_, d_;
};

}  // namespace modweave
