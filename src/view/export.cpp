#include "view/export.hpp"

#include "base/files.hpp"
#include "view/history.hpp"

namespace modweave {

OutputFolder::OutputFolder(const View& view, std::string path, bool dry_run)
    : view_(view), path_(std::move(path)), dry_run_(dry_run) {
    Disk& disk = view.disk();
    const std::string& mods = view.mods().folders().mods;
    mod_folders_ = {resolved_path(disk, mods)};
    for (const FolderEntry& entry : disk.list(mods, Disk::Detail::kinds)) {
        if (entry.info.kind == FileInfo::link)
            mod_folders_.push_back(resolved_path(disk, join_path(mods, entry.name)));
    }
    require_outside(path_);
    if (!dry_run) make_folders(disk, path_);
}

void OutputFolder::require_outside(const std::string& path) const {
    const std::string real = resolved_path(view_.disk(), path);
    const bool is_in_a_mod =
        std::ranges::any_of(mod_folders_, [&](const std::string& folder) { return is_within(real, folder); });
    if (!is_in_a_mod && !view_.game().owns(view_.disk(), real)) return;
    throw Error(path,
                is_in_a_mod ? "this folder is among the mods, and Modweave does not write there"
                            : "this folder is part of the game, and Modweave does not write there",
                "choose a folder of its own; to let the game see the mods, use: modweave apply");
}

std::string OutputFolder::make_room(std::string_view relative) {
    std::string target = join_path(path_, relative);
    const std::string folder(parent_path(target));
    std::unique_lock lock(mutex_);
    if (!was_there_.contains(folder)) {
        require_outside(folder);
        was_there_[folder] = view_.disk().stat(folder.empty() ? "." : folder).has_value();
        make_folders(view_.disk(), folder);
    }
    const bool may_be_taken = was_there_.at(folder);
    lock.unlock();
    if (may_be_taken) view_.disk().remove(target);
    return target;
}

void OutputFolder::write(std::string_view relative, const Slices& bytes) {
    if (!dry_run_) view_.disk().write(make_room(relative), bytes, {});
}

void OutputFolder::copy(std::string_view relative, const StoredFile& file) {
    if (!dry_run_) file.copy_to(view_.disk(), make_room(relative), {});
}

Exported export_view(const View& view, OutputFolder& folder) {
    Exported exported{view.select(&ViewEntry::is_modded)};
    std::vector<Diagnostics> reports(exported.entries.size());
    view.host().parallel(exported.entries.size(), [&](std::size_t i) {
        const ViewEntry& entry = *exported.entries[i];
        if (is_plain_copy(view, entry)) return folder.copy(entry.path, *entry.winner);
        Built built = build(view, entry, History::dropped);
        if (!built.fallback.empty()) built.diagnostics.add(fallback_note(entry, built));
        if (entry.patches.empty() && entry.winner->mod().empty() && built.filtered.empty()) {
            exported.entries[i] = nullptr;
        } else {
            folder.write(entry.path, built.bytes);
        }
        reports[i] = std::move(built.diagnostics);
    });
    std::erase(exported.entries, nullptr);
    for (const Diagnostics& report : reports) exported.diagnostics.add(report);
    return exported;
}

}  // namespace modweave
