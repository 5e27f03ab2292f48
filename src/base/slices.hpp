#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"

namespace modweave {

/// A file to be written, as pieces of other buffers, so that untouched bytes are never copied.
class Slices {
public:
    Slices() = default;
    explicit Slices(const Bytes& bytes) { append(bytes); }

    void append(const Bytes& bytes);
    void append(const Slices& others);

    std::span<const std::string_view> pieces() const { return pieces_; }
    std::size_t size() const;
    Bytes joined() const;

private:
    friend class Splicer;

    std::vector<std::string_view> pieces_;
    std::vector<Bytes> owners_;
};

/// Collects changes to a text, in any order, and gives the changed text.
/// At one offset, insertions come first and keep their order. A change inside a replaced range is dropped.
class Splicer {
public:
    explicit Splicer(Bytes original) : original_(std::move(original)) {}

    void replace(std::size_t begin, std::size_t end, std::string_view text);
    void insert(std::size_t at, std::string_view text) { replace(at, at, text); }
    void erase(std::size_t begin, std::size_t end) { replace(begin, end, {}); }

    Slices finish() &&;

private:
    struct Splice {
        std::size_t begin, end;
        std::size_t text_at, text_size;
    };

    Bytes original_;
    std::string new_text_;
    std::vector<Splice> splices_;
};

}  // namespace modweave
