#include "manage/profiles.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "base/typed_text.hpp"
#include "manage/ordering.hpp"
#include "mods/setting_lines.hpp"

namespace modweave::manage {

namespace {

constexpr std::string_view profile_ending = ".ini";

std::string profiles_folder(const Workspace& workspace) {
    return join_path(workspace.folders().config, "modweave-profiles");
}

std::string profile_file(const Workspace& workspace, std::string_view name) {
    if (!is_portable_name(name)) {
        throw Error("", formatted("{} cannot be a profile's name", quote(name)),
                    "a name cannot end with a dot, or hold any of / \\ : < > \" | ? *");
    }
    return path_in_any_case(workspace.host().disk, profiles_folder(workspace),
                            std::string(name).append(profile_ending));
}

std::vector<std::string> profile_names(const Workspace& workspace) {
    std::vector<std::string> names;
    for (const FolderEntry& entry :
         workspace.host().disk.list(profiles_folder(workspace), Disk::Detail::kinds)) {
        if (ends_with_nocase(entry.name, profile_ending) && !is_litter(entry.name))
            names.push_back(entry.name.substr(0, entry.name.size() - profile_ending.size()));
    }
    std::ranges::sort(names, less_nocase);
    return names;
}

std::string existing_profile_file(const Workspace& workspace, const std::string& name) {
    std::string path = profile_file(workspace, name);
    if (workspace.host().disk.stat(path)) return path;
    const std::vector<std::string> names = profile_names(workspace);
    Nearest nearest(name);
    for (const std::string& any : names) nearest.offer(any);
    throw Error("", formatted("there is no profile {}", quote(name)), nearest.hint());
}

Profile read_profile(Workspace& workspace, const std::string& name) {
    const SourcePtr text =
        decode_typed(read_source(workspace.host().disk, existing_profile_file(workspace, name)));
    if (trim(text->text()).empty())
        throw Error(text->name(), "this profile is an empty file", "save it again, or delete it");
    Profile profile{name};
    NocaseSet<> seen;
    for (const SettingLine& line : read_stored_lines(*text)) {
        const bool is_on = equal_nocase(line.key, "on");
        if (!is_on && !equal_nocase(line.key, "off"))
            throw Error(*text, text->offset_of(line.key),
                        formatted("expected on or off, saw {}", quote(line.key)));
        if (seen.insert(line.value).second)
            profile.mods.emplace_back(as_utf8(line.value, workspace.settings().codepage_in_use()), is_on);
    }
    return profile;
}

std::string profile_text(const ModList& mods) {
    std::string text = stored_heading("profile");
    for (const Mod& mod : mods.all())
        text += formatted("{} = {}\r\n", mod.enabled ? "on" : "off", mod.folder);
    return text;
}

void follow_profile(const Profile& profile, const ModList& mods, OrderEdit& order, Outcome& outcome) {
    std::vector<std::string> folders;
    NocaseSet<> switched_on;
    for (const auto& [folder, is_on] : profile.mods) {
        if (is_on) switched_on.insert(folder);
        if (mods.find(folder) != nullptr) {
            folders.push_back(folder);
        } else if (is_on) {
            outcome.diagnostics.add({Severity::warning,
                                     {},
                                     formatted("the profile has {}, which is not installed", quote(folder))});
        }
    }
    order.permute(folders);
    for (const Mod& mod : mods.all()) order.set_enabled(mod.folder, switched_on.contains(mod.folder));
    outcome.steps.push_back({{"switch to the profile", "Switched to the profile"}, profile.name});
}

}  // namespace

bool Profile::is_in_use(const ModList& list) const {
    std::vector<const Mod*> wanted;
    for (const auto& [folder, is_on] : mods) {
        if (is_on && list.find(folder) != nullptr) wanted.push_back(list.find(folder));
    }
    return std::ranges::is_sorted(wanted) && std::ranges::all_of(wanted, &Mod::enabled) &&
           std::ssize(wanted) == std::ranges::count_if(list.all(), &Mod::enabled);
}

std::vector<Profile> read_profiles(Workspace& workspace, Diagnostics& diagnostics) {
    std::vector<Profile> profiles;
    for (const std::string& name : profile_names(workspace)) {
        try {
            profiles.push_back(read_profile(workspace, name));
        } catch (const Error& error) {
            diagnostics.add(error.diagnostic());
        }
    }
    return profiles;
}

Outcome save_profile(Workspace& workspace, const std::string& name, const Manner& manner) {
    Change change(workspace, manner);
    Disk& disk = workspace.host().disk;
    const std::string path = profile_file(workspace, name);
    Outcome outcome{{{disk.stat(path) ? Verb{"update the profile", "Updated the profile"}
                                      : Verb{"save the profile", "Saved the profile"},
                      name}}};
    if (!manner.dry_run) replace_file(disk, path, profile_text(workspace.mods()));
    return outcome;
}

Outcome use_profile(Workspace& workspace, const std::string& name, const Manner& manner) {
    std::string unsaved;
    const auto edit = [&](const ModList& mods, OrderEdit& order, Outcome& outcome) {
        follow_profile(read_profile(workspace, name), mods, order, outcome);
        Diagnostics of_others;
        if (std::ranges::any_of(read_profiles(workspace, of_others),
                                [&](const Profile& any) { return any.is_in_use(mods); }))
            return;
        unsaved = profile_text(mods);
        outcome.steps.push_back(
            {{"keep the earlier order as the profile", "Kept the earlier order as the profile"},
             std::string(unsaved_profile_name)});
    };
    return change_order(workspace, manner, edit, [&] {
        if (!unsaved.empty())
            replace_file(workspace.host().disk, profile_file(workspace, unsaved_profile_name), unsaved);
    });
}

Outcome delete_profile(Workspace& workspace, const std::string& name, const Manner& manner) {
    Change change(workspace, manner);
    const std::string path = existing_profile_file(workspace, name);
    if (!manner.dry_run) workspace.host().disk.remove(path);
    return {{{{"delete the profile", "Deleted the profile"}, name}}};
}

}  // namespace modweave::manage
