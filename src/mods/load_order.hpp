#pragma once

#include "base/encoding.hpp"
#include "base/nocase_map.hpp"
#include "base/slices.hpp"

namespace modweave {

/// loadorder.txt, as it was read.
class LoadOrder {
public:
    struct Line {
        std::string folder;  ///< In UTF-8.
        bool enabled = true;
        std::size_t offset = 0;
    };

    /// `folders` settles lines like "Mod #2" and "-10 prices", which name a folder if there is one so named.
    LoadOrder(const SourcePtr& file, const NocaseSet<>& folders, Codepage codepage);

    const Source& text() const { return *text_; }
    const std::vector<Line>& lines() const { return lines_; }
    const Encoding& encoding() const { return encoding_; }

private:
    SourcePtr text_;
    Encoding encoding_;
    std::vector<Line> lines_;
};

}  // namespace modweave
