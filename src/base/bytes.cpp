#include "base/bytes.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace modweave {

Bytes::Bytes(std::string text) {
    auto owned = std::make_shared<const std::string>(std::move(text));
    view_ = *owned;
    owner_ = std::move(owned);
}

std::shared_ptr<char> allocate_buffer(std::size_t size) {
#ifdef __linux__
    constexpr std::size_t huge_page = 2 << 20;
    if (size >= 2 * huge_page) {
        constexpr std::align_val_t alignment{huge_page};
        auto* memory = static_cast<char*>(::operator new(size, alignment));
        madvise(memory, size, MADV_HUGEPAGE);
        return {memory, [](char* block) { ::operator delete(block, alignment); }};
    }
#endif
    return {static_cast<char*>(::operator new(size)), [](char* block) { ::operator delete(block); }};
}

std::uint64_t hash_bytes(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t hash_numbers(std::initializer_list<std::uint64_t> numbers) {
    return XXH3_64bits(numbers.begin(), numbers.size() * sizeof(std::uint64_t));
}

}  // namespace modweave
