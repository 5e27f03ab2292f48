#pragma once

// Work on stored files that no patch is part of. Each of these throws Error for a file that it cannot read.

#include <functional>

#include "formats/format.hpp"
#include "formats/game_file.hpp"

namespace modweave {

constexpr std::string_view needs_modweave_note =
    "this patch needs Modweave: it has to count entries, which BLSE cannot do";

/// The patch comes with a byte-order mark when it needs one to mean the same to `Patcher`.
Diff diff_files(const Format& format, const GameFile& base, const GameFile& edited);

/// Warns of damage in `file` that its base does not have too. The base is read only if there is any.
void report_new_damage(const Format& format, const GameFile& file,
                       const std::function<std::optional<GameFile>()>& read_base, Diagnostics& diagnostics);

/// As a format's own `combine`, for files as they are stored. The result is stored like the last version.
Combination combine_files(const Format& format, const SourcePtr& game, std::span<const FileVersion> versions,
                          Codepage codepage);

}  // namespace modweave
