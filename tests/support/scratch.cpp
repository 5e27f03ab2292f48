#include "support/scratch.hpp"

#include <filesystem>
#include <random>

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/paths.hpp"
#include "base/walk.hpp"

namespace modweave::test {

namespace {

Scratch::Files files_below(const std::string& folder) {
    Walk walk{folder};
    walk_folders(system_disk(), one_by_one, Disk::Detail::kinds, {&walk, 1});
    Scratch::Files files;
    for (const FoundFile& file : walk.files)
        files[file.path] = system_disk().read(join_path(folder, file.path)).view();
    return files;
}

}  // namespace

// The name has a space and, unless a test chooses, a letter outside Latin-1, as players' folders do.
Scratch::Scratch(const std::string& word)
    : root_(join_path(system_disk().real_path(std::filesystem::temp_directory_path().string()),
                      formatted("modweave {} {:08x}", word, std::random_device()()))) {
    system_disk().make_folder(root_);
}

Scratch::~Scratch() {
    remove_tree(system_disk(), root_);
}

std::string Scratch::path(const std::string& relative) const {
    return join_path(root_, relative);
}

void Scratch::write(const std::string& relative, const std::string& text) const {
    make_folders(system_disk(), std::string(parent_path(path(relative))));
    replace_file(system_disk(), path(relative), Slices(Bytes(text)), false);
}

void Scratch::write(const std::string& folder, const Files& files) const {
    for (const auto& [name, text] : files) write(join_path(folder, name), text);
}

void Scratch::copy_in(const std::string& from, const std::string& relative) const {
    write(relative, files_below(from));
}

void Scratch::remove(const std::string& relative) const {
    remove_tree(system_disk(), path(relative));
}

bool Scratch::exists(const std::string& relative) const {
    return system_disk().stat(path(relative)).has_value();
}

std::string Scratch::read(const std::string& relative) const {
    return std::string(system_disk().read(path(relative)).view());
}

Scratch::Files Scratch::files(const std::string& folder) const {
    return files_below(path(folder));
}

}  // namespace modweave::test
