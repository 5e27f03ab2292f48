#include "manage/authoring.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "games/xcom/mini.hpp"
#include "manage/game_ways.hpp"
#include "manage/zip_writer.hpp"
#include "mods/mod_store.hpp"
#include "mods/order_edit.hpp"
#include "view/check.hpp"

namespace modweave::manage {

namespace {

Mod mod_to_pack(Workspace& workspace, const std::string& typed) {
    Disk& disk = workspace.host().disk;
    if (workspace.mods().find(typed) == nullptr && is_folder(disk, typed))
        return {.folder = std::string(file_name(disk.real_path(typed))), .path = typed};
    const Mod& installed = workspace.mods().get(typed);
    return {.folder = installed.folder, .path = installed.path};
}

std::vector<ZipMember> members_of(Workspace& workspace, const Mod& mod, Diagnostics& diagnostics) {
    const Download folder(workspace.host(), mod.path, default_codepage, diagnostics);
    const std::string top = join_path(ways_of(workspace.kind()).mods_folder, mod.folder);
    std::vector<ZipMember> members;
    for (const DownloadedFile& file : folder.files()) {
        // It names a folder on the author's machine.
        if (file.path == xcom::origin_file) continue;
        // It is good for one version of Python only, and Python makes it again.
        if (const auto source = source_of_compiled(file.location);
            source && workspace.host().disk.stat(std::string(*source)))
            continue;
        members.push_back({join_path(top, file.path), file.location,
                           workspace.host().disk.stat(file.location).value_or(FileInfo{})});
    }
    if (members.empty()) throw Error(mod.path, "this mod has no files");
    return members;
}

}  // namespace

Outcome new_mod(Workspace& workspace, const std::string& name, const Manner& manner) {
    require_mod_name(name);
    Change change(workspace, manner);
    Disk& disk = workspace.host().disk;
    const ModList& mods = workspace.mods();
    if (const Mod* taken = mods.find(name))
        throw Error(taken->path, "there is a mod of this name already", "choose another name");
    Outcome outcome{
        {{{"start the mod", "Started the mod"}, name, "in " + join_path(mods.folders().mods, name)}}};
    if (manner.dry_run) return outcome;
    OrderEdit order(mods);
    order.set_enabled(name, true);
    store_mod(disk, mods, name, [&](const std::string& folder) {
        replace_file(disk, join_path(folder, "mod.ini"),
                     formatted("[mod]\r\nname = {}\r\nversion = 1.0\r\nauthor =\r\ndescription =\r\n"
                               "; requires = other_mod >= 1.0\r\n",
                               name));
        for (const auto& [path, text] : ways_of(workspace.kind()).first_files) {
            if (text.empty()) {
                make_folders(disk, join_path(folder, path));
            } else {
                replace_file(disk, join_path(folder, path), std::string(text));
            }
        }
    });
    order.save(disk);
    return outcome;
}

Outcome pack(Workspace& workspace, const std::string& mod, std::string out, const Manner& manner) {
    const Manner reading{.dry_run = true};
    const Change trial(workspace, reading);
    Disk& disk = workspace.host().disk;
    Mod tried = mod_to_pack(workspace, mod);
    require_mod_name(tried.folder);
    OrderEdit order(workspace.mods());
    order.set_enabled(tried.folder, true);
    workspace.try_mod(tried, order.result());
    tried = workspace.mods().get(tried.folder);

    const bool has_version = is_portable_name(tried.ini.version);
    if (out.empty() || is_folder(disk, out))
        out = join_path(out, formatted("{}{}{}.zip", tried.folder, has_version ? "-" : "",
                                       has_version ? tried.ini.version : ""));
    if (is_within(resolved_path(disk, out), resolved_path(disk, tried.path)))
        throw Error(out, "this lies inside the mod, so the next zip would hold it",
                    "name a file outside the mod's folder");
    if (!ends_with_nocase(out, ".zip")) throw Error(out, "expected a name that ends in .zip");

    Outcome outcome{{}, check(workspace.view(), &workspace.mods().get(tried.folder))};
    if (outcome.diagnostics.has_errors()) {
        outcome.diagnostics.add(
            {Severity::note, {}, formatted("{} has errors, so it was not packed", tried.folder)});
        return outcome;
    }
    const std::vector<ZipMember> members = members_of(workspace, tried, outcome.diagnostics);
    if (!manner.dry_run) write_zip(disk, out, members, manner.progress);
    outcome.steps.push_back(
        {{"pack", "Packed"}, tried.folder, formatted("into {} ({})", out, counted(members.size(), "file"))});
    return outcome;
}

}  // namespace modweave::manage
