#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>

namespace modweave {

/// Bytes that never change. Copies and slices share the memory and keep it alive.
class Bytes {
public:
    Bytes() = default;
    explicit Bytes(std::string text);
    Bytes(std::shared_ptr<const void> owner, std::string_view view) : owner_(std::move(owner)), view_(view) {}

    std::string_view view() const { return view_; }
    std::size_t size() const { return view_.size(); }
    Bytes slice(std::size_t offset, std::size_t size = std::string_view::npos) const {
        return {owner_, view_.substr(offset, size)};
    }

private:
    std::shared_ptr<const void> owner_;
    std::string_view view_ = "";
};

/// Unset memory. Large blocks ask for huge pages, since faulting in small ones costs as much as parsing them.
std::shared_ptr<char> allocate_buffer(std::size_t size);

/// The same on every system and in every release, since journals store them.
std::uint64_t hash_bytes(std::string_view bytes);
std::uint64_t hash_numbers(std::initializer_list<std::uint64_t> numbers);

/// The caller has checked that four bytes stand at `offset`. Every supported machine is little-endian.
inline std::uint32_t read_u32(std::string_view bytes, std::size_t offset) {
    std::uint32_t value = 0;
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

inline void write_u32(std::string& bytes, std::size_t offset, std::uint32_t value) {
    std::memcpy(bytes.data() + offset, &value, sizeof value);
}

}  // namespace modweave
