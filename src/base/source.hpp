#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"

namespace modweave {

/// Counted from 1.
struct Position {
    std::size_t line = 0;
    std::size_t column = 0;
};

/// A file's text, with the name that messages give it and the mod that it belongs to.
class Source {
public:
    /// Readers keep offsets in 32 bits, so a text of 2 GB or more is refused.
    Source(std::string name, Bytes bytes, std::string mod = {});

    const std::string& name() const { return name_; }
    /// Empty for the game's own files.
    const std::string& mod() const { return mod_; }
    const Bytes& bytes() const { return bytes_; }
    std::string_view text() const { return bytes_.view(); }

    std::size_t offset_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text().data());
    }
    /// Lines are counted on the first call, since most files never need them.
    Position position(std::size_t offset) const;

private:
    std::string name_;
    Bytes bytes_;
    std::string mod_;
    mutable std::once_flag counted_;
    mutable std::vector<std::uint32_t> line_starts_;
};

using SourcePtr = std::shared_ptr<const Source>;

SourcePtr make_source(std::string name, Bytes bytes, std::string mod = {});
SourcePtr make_source(std::string name, std::string text, std::string mod = {});
/// Other text under the same name and mod.
SourcePtr with_text(const Source& source, Bytes bytes);

}  // namespace modweave
