#pragma once

// The game opens files by name, so what the view builds is written to a cache folder, and the game is sent
// there.

#include "extender/extender.hpp"
#include "view/conflicts.hpp"

namespace modweave::extender {

/// Every function but `level_entities` may be called from any thread.
class ServedFiles {
public:
    /// Empties the cache. `hides_applied` is for a game that was started on a folder with mods applied to it:
    /// it is then sent to the original of a map, which would otherwise be patched twice.
    ServedFiles(Extender& extender, std::string cache_folder, bool hides_applied);

    enum class Access {
        look,  ///< The game asks for the size, which must be that of the file it has opened.
        open,  ///< Scripts' filters run again.
    };
    /// The file to use in the place of a game path; empty for the game's own, which takes no allocation.
    std::string file_for(std::string_view game_path, Access access);

    struct Name {
        std::string name;
        bool is_folder = false;
    };
    /// What only mods have in a folder.
    std::vector<Name> added_to(std::string_view folder);
    bool is_mods_folder(std::string_view path);

    /// Python opens its modules by itself, so those with merges are built ahead. Gives the folders for its
    /// path.
    std::vector<std::string> build_merged_modules();

    /// The entity text that a level starts with; nothing if it stays as it is.
    std::optional<std::string> level_entities(const std::string& map, std::string_view text);

    /// Reports each file that several mods ship. Those with patches follow when the game reads them.
    void report_file_conflicts();

private:
    struct Cached {
        std::string file;
        std::uint64_t inputs = 0, content = 0;
    };

    bool is_patched_at_level_start(const ViewEntry& entry) const;
    std::uint64_t stamp_of(const ViewEntry& entry) const;
    std::string built_file(const ViewEntry& entry, Access access);
    std::string store(const ViewEntry& entry, const Bytes& bytes, std::uint64_t inputs);
    void report_once(const Diagnostics& diagnostics);
    void report_conflicts(const std::vector<Conflict>& conflicts);
    void index_folders();

    Extender& extender_;
    const View& view_;
    std::recursive_mutex& lock_;
    std::string cache_folder_;
    bool hides_applied_;
    NocaseMap<Cached, std::string> cached_;
    std::size_t spare_names_ = 0;
    tsl::robin_set<std::uint64_t> reported_;

    /// The paths of what only mods have, by their folder. They point into the view.
    NocaseMap<std::vector<std::string_view>> folders_;
    std::optional<std::uint64_t> indexed_revision_;
};

}  // namespace modweave::extender
