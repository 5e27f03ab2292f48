#include "deploy/separate_folder.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/parent_folders.hpp"
#include "deploy/folder_plan.hpp"
#include "view/builder.hpp"

namespace modweave {

namespace {

constexpr std::string_view set_aside_name = "modweave-set-aside";

/// Just past, so that any later write shows, and in even seconds, which every file system can store.
FileTime time_for_this_run() {
    constexpr FileTime step = 2'000'000'000;
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return (std::chrono::duration_cast<std::chrono::nanoseconds>(now).count() / step - 1) * step;
}

/// Threads that write into one folder wait for each other, so each takes a stretch of files.
void with_progress(const Host& host, std::size_t count, const Progress& progress,
                   const std::function<void(std::size_t)>& job) {
    constexpr std::size_t stretch = 64;
    std::mutex mutex;
    std::size_t done = 0;
    in_stretches(host.parallel, count, stretch, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) job(i);
        const std::lock_guard lock(mutex);
        if (progress) progress(done += end - begin, count);
    });
}

void remove_emptied_folders(Disk& disk, const std::string& root, const FolderPlan& plan) {
    ParentFolders folders;
    for (const FolderPlan::Found* file : plan.in_the_way) folders.add(file->path);
    std::for_each(folders.all().rbegin(), folders.all().rend(), [&](std::string_view folder) {
        if (disk.list(join_path(root, folder), Disk::Detail::kinds).empty())
            disk.remove(join_path(root, folder));
    });
}

}  // namespace

std::string SeparateFolder::own_folder(const std::string& folder) {
    return join_path(folder, FolderJournal::own_folder_name);
}

bool SeparateFolder::is_left_alone(std::string_view path) const {
    return is_within(path, FolderJournal::own_folder_name) || is_within(path, set_aside_name) ||
           rules_.is_players(path);
}

DeployReport SeparateFolder::apply(const Host& host, const ViewMaker& make_view,
                                   const DeployOptions& options) {
    const View* made = nullptr;
    std::optional<FolderPlan> plan;
    // Each has stretches that only one thread can do.
    side_by_side(
        host.parallel, [&] { made = &make_view(); },
        [&] { plan.emplace(host, folder_, [this](std::string_view path) { return is_left_alone(path); }); });
    return carry_out(*made, *plan, options);
}

DeployReport SeparateFolder::carry_out(const View& view, FolderPlan& plan,
                                       const DeployOptions& options) const {
    Disk& disk = view.disk();
    DeployReport report{.was_applied = plan.journal.exists()};
    std::vector<const ViewEntry*> wanted;
    for (const ViewEntry& entry : view.entries()) {
        if ((entry.is_modded() || rules_.is_in_base(*entry.winner)) && !is_left_alone(entry.path))
            wanted.push_back(&entry);
    }
    plan.want(view, wanted, report);
    plan.clear_the_rest(report);
    if (options.dry_run) return report;

    clear_the_way(view.host(), plan, report, {});
    if (!plan.journal.exists()) copy_players_files(view);
    write_files(view, plan, options.progress);
    if (plan.records_changed) plan.journal.save(disk, plan.records);
    plan.journal.forget_pending(disk);
    return report;
}

DeployReport SeparateFolder::revert(const Host& host, const DeployOptions& options) {
    FolderPlan plan(host, folder_, [this](std::string_view path) { return is_left_alone(path); });
    DeployReport report{.was_applied = plan.journal.exists() || !plan.journal.pending().empty()};
    plan.clear_the_rest(report);
    if (options.dry_run) return report;
    clear_the_way(host, plan, report, options.progress);
    remove_empty_folders(host.disk, folder_);
    plan.journal.remove(host.disk);
    report_what_stays(host.disk, report);
    return report;
}

void SeparateFolder::clear_the_way(const Host& host, const FolderPlan& plan, DeployReport& report,
                                   const Progress& progress) const {
    Disk& disk = host.disk;
    std::vector<std::string_view> ours;
    for (const FolderPlan::Found* file : plan.in_the_way) {
        const std::string path = join_path(folder_, file->path);
        const bool is_rewritten = file->owner == FolderPlan::Owner::rewritten;
        std::string place = join_path(
            folder_, formatted("{}/{}/{}", set_aside_name, is_rewritten ? "changed" : "found", file->path));
        if (is_rewritten) {
            // The game's scripts rewrite some files on every start, so only the latest copy is kept.
            make_folders(disk, std::string(parent_path(place)));
            disk.rename(path, place);
        } else if (file->owner == FolderPlan::Owner::not_ours) {
            place = move_to_free_name(disk, path, place);
        } else {
            ours.push_back(file->path);
            continue;
        }
        report.diagnostics.add(
            {Severity::note, path,
             formatted("this file was not as Modweave wrote it, so it was moved to {}", place)});
    }
    with_progress(host, ours.size(), progress,
                  [&](std::size_t i) { disk.remove(join_path(folder_, ours[i])); });
    remove_emptied_folders(disk, folder_, plan);
}

void SeparateFolder::write_files(const View& view, FolderPlan& plan, const Progress& progress) const {
    if (plan.writes.empty()) return;
    Disk& disk = view.disk();
    const FileTime time = time_for_this_run();
    std::vector<std::string_view> paths;
    ParentFolders folders;
    paths.reserve(plan.writes.size());
    for (const FolderPlan::Write& write : plan.writes) {
        paths.push_back(plan.records[write.record].path);
        folders.add(paths.back());
    }
    plan.journal.announce(disk, paths, time);
    for (const std::string_view folder : folders.all()) disk.make_folder(join_path(folder_, folder));

    with_progress(view.host(), plan.writes.size(), progress, [&](std::size_t i) {
        const ViewEntry& entry = *plan.writes[i].entry;
        WrittenFile& record = plan.records[plan.writes[i].record];
        const std::string target = join_path(folder_, record.path);
        record.modified = time;
        if (record.content == 0) {
            record.size = entry.winner->copy_to(disk, target, {.modified = time});
            return;
        }
        const Slices bytes = build(view, entry, History::dropped).bytes;
        disk.write(target, bytes, {.modified = time});
        record.size = bytes.size();
    });
}

void SeparateFolder::copy_players_files(const View& view) const {
    Disk& disk = view.disk();
    const std::string arriving = join_path(own_folder(folder_), "arriving");
    for (const ViewEntry& entry : view.entries()) {
        if (!rules_.is_players(entry.path) || !rules_.is_in_base(*entry.winner)) continue;
        const std::string target = path_in_any_case(disk, folder_, entry.path);
        if (disk.stat(target)) continue;
        make_folders(disk, std::string(parent_path(target)));
        disk.remove(arriving);
        // The game lists saves by their times.
        entry.winner->copy_to(disk, arriving, {.sync = true, .modified = entry.winner->info.modified});
        disk.rename(arriving, target);
    }
}

void SeparateFolder::report_what_stays(Disk& disk, DeployReport& report) const {
    disk.remove(join_path(own_folder(folder_), "arriving"));
    std::vector<std::string> names;
    for (const FolderEntry& entry : disk.list(folder_, Disk::Detail::kinds)) {
        if (entry.name != FolderJournal::own_folder_name) names.push_back(join_path(folder_, entry.name));
    }
    std::ranges::sort(names);
    if (!names.empty()) {
        report.diagnostics.add(
            {Severity::note, folder_,
             "your saves, your settings and other files that Modweave did not build are still in " +
                 join(names, ", ")});
    }
}

}  // namespace modweave
