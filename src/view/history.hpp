#pragma once

#include "view/builder.hpp"

namespace modweave {

inline bool has_effect(const Edit& edit) {
    return !edit.missed && edit.held_back.empty();
}

/// The life of one value.
struct ValueHistory {
    std::string address;
    std::optional<Edit> origin;  ///< The game's value, as `after`; nothing if the game has none.
    std::vector<Edit> steps;     ///< In load order. A step may be about what the value lies inside.
    std::optional<std::string> outcome;
};

struct FileHistory {
    Built built;
    std::vector<ValueHistory> values;
};

/// A file's values, as edits that add them. Empty for a file that cannot be read so.
std::vector<Edit> read_values(const View& view, const ViewEntry& entry, const StoredFile* file);
std::vector<Edit> read_values(const View& view, const ViewEntry& entry, const SourcePtr& stored);
/// Adds the edits that turn one such list into another.
void add_differences(const std::vector<Edit>& old_values, const std::vector<Edit>& new_values,
                     std::vector<Edit>& changes);

/// Every change to a file in load order: `built.edits`, after those of the whole files that were not
/// combined. Each such file counts against the one before it, so one that puts a stock value back shows that
/// too.
std::vector<Edit> all_changes(const View& view, const ViewEntry& entry, const Built& built);

/// The values at or inside `address`, or without one, every value that a mod changes. The address may lack
/// its first word. Throws Error, with the nearest one, if the file never had such an address.
FileHistory history_of(const View& view, const ViewEntry& entry, std::string_view address);

/// The edits that had an effect and that no later one undid. Of several that give one value, the last.
std::vector<const Edit*> edits_that_stand(std::span<const Edit> edits);

Diagnostic fallback_note(const ViewEntry& entry, const Built& built);

}  // namespace modweave
