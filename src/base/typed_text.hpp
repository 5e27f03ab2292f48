#pragma once

// Files that people write, as editors and web pages leave them. The games' own files are never read so.

#include "base/encoding.hpp"

namespace modweave {

/// The text of a file that a person wrote, as `decode` gives it, with old Mac line endings made LF and no
/// further marks. Throws Error for UTF-16 that lacks its mark.
SourcePtr decode_typed(const SourcePtr& file);

/// Text that is copied from a web page has no-break spaces. This says where in a line they are taken for
/// spaces.
enum class Spaces { nowhere, at_line_ends, outside_quotes };
SourcePtr with_plain_spaces(const SourcePtr& text, Spaces where);
/// The size of the no-break space that starts at `offset`, in UTF-8 or a code page; 0 if none does.
std::size_t no_break_space_at(std::string_view text, std::size_t offset);

struct PatchSyntax {
    Spaces spaces = Spaces::nowhere;
    std::string_view comment_signs;  ///< Those that make a line a comment; '/' stands for two.
};

/// A patch's text, ready to be put into the decoded text of a file stored as `target`.
SourcePtr decode_patch(const SourcePtr& patch, const Encoding& target, const PatchSyntax& syntax,
                       Diagnostics& diagnostics);

}  // namespace modweave
