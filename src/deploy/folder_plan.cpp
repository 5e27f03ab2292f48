#include "deploy/folder_plan.hpp"

#include <utility>

#include "view/builder.hpp"

namespace modweave {

namespace {

constexpr std::size_t lookups_at_once = 2048;

std::string_view reason_to_write(const FolderPlan::Found* found, const WrittenFile& next) {
    if (found == nullptr) return "new or missing";
    switch (found->owner) {
        case FolderPlan::Owner::half_done:
            return "an earlier run was stopped";
        case FolderPlan::Owner::rewritten:
            return "changed since it was written";
        case FolderPlan::Owner::not_ours:
            return "another file is in its place";
        case FolderPlan::Owner::ours:
            break;
    }
    return found->record->game_file != next.game_file ? "the game's file was updated" : "the mods changed";
}

}  // namespace

FolderPlan::FolderPlan(const Host& host, const std::string& folder,
                       const std::function<bool(std::string_view)>& is_players)
    : journal(host.disk, folder), walk_{folder, Walk::Links::listed, [&](std::string_view path) {
                                            return !is_players(path);
                                        }} {
    walk_folders(host.disk, host.parallel, Disk::Detail::sizes_and_times, {&walk_, 1});
    for (const std::string& path : walk_.folders) spellings_.spell_folder(path);
    found_.reserve(walk_.files.size());
    reserve_tightly(by_path_, walk_.files.size());
    for (const FoundFile& file : walk_.files) {
        by_path_.emplace(file.path, static_cast<std::uint32_t>(found_.size()));
        found_.push_back({file.path, Owner::not_ours});
    }
    recorded_.resize(journal.files().size());
    in_stretches(host.parallel, recorded_.size(), lookups_at_once, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            if (!is_players(journal.files()[i].path)) recorded_[i] = find(journal.files()[i].path);
        }
    });
    for (std::size_t i = 0; i < recorded_.size(); ++i) {
        const WrittenFile& record = journal.files()[i];
        Found* found = recorded_[i];
        if (found == nullptr) continue;
        found->record = &record;
        found->owner =
            record.is_as_written(walk_.files[found - found_.data()].info) ? Owner::ours : Owner::rewritten;
    }
    for (const auto& [path, time] : journal.pending()) {
        Found* found = find(path);
        if (found == nullptr || found->owner == Owner::ours) continue;
        // One that lacks the run's time is most likely cut short, but it could be anyone's.
        found->owner =
            walk_.files[found - found_.data()].info.modified == time ? Owner::half_done : Owner::not_ours;
        if (found->owner == Owner::not_ours) clear(*found);
    }
}

FolderPlan::Found* FolderPlan::find(std::string_view path) {
    const auto place = by_path_.find(path);
    return place == by_path_.end() ? nullptr : &found_[place->second];
}

/// In the case of the folders that are there already, so that none gets a twin.
std::string_view FolderPlan::spelled(std::string_view path) {
    const std::string_view parent = parent_path(path);
    if (!parent.empty() && !spellings_.is_folder(parent)) {
        for (const std::string_view outer : outer_addresses(path)) {
            if (Found* file = find(outer); file != nullptr && file->owner == Owner::not_ours) clear(*file);
        }
    }
    const std::string_view folder = spellings_.spell_folder(parent);
    return path.starts_with(folder) ? path : respelled_.emplace_back(join_path(folder, file_name(path)));
}

void FolderPlan::clear(Found& found) {
    if (!std::exchange(found.is_settled, true)) in_the_way.push_back(&found);
}

/// Starts a record for each entry, and gives the file that is at its path, if any.
std::vector<FolderPlan::Found*> FolderPlan::look_up(const View& view, Entries entries) {
    records.resize(entries.size());
    std::vector<Found*> present(entries.size());
    in_stretches(
        view.host().parallel, entries.size(), lookups_at_once, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                const StoredFile* game_file = entries[i]->game_file();
                // The journal is in the order of the view that it was written from.
                const bool is_as_before = i < recorded_.size() && journal.files()[i].path == entries[i]->path;
                present[i] = is_as_before ? recorded_[i] : find(entries[i]->path);
                records[i] = {entries[i]->path, 0, 0, stamp_of_inputs(view, *entries[i]),
                              game_file != nullptr ? game_file->stamp() : 0};
            }
        });
    return present;
}

/// Builds the files whose inputs have changed, to learn whether their content has.
void FolderPlan::try_builds(const View& view, Entries entries, std::span<Found* const> present,
                            DeployReport& report) {
    std::vector<std::size_t> to_build;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Found* found = present[i];
        WrittenFile& next = records[i];
        const bool is_ours = found != nullptr && found->owner == Owner::ours;
        if (is_ours && found->record->inputs == next.inputs) {
            next = *found->record;
        } else if (!is_plain_copy(view, *entries[i])) {
            to_build.push_back(i);
        }
    }

    // Only the hash is kept: a few hundred built maps would not fit in memory, and building again is quick.
    std::vector<Diagnostics> reports(to_build.size());
    view.host().parallel(to_build.size(), [&](std::size_t job) {
        WrittenFile& next = records[to_build[job]];
        Built built = build(view, *entries[to_build[job]], History::dropped);
        next.content = hash_bytes(built.bytes.joined().view());
        // Its faults are to be told on every run, not only on the first.
        if (built.diagnostics.has_errors()) next.inputs = 0;
        reports[job] = std::move(built.diagnostics);
    });
    for (const Diagnostics& faults : reports) report.diagnostics.add(faults);
}

void FolderPlan::want(const View& view, Entries entries, DeployReport& report) {
    const std::vector<Found*> present = look_up(view, entries);
    try_builds(view, entries, present, report);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Found* found = present[i];
        WrittenFile& next = records[i];
        const WrittenFile* old = found != nullptr && found->owner == Owner::ours ? found->record : nullptr;
        if (old != nullptr &&
            (next.content != 0 ? next.content == old->content : next.inputs == old->inputs)) {
            records_changed = records_changed || next.inputs != old->inputs;
            next = {old->path, old->size, old->modified, next.inputs, next.game_file, next.content};
            found->is_settled = true;
            ++report.unchanged;
            continue;
        }
        report.changes.push_back(
            {std::string(next.path), FileChange::Action::write, reason_to_write(found, next)});
        if (found != nullptr) clear(*found);
        next.path = spelled(next.path);
        writes.push_back({entries[i], i});
    }
}

void FolderPlan::clear_the_rest(DeployReport& report) {
    for (Found& found : found_) {
        if (found.is_settled || found.owner == Owner::not_ours) continue;
        report.changes.push_back({std::string(found.path), FileChange::Action::remove, "no longer needed"});
        clear(found);
    }
    // Python would go on importing what it compiled from a module that has gone, or was another mod's.
    const std::vector<const Found*> going = in_the_way;
    for (const Found* module : going) {
        Found* compiled =
            ends_with_nocase(module->path, ".py") ? find(std::string(module->path) + 'c') : nullptr;
        if (compiled == nullptr || compiled->is_settled || module->record == nullptr) continue;
        report.changes.push_back(
            {std::string(compiled->path), FileChange::Action::remove, "compiled from a module that goes"});
        compiled->owner = Owner::ours;
        clear(*compiled);
    }
    records_changed =
        records_changed || !writes.empty() || records.size() != journal.files().size() || !journal.exists();
}

}  // namespace modweave
