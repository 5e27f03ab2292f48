#include "games/bloodlines/bloodlines.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "deploy/separate_folder.hpp"
#include "games/bloodlines/animations.hpp"
#include "games/bloodlines/checks.hpp"
#include "games/bloodlines/extender_files.hpp"
#include "games/bloodlines/game_folders.hpp"
#include "games/bloodlines/loader_state.hpp"
#include "games/bloodlines/references.hpp"
#include "games/bloodlines/roles.hpp"
#include "games/bloodlines/stats_guard.hpp"

namespace modweave::bloodlines {

namespace {

bool is_here(Disk& disk, const std::string& folder) {
    return is_folder(disk, path_in_any_case(disk, folder, stock_folder_name));
}

std::string applied_folder(Disk& disk, const std::string& root) {
    return path_in_any_case(disk, root, applied_folder_name);
}

/// What in a mod only works from inside the running game.
std::vector<std::string_view> needs_of_loader(const Layer& mod) {
    std::vector<std::string_view> needs;
    for (const auto& [path, what] : {std::pair("blse/scripts", "scripts"),
                                     {"blse/plugins", "plugins"},
                                     {"blse/items.txt", "item classes"},
                                     {"blse/outfits.txt", "outfits"}}) {
        if (std::ranges::any_of(mod.other_files, [place = path](const StoredFile* file) {
                return is_within(file->path, place);
            }))
            needs.emplace_back(what);
    }
    return needs;
}

class Bloodlines final : public Installation {
public:
    Bloodlines(Disk& disk, const std::string& root, const Settings& settings)
        : root_(root),
          folders_(disk, root, settings.game_folder),
          deployment_(applied_folder(disk, root),
                      {[this](const StoredFile& file) { return is_in_base(file); }, is_players}) {}

    Layers layers(const Host& host, Disk::Detail detail, Diagnostics& diagnostics) const override {
        return layers_of(host, folders_.in_order(), detail, diagnostics);
    }

    Layers layers_of_version(const Host& host, const std::string& folder) const override {
        if (!is_folder(host.disk, folder)) throw Error(folder, "there is no such folder");
        // A lone game folder, such as an old Unofficial_Patch, lies over the stock files like any other.
        const auto folders = is_here(host.disk, folder) ? GameFolders(host.disk, folder, {}).in_order()
                                                        : std::vector{folder, folders_.stock};
        Diagnostics faults;
        Layers layers = layers_of(host, folders, Disk::Detail::kinds, faults);
        for (const Diagnostic& fault : faults.all()) {
            if (fault.severity == Severity::error) throw Error(fault);
        }
        if (std::ranges::none_of(layers.front()->files, [](const StoredFile& file) {
                return bloodlines::is_data(file.path) || is_pack(file.path);
            })) {
            throw Error(
                folder,
                "expected a Bloodlines install, or a game folder with vdata, dlg or maps in it; saw neither");
        }
        return layers;
    }

    bool owns(Disk& disk, const std::string& real) const override {
        const auto holds = [&](const std::string& folder) {
            return is_within(real, resolved_path(disk, folder));
        };
        return real == resolved_path(disk, root_) || holds(folders_.base) || holds(folders_.stock) ||
               holds(deployment_.folder()) || holds(path_in_any_case(disk, root_, patch_folder_name)) ||
               holds(path_in_any_case(disk, root_, "Bin"));
    }

    Role role_of(std::string_view path) const override { return bloodlines::role_of(path); }
    bool enters_mod_folder(std::string_view /*path*/) const override { return true; }
    bool takes_new_files() const override { return true; }
    std::string patch_path(std::string_view target) const override { return bloodlines::patch_path(target); }
    bool is_data(std::string_view path) const override { return bloodlines::is_data(path); }
    std::optional<bool> has_file_named(const View& view, std::string_view value) const override {
        return bloodlines::has_file_named(view, value);
    }
    Guard guard_for(std::string_view path) const override {
        return equal_nocase(path, stats_path) ? guard_stats : nullptr;
    }
    void amend(View& view) const override { Animations(view).add_declared(); }
    FileCheck start_check(const View& view, Diagnostics& diagnostics) const override {
        return bloodlines::start_check(view, diagnostics);
    }

    std::vector<const ViewEntry*> other_targets(const Role& role, const StoredFile& /*patch*/,
                                                const View& view,
                                                Diagnostics& /*diagnostics*/) const override {
        if (!role.target.empty()) return {};
        return view.select([](const ViewEntry& entry) { return is_map(entry.path); });
    }

    std::string excuse_for_missing(std::string_view target, const StoredFile& /*patch*/,
                                   const View& view) const override {
        for (const StoredFile* script : script_files(view)) {
            const SourcePtr text = script->read(view.disk());
            const auto is_named_after = [&](char sign) {
                return contains_nocase(text->text(), sign + std::string(file_name(target)));
            };
            if (text->text().find("provide_file") != npos &&
                std::ranges::any_of(std::string_view(R"(/\'")"), is_named_after))
                return formatted("it applies only if {} provides the file, under the in-game loader",
                                 script->name());
        }
        return {};
    }

    Deployment& deployment() override { return deployment_; }

    void require_safe_to_apply(Disk& disk) const override {
        if (const LoaderState loader(disk, root_); !loader.blse.empty()) {
            throw Error(loader.blse,
                        "BLSE is installed; it reads the same mods, and would merge everything a second time",
                        "with BLSE there is nothing to apply; to have it combine whole-file mods, turn them "
                        "into merges with: modweave convert");
        }
        const std::string applied = resolved_path(disk, deployment_.folder());
        for (const std::string& folder :
             {folders_.base, folders_.stock, path_in_any_case(disk, root_, "Bin")}) {
            const std::string real = resolved_path(disk, folder);
            if (is_within(applied, real) || is_within(real, applied))
                throw Error(deployment_.folder(),
                            formatted("this is a link into {}, which Modweave never changes", folder),
                            "remove the link");
        }
    }

    void advise(const View& view, Diagnostics& diagnostics) const override {
        for (const auto& mod : view.mod_layers()) {
            const auto needs = needs_of_loader(*mod);
            if (needs.empty()) continue;
            diagnostics.add(
                {Severity::warning,
                 mod->location,
                 formatted("{} needs the in-game loader for its {}; only its files and patches are applied",
                           mod->mod, join(needs, ", ")),
                 {},
                 mod->mod});
        }
    }

    std::string how_to_start() const override {
        return formatted(
            "Start the game with: -game {} (in a shortcut after Vampire.exe, or in Steam's launch options)",
            applied_folder_name);
    }

private:
    bool is_in_base(const StoredFile& file) const {
        return file.layer->location == folders_.base &&
               (folders_.base != folders_.stock || !is_pack(file.path));
    }

    std::string root_;
    GameFolders folders_;
    SeparateFolder deployment_;
};

}  // namespace

const GameKind kind = {
    .name = "Bloodlines",
    .is_here = is_here,
    .mod_folders =
        [](Disk& disk, const std::string& root) {
            return ModFolders{path_in_any_case(disk, root, "Bin/loader/blse/mods"),
                              path_in_any_case(disk, root, "Bin/loader/blse/config")};
        },
    .lock_file =
        [](Disk& disk, const std::string& root) {
            return join_path(SeparateFolder::own_folder(applied_folder(disk, root)), "lock");
        },
    .open = [](Disk& disk, const std::string& root, const Settings& settings)
        -> std::unique_ptr<Installation> { return std::make_unique<Bloodlines>(disk, root, settings); },
    .applies_at_once = false,
};

}  // namespace modweave::bloodlines
