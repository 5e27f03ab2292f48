#include "games/xcom/xcom.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "deploy/in_place.hpp"
#include "view/conflicts.hpp"

namespace modweave::xcom {

namespace {

constexpr std::string_view mini_ending = ".mini";
constexpr std::string_view generated_prefix = "XCom";
constexpr std::string_view default_prefix = "Default";

bool is_unreal_text(std::string_view path) {
    const std::string_view name = file_name(path);
    return format_of(name).name == "ini" && !equal_nocase(name, "mod.ini") &&
           !equal_nocase(name, "desktop.ini");
}

std::vector<FoundFile> config_files(const Host& host, const std::string& folder) {
    Walk walk{folder, Walk::Links::followed, is_language_folder};
    walk_folders(host.disk, host.parallel, Disk::Detail::kinds, {&walk, 1});
    std::erase_if(walk.files, [](const FoundFile& file) {
        return !is_unreal_text(file.path) || !is_game_path(file.path);
    });
    return std::move(walk.files);
}

bool is_here(Disk& disk, const std::string& folder) {
    if (disk.stat(join_path(folder, formatted("{}/journal", KeptFiles::own_folder_name)))) return true;
    return std::ranges::any_of(config_files({disk}, folder), is_games_file, &FoundFile::path);
}

/// Where the game is known to ignore or overwrite a file; empty if it is not.
std::string caution_for(std::string_view path, std::string_view real_folder) {
    const bool is_feral_install =
        contains_nocase(real_folder, "xcomgame/") && real_folder.find("XComGame") == std::string_view::npos;
    if (!ends_with_nocase(path, ".ini")) {
        return is_feral_install ? "the Linux game prefers its own copies of some localisation files, in "
                                  "binaries/share/feraloverrides"
                                : "";
    }
    if (!starts_with_nocase(path, default_prefix)) return {};
    if (is_feral_install)
        return "on Linux the game's own XCom*.ini, in its WritableFiles folder, wins over this file; patch "
               "that folder too";
    if (!equal_nocase(path, "DefaultGameCore.ini")) return {};
    return "the stock Windows game ignores this file until its program has been patched to read it, as Long "
           "War does";
}

void note_hidden_values(const View& view, const ViewEntry& entry, Diagnostics& diagnostics) {
    for (const Conflict& conflict : conflicts_of(view, entry).conflicts) {
        if (view.mods().find(conflict.mods.back()) != nullptr) continue;
        diagnostics.add({Severity::note, std::string(entry.path),
                         formatted("{} hides the value that {} gives to {}", conflict.mods.back(),
                                   conflict.mods[conflict.mods.size() - 2], conflict.address),
                         "to let the mods win over your edits, revert and then apply"});
    }
}

class Xcom final : public Installation {
public:
    Xcom(Disk& disk, const std::string& root, const Settings& settings)
        : kept_(disk, root, settings.codepage_in_use()), deployment_(kept_) {}

    /// The kept originals stand in for the files that Modweave has changed.
    Layers layers(const Host& host, Disk::Detail /*detail*/, Diagnostics& /*diagnostics*/) const override {
        return originals(host, kept_);
    }

    Layers layers_of_version(const Host& host, const std::string& folder) const override {
        if (!is_here(host.disk, folder))
            throw Error(folder, "expected a folder of XCOM config files, saw none in it");
        return originals(host, KeptFiles(host.disk, folder, kept_.codepage()));
    }

    bool owns(Disk& disk, const std::string& real) const override {
        const std::string root = resolved_path(disk, kept_.folder());
        return real == root || is_within(real, join_path(root, KeptFiles::own_folder_name)) ||
               (parent_path(real) == root && is_language_folder(file_name(real)));
    }

    Role role_of(std::string_view path) const override {
        if (!is_mini(path)) return {is_unreal_text(path) ? Role::Kind::whole_file : Role::Kind::none};
        path.remove_suffix(mini_ending.size());
        return {Role::Kind::patch, is_unreal_text(path) ? std::string(path) : formatted("{}.ini", path)};
    }
    bool enters_mod_folder(std::string_view path) const override { return is_language_folder(path); }
    bool takes_new_files() const override { return false; }
    bool is_data(std::string_view path) const override { return is_unreal_text(path); }

    std::string patch_path(std::string_view target) const override {
        if (ends_with_nocase(target, ".ini")) target.remove_suffix(extension(target).size());
        return std::string(target).append(mini_ending);
    }

