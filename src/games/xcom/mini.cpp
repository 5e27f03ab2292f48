#include "games/xcom/mini.hpp"

#include <map>

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "games/xcom/xcom.hpp"
#include "mods/mod_store.hpp"
#include "view/check.hpp"

namespace modweave::xcom {

namespace {

using Contents = std::map<std::string, std::string>;

/// The source may be a Downloads folder, so only what belongs to the mod is taken.
Contents contents_of(Workspace& workspace, const std::string& folder) {
    Disk& disk = workspace.host().disk;
    Walk walk{folder, Walk::Links::followed_inside,
              [&](std::string_view path) { return workspace.game().enters_mod_folder(path); }};
    walk_folders(disk, one_by_one, Disk::Detail::kinds, {&walk, 1});
    Contents contents;
    for (const FoundFile& file : walk.files) {
        const bool is_patch = is_mini(file.path) && !file_name(file.path).starts_with("._");
        if (is_patch || equal_nocase(file.path, "mod.ini"))
            contents[file.path] = disk.read(join_path(folder, file.path)).view();
    }
    return contents;
}

void require_patches(Disk& disk, const std::string& source, const Contents& contents) {
    if (std::ranges::any_of(contents, [](const auto& file) { return is_mini(file.first); })) return;
    std::string hint = "run this in the folder that holds them, or name it: modweave mini FOLDER";
    for (const FolderEntry& entry : disk.list(source, Disk::Detail::kinds)) {
        if (ends_with_nocase(entry.name, ".mini.txt"))
            hint =
                formatted("remove the last .txt from the name of {}; Windows may be hiding it", entry.name);
    }
    throw Error(source, "there are no .mini files in this folder", hint);
}

bool is_same_mod(Disk& disk, const Mod& old, const ModIni& next, const std::string& origin) {
    if (!old.ini.name.empty() && !next.name.empty())
        return equal_nocase(old.ini.name, next.name) && equal_nocase(old.ini.author, next.author);
    const SourcePtr old_origin = read_source_if_there(disk, join_path(old.path, origin_file));
    return old_origin && trim(old_origin->text()) == origin;
}

}  // namespace

MiniReport add_minis(Workspace& workspace, const MiniOptions& options) {
    Disk& disk = workspace.host().disk;
    if (&workspace.kind() != &kind)
        throw Error(workspace.root(), formatted("expected a folder of XCOM config files, saw a {} install",
                                                workspace.kind().name));
    if (!is_folder(disk, options.source))
        throw Error(options.source, "expected a folder of .mini files, saw no such folder");
    const std::string origin = disk.real_path(options.source);
    MiniReport report{options.name.empty() ? std::string(file_name(origin)) : options.name};
    require_mod_name(report.name);
    if (!options.deploy.dry_run) workspace.lock();
    const Contents contents = contents_of(workspace, options.source);
    require_patches(disk, options.source, contents);

    std::optional<Mod> old;
    if (const Mod* found = workspace.mods().find(report.name)) old = *found;
    workspace.try_mod(Mod{.folder = report.name, .path = options.source, .patches_only = true});
    const Mod tried = workspace.mods().get(report.name);
    const bool is_recorded = old && contents_of(workspace, old->path) == contents;
    if (old && !is_recorded && !options.replace && !is_same_mod(disk, *old, tried.ini, origin)) {
        throw Error(options.source,
                    formatted("another mod is installed under the name {}", quote(old->folder)),
                    "if this is its new version, add --replace; to have both, add --name and another name");
    }
    // Among the others, since it may build on their rows.
    report.applied.diagnostics = check(workspace.view(), &tried);
    if (!tried.is_loaded() && !report.applied.diagnostics.has_errors()) {
        report.applied.diagnostics.add(
            {Severity::error, options.source, formatted("{} would be off: {}", report.name, tried.reason)});
    }
    report.accepted = !report.applied.diagnostics.has_errors();
    if (report.accepted && options.deploy.dry_run) report.applied = workspace.apply(options.deploy);
    workspace.try_mod(std::nullopt);
    if (!report.accepted || options.deploy.dry_run) return report;

    if (!is_recorded) {
        store_mod(disk, workspace.mods(), report.name, [&](const std::string& folder) {
            for (const auto& [path, text] : contents) replace_file(disk, join_path(folder, path), text);
            replace_file(disk, join_path(folder, origin_file), origin + "\n");
        });
        workspace.refresh();
    }
    report.applied = workspace.apply(options.deploy);
    return report;
}

}  // namespace modweave::xcom
