#include "games/bloodlines/extender_files.hpp"

#include <set>

namespace modweave::bloodlines {

namespace {

template <typename Test>
std::vector<const StoredFile*> mod_files_where(const View& view, Test is_wanted) {
    std::vector<const StoredFile*> files;
    for (const auto& layer : view.mod_layers()) {
        const std::size_t first = files.size();
        for (const StoredFile* file : layer->other_files) {
            if (is_wanted(file->path)) files.push_back(file);
        }
        std::ranges::stable_sort(files.begin() + first, files.end(), less_nocase, &StoredFile::path);
    }
    return files;
}

std::vector<const StoredFile*> mod_files_in(const View& view, std::string_view folder,
                                            std::string_view ending) {
    return mod_files_where(view, [&](std::string_view path) {
        return ends_with_nocase(path, ending) && equal_nocase(parent_path(path), folder);
    });
}

}  // namespace

std::vector<const StoredFile*> mod_files_at(const View& view, std::string_view path) {
    return mod_files_where(view, [&](std::string_view other) { return equal_nocase(other, path); });
}

std::vector<const StoredFile*> script_files(const View& view) {
    return mod_files_in(view, "blse/scripts", ".py");
}

std::vector<const StoredFile*> plugin_files(const View& view) {
    return mod_files_in(view, "blse/plugins", ".dll");
}

std::vector<std::string> module_folders(const std::string& root, std::span<const std::string_view> paths) {
    std::set<std::string> folders;
    for (const std::string_view path : paths) {
        if (!starts_with_nocase(path, "python/")) continue;
        const auto outer = outer_addresses(path);
        for (const std::string_view folder : std::span(outer).first(std::min<std::size_t>(outer.size(), 2)))
            folders.insert(join_path(root, folder));
    }
    return {folders.begin(), folders.end()};
}

}  // namespace modweave::bloodlines