    std::vector<const ViewEntry*> other_targets(const Role& role, const StoredFile& patch, const View& view,
                                                Diagnostics& diagnostics) const override {
        const std::string_view name = file_name(role.target);
        for (const std::string& path : {std::string(name), join_path(extension(name).substr(1), name)}) {
            if (const ViewEntry* entry = view.find(path)) return {entry};
        }
        if (!starts_with_nocase(name, generated_prefix)) return {};
        const ViewEntry* entry =
            view.find(std::string(default_prefix).append(name.substr(generated_prefix.size())));
        if (entry == nullptr) return {};
        diagnostics.add({Severity::note,
                         patch.name(),
                         formatted("there is no {} here, so this patches {}", name, entry->path),
                         {},
                         patch.mod()});
        return {entry};
    }

    /// Settings and localisation lie in two folders, and one mod may have patches for both.
    std::string excuse_for_missing(std::string_view target, const StoredFile& patch,
                                   const View& view) const override {
        const bool is_setting = ends_with_nocase(target, ".ini");
        const auto is_alike = [&](std::string_view path) {
            return ends_with_nocase(path, ".ini") == is_setting;
        };
        const auto is_for_here = [&](const StoredFile& file) {
            return is_mini(file.path) && !is_alike(role_of(file.path).target);
        };
        if (std::ranges::any_of(view.entries(), is_alike, &ViewEntry::path) ||
            std::ranges::none_of(patch.layer->files, is_for_here))
            return {};
        return formatted("it belongs in the game's {} folder; install the mod there too",
                         is_setting ? "Config" : "Localization");
    }

    std::span<const FileVersion> hand_edits(std::string_view path) const override {
        const KeptFile* file = kept_.find(path);
        return file != nullptr ? file->hand_edits : std::span<const FileVersion>();
    }

    Deployment& deployment() override { return deployment_; }

    void advise(const View& view, Diagnostics& diagnostics) const override {
        const std::string real_folder = resolved_path(view.disk(), kept_.folder()) + "/";
        for (const ViewEntry* entry : view.select(&ViewEntry::is_modded)) {
            std::string caution = caution_for(entry->path, real_folder);
            if (!caution.empty())
                diagnostics.add({Severity::note, join_path(kept_.folder(), entry->path), std::move(caution)});
            if (!hand_edits(entry->path).empty()) note_hidden_values(view, *entry, diagnostics);
        }
    }

    std::string how_to_start() const override {
        return "Start the game as always. If it downloads its own settings over these, 'modweave status' "
               "shows that.";
    }

private:
    static Layers originals(const Host& host, const KeptFiles& kept) {
        Layers layers;
        Walk others{kept.folder()};
        for (FoundFile& file : config_files(host, kept.folder())) {
            if (const KeptFile* changed = kept.find(file.path)) {
                layers.push_back(memory_layer(kept.folder(), file.path, changed->original));
            } else {
                others.files.push_back(std::move(file));
            }
        }
        layers.push_back(folder_layer(std::move(others)));
        return layers;
    }

    KeptFiles kept_;
    InPlace deployment_;
};

}  // namespace

bool is_mini(std::string_view path) {
    return ends_with_nocase(path, mini_ending);
}

bool is_language_folder(std::string_view path) {
    return path.size() == 3 && is_unreal_text(formatted("any.{}", path)) && !equal_nocase(path, "ini");
}

bool is_games_file(std::string_view path) {
    return is_unreal_text(path) &&
           (!ends_with_nocase(path, ".ini") || starts_with_nocase(path, generated_prefix) ||
            starts_with_nocase(path, default_prefix));
}

const GameKind kind = {
    .name = "XCOM",
    .is_here = is_here,
    .mod_folders =
        [](Disk& /*disk*/, const std::string& root) {
            const std::string own = join_path(root, KeptFiles::own_folder_name);
            return ModFolders{join_path(own, "mods"), own};
        },
    .lock_file =
        [](Disk& /*disk*/, const std::string& root) {
            return join_path(join_path(root, KeptFiles::own_folder_name), "lock");
        },
    .open = [](Disk& disk, const std::string& root, const Settings& settings)
        -> std::unique_ptr<Installation> { return std::make_unique<Xcom>(disk, root, settings); },
    .applies_at_once = true,
};

}  // namespace modweave::xcom
