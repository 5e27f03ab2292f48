#pragma once

#include "base/encoding.hpp"
#include "base/slices.hpp"

namespace modweave {

/// A file as it is stored, and the text inside it that a format reads: past a byte-order mark, out of UTF-16,
/// or the entity lump of a map.
class GameFile {
public:
    /// Throws Error for a map that is damaged, or broken UTF-16.
    GameFile(SourcePtr stored, Codepage unmarked);

    const SourcePtr& stored() const { return stored_; }
    const SourcePtr& text() const { return text_; }
    const Encoding& encoding() const { return encoding_; }
    bool is_map() const { return is_map_; }

    /// The text in the encoding that `other`'s text has. Throws Error if a letter does not fit.
    SourcePtr text_like(const GameFile& other) const;
    /// The file with other text in it. The same text gives the same file.
    Slices store(const Slices& text) const;

private:
    std::size_t size_of_whole_letters() const;

    SourcePtr stored_, text_;
    Encoding encoding_;
    bool is_map_;
};

}  // namespace modweave
