#pragma once

#include "deploy/deployment.hpp"
#include "deploy/folder_journal.hpp"

namespace modweave {

/// What it takes to bring a built game folder from what is in it to what is wanted. Making it changes
/// nothing.
class FolderPlan {
public:
    /// Whose a file in the folder is.
    enum class Owner : std::uint8_t {
        ours,       ///< As the journal has it.
        half_done,  ///< A stopped run wrote it.
        rewritten,  ///< We wrote it, and something else has since.
        not_ours,
    };
    struct Found {
        std::string_view path;
        Owner owner;
        bool is_settled = false;
        const WrittenFile* record = nullptr;
    };
    struct Write {
        const ViewEntry* entry;
        std::size_t record;  ///< In `records`.
    };

    FolderPlan(const Host& host, const std::string& folder,
               const std::function<bool(std::string_view)>& is_players);
    FolderPlan(const FolderPlan&) = delete;

    using Entries = std::span<const ViewEntry* const>;
    /// Without this call nothing is wanted, which is a revert.
    void want(const View& view, Entries entries, DeployReport& report);
    /// Call last.
    void clear_the_rest(DeployReport& report);

    const FolderJournal journal;
    std::vector<WrittenFile> records;  ///< The next journal, once the writes have filled in theirs.
    std::vector<Write> writes;
    std::vector<const Found*> in_the_way;  ///< To be removed or set aside before any write.
    bool records_changed = false;

private:
    Found* find(std::string_view path);
    std::vector<Found*> look_up(const View& view, Entries entries);
    void try_builds(const View& view, Entries entries, std::span<Found* const> present, DeployReport& report);
    std::string_view spelled(std::string_view path);
    void clear(Found& found);

    Walk walk_;
    std::vector<Found> found_;
    std::vector<Found*> recorded_;  ///< For each row of the journal; null where its file is gone.
    NocaseMap<std::uint32_t> by_path_;
    Spellings spellings_;
    std::deque<std::string> respelled_;
};

}  // namespace modweave
