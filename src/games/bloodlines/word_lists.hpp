#pragma once

// blse/items.txt and blse/animations.txt have one entry a line, as words with blanks between them. A word
// with blanks in it stands in double quotes, and # or // starts a comment.

#include "base/diagnostics.hpp"

namespace modweave::bloodlines {

struct WordList {
    /// Takes the file as it is stored. A file or line that cannot be read is reported and left out.
    WordList(const SourcePtr& file, Diagnostics& diagnostics);

    SourcePtr text;
    /// Parts of `text`. No line is empty.
    std::vector<std::vector<std::string_view>> lines;
};

}  // namespace modweave::bloodlines
