#pragma once

// Everyday work on files, made of the disk's few calls.

#include "base/disk.hpp"

namespace modweave {

bool is_folder(Disk& disk, const std::string& path);

/// `relative` below `folder`, each part in the case it has on the disk. Parts that do not exist stay as
/// given.
std::string path_in_any_case(Disk& disk, const std::string& folder, std::string_view relative);

/// Absolute and with links resolved, as far as the path exists.
std::string resolved_path(Disk& disk, const std::string& path);
/// The path must exist.
bool is_link(Disk& disk, const std::string& path);

SourcePtr read_source(Disk& disk, const std::string& path, std::string mod = {});
/// Null if there is no such file.
SourcePtr read_source_if_there(Disk& disk, const std::string& path, std::string mod = {});

void make_folders(Disk& disk, const std::string& path);

/// Where a file's next content waits until it is whole.
std::string waiting_path(const std::string& path);

/// Leaves the old file or the new one, whenever it is stopped. With `sync`, also after a power cut.
void replace_file(Disk& disk, const std::string& path, const Slices& bytes, bool sync = true);
void replace_file(Disk& disk, const std::string& path, std::string text);

/// For a file that a user named for a result. It may be a link, a pipe or a device.
void write_output_file(Disk& disk, const std::string& path, const Slices& bytes);

/// `wanted`, or "wanted (2)" and so on if that is taken. Each is followed by `ending`.
std::string free_name(Disk& disk, const std::string& wanted, std::string_view ending = {});
/// Moves a file or folder to the free name. Gives where it went.
std::string move_to_free_name(Disk& disk, const std::string& from, const std::string& wanted);

/// Links are removed, not followed.
void remove_tree(Disk& disk, const std::string& path);
/// Removes the folders at and below `path` that hold no file. Gives whether `path` itself is gone.
bool remove_empty_folders(Disk& disk, const std::string& path);

}  // namespace modweave
