#include "base/files.hpp"

#include "base/paths.hpp"

namespace modweave {

bool is_folder(Disk& disk, const std::string& path) {
    const auto info = disk.stat(path);
    return info && info->kind == FileInfo::folder;
}

std::string path_in_any_case(Disk& disk, const std::string& folder, std::string_view relative) {
    std::string path = folder;
    for (const std::string_view part : split(relative, '/')) {
        std::string name(part);
        if (!disk.stat(join_path(path, name))) {
            for (FolderEntry& entry : disk.list(path, Disk::Detail::kinds)) {
                if (equal_nocase(entry.name, part) && (name == part || entry.name < name))
                    name = std::move(entry.name);
            }
        }
        path = join_path(path, name);
    }
    return path;
}

std::string resolved_path(Disk& disk, const std::string& path) {
    if (path.empty()) return disk.real_path(".");
    if (disk.stat(path) || parent_path(path) == path) return disk.real_path(path);
    const std::string parent = resolved_path(disk, std::string(parent_path(path)));
    if (file_name(path) == "..") return std::string(parent_path(parent));
    const std::string joined = file_name(path) == "." ? parent : join_path(parent, file_name(path));
    return disk.stat(joined) ? disk.real_path(joined) : joined;
}

bool is_link(Disk& disk, const std::string& path) {
    const std::string place = join_path(resolved_path(disk, std::string(parent_path(path))), file_name(path));
    return !equal_nocase(disk.real_path(path), place);
}

SourcePtr read_source(Disk& disk, const std::string& path, std::string mod) {
    return make_source(path, disk.read(path), std::move(mod));
}

SourcePtr read_source_if_there(Disk& disk, const std::string& path, std::string mod) {
    return disk.stat(path) ? read_source(disk, path, std::move(mod)) : nullptr;
}

void make_folders(Disk& disk, const std::string& path) {
    if (path.empty() || disk.stat(path)) return;
    if (parent_path(path) != path) make_folders(disk, std::string(parent_path(path)));
    disk.make_folder(path);
}

std::string waiting_path(const std::string& path) {
    return path + ".modweave-new";
}

void replace_file(Disk& disk, const std::string& path, const Slices& bytes, bool sync) {
    const std::string waiting = waiting_path(path);
    disk.remove(waiting);
    try {
        disk.write(waiting, bytes, {.sync = sync});
        disk.rename(waiting, path);
    } catch (const DiskError&) {
        disk.remove(waiting);
        throw;
    }
    if (sync) disk.sync_folder(std::string(parent_path(path)));
}

void replace_file(Disk& disk, const std::string& path, std::string text) {
    make_folders(disk, std::string(parent_path(path)));
    replace_file(disk, path, Slices(Bytes(std::move(text))));
}

void write_output_file(Disk& disk, const std::string& path, const Slices& bytes) {
    const auto old = disk.stat(path);
    if (old && old->kind == FileInfo::folder)
        throw DiskError(path, "expected the name of a file, saw a folder");
    if (old && old->kind == FileInfo::other) return disk.write(path, bytes, {.to_device = true});
    make_folders(disk, std::string(parent_path(path)));
    replace_file(disk, old ? disk.real_path(path) : path, bytes, false);
}

std::string free_name(Disk& disk, const std::string& wanted, std::string_view ending) {
    std::string place = wanted;
    for (int number = 2; disk.stat(place.append(ending)); ++number)
        place = wanted + " (" + std::to_string(number) + ")";
    return place;
}

std::string move_to_free_name(Disk& disk, const std::string& from, const std::string& wanted) {
    make_folders(disk, std::string(parent_path(wanted)));
    std::string place = free_name(disk, wanted);
    disk.rename(from, place);
    return place;
}

namespace {

void remove_contents(Disk& disk, const std::string& folder) {
    for (const FolderEntry& entry : disk.list(folder, Disk::Detail::kinds)) {
        const std::string path = join_path(folder, entry.name);
        if (entry.info.kind == FileInfo::folder) remove_contents(disk, path);
        disk.remove(path);
    }
}

}  // namespace

void remove_tree(Disk& disk, const std::string& path) {
    if (is_folder(disk, path) && !is_link(disk, path)) remove_contents(disk, path);
    disk.remove(path);
}

bool remove_empty_folders(Disk& disk, const std::string& path) {
    bool is_empty = true;
    for (const FolderEntry& entry : disk.list(path, Disk::Detail::kinds)) {
        const bool is_gone =
            entry.info.kind == FileInfo::folder && remove_empty_folders(disk, join_path(path, entry.name));
        is_empty = is_empty && is_gone;
    }
    if (is_empty) disk.remove(path);
    return is_empty;
}

}  // namespace modweave
