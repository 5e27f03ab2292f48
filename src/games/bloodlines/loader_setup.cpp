#include "games/bloodlines/loader_setup.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/paths.hpp"

namespace modweave::bloodlines {

std::string shipped_loader(Disk& disk, const std::string& program_folder) {
    for (const std::string& folder :
         {program_folder, join_path(parent_path(program_folder), "share/modweave")}) {
        if (std::string path = join_path(folder, loader_file_name); disk.stat(path)) return path;
    }
    throw Error(program_folder, formatted("expected {} beside the program, saw none", loader_file_name),
                "it is in the download for Windows; name it with --from FILE");
}

std::optional<Diagnostic> obstacle_to_loader(const LoaderState& state) {
    if (!state.blse.empty()) {
        return Diagnostic{Severity::error, state.blse,
                          "BLSE is installed and loads the same mods, so Modweave's loader stands aside",
                          "keep BLSE, or remove this file"};
    }
    if (state.has_plugin_loader) return std::nullopt;
    return Diagnostic{Severity::error, std::string(parent_path(state.path)),
                      "this game has no plugin loader, so nothing would start Modweave's",
                      "install the Unofficial Patch, which brings one; or do without, using: modweave apply"};
}

void install_loader(Disk& disk, const LoaderState& state, const std::string& file, bool dry_run) {
    if (const auto obstacle = obstacle_to_loader(state)) throw Error(*obstacle);
    const Bytes loader = disk.read(file);
    if (!loader.view().starts_with("MZ") || loader.view().find("loaded_vampire") == npos)
        throw Error(file, formatted("expected {}, saw another kind of file", loader_file_name));
    if (dry_run) return;
    make_folders(disk, std::string(parent_path(state.path)));
    replace_file(disk, state.path, Slices(loader));
}

void remove_loader(Disk& disk, const std::string& root, bool dry_run) {
    const LoaderState state(disk, root);
    if (dry_run) return;
    disk.remove(state.path);
    remove_tree(disk, path_in_any_case(disk, root, "Bin/loader/blse/cache"));
}

}  // namespace modweave::bloodlines
