#include "manage/value_changes.hpp"

#include "view/builder.hpp"
#include "view/history.hpp"

namespace modweave::manage {

Snapshot::Snapshot(const View& view) {
    for (const ViewEntry* entry : view.select(&ViewEntry::is_modded))
        files_.emplace(entry->path, build(view, *entry, History::dropped).bytes.joined());
}

std::vector<ValueChange> Snapshot::changes_in(const View& later) const {
    std::vector<ValueChange> changes;
    for (const ViewEntry* entry :
         later.select([&](const ViewEntry& any) { return any.is_modded() || files_.contains(any.path); })) {
        const auto values_of = [&](const Bytes& bytes) {
            return read_values(later, *entry, make_source(std::string(entry->path), bytes));
        };
        const auto old = files_.find(entry->path);
        std::vector<Edit> edits;
        add_differences(
            old != files_.end() ? values_of(old->second) : read_values(later, *entry, entry->game_file()),
            values_of(build(later, *entry, History::dropped).bytes.joined()), edits);
        for (Edit& edit : edits)
            changes.push_back({std::string(entry->path), std::move(edit.address), edit.before, edit.after});
    }
    return changes;
}

}  // namespace modweave::manage
