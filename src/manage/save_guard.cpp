#include "manage/save_guard.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "games/bloodlines/item_classes.hpp"
#include "games/bloodlines/save_needs.hpp"

namespace modweave::manage {

namespace {

using bloodlines::SavedItems;
/// Each class, with who adds it.
using Classes = std::map<std::string, std::string>;

Classes working_classes(Disk& disk, const ModList& mods) {
    Diagnostics left_to_check;
    // A view would give these too, but has to walk every mod for it.
    bloodlines::ItemClasses declared;
    for (const Mod& mod : mods.all()) {
        if (!mod.is_loaded()) continue;
        for (bloodlines::ItemClass& added : bloodlines::declared_item_classes(disk, mod, left_to_check)) {
            try {
                declared.add(std::move(added));
            } catch (const Error& error) {
                left_to_check.add(error.diagnostic());
            }
        }
    }
    Classes working;
    for (const bloodlines::ItemClass* added : declared.all()) {
        if (!declared.template_of(added->name).empty()) working[added->name] = added->who;
    }
    return working;
}

bool has_files_in(Disk& disk, const Mod& mod, std::string_view folder) {
    return !disk.list(path_in_any_case(disk, mod.path, folder), Disk::Detail::kinds).empty();
}

/// Code can add classes that no list declares.
bool has_code(Disk& disk, const Mod& mod) {
    return has_files_in(disk, mod, "blse/scripts") || has_files_in(disk, mod, "blse/plugins");
}

bool loads_in(const ModList& mods, const Mod& mod) {
    const Mod* there = mods.find(mod.folder);
    return there != nullptr && there->is_loaded();
}

std::vector<SavedItems> read_saves(const Host& host, std::span<const std::string> paths) {
    std::vector<SavedItems> saves(paths.size());
    host.parallel(paths.size(),
                  [&](std::size_t i) { saves[i] = bloodlines::mod_items_in_save(host.disk, paths[i]); });
    return saves;
}

void ask_about_saves(std::string text, std::vector<std::string> risks, const Manner& manner,
                     Diagnostics& diagnostics) {
    if (risks.empty()) return;
    const Question question{Question::Kind::saves_at_risk, std::move(text), std::move(risks)};
    manner.require_answer(question);
    for (const std::string& risk : question.details) diagnostics.add({Severity::warning, {}, risk});
}

void note_missed_maps(Disk& disk, const ModList& before, const ModList& after, Diagnostics& diagnostics) {
    for (const Mod& mod : after.all()) {
        const bool is_the_same = loads_in(before, mod) && before.get(mod.folder).path == mod.path;
        if (!mod.is_loaded() || is_the_same || !has_files_in(disk, mod, "blse/maps")) continue;
        diagnostics.add(
            {Severity::note,
             {},
             formatted("the map patches of {} will miss the maps that a saved game has already visited",
                       mod.folder),
             "they take effect in a new game, and in maps that you have not entered yet",
             mod.folder});
    }
}

}  // namespace

void guard_saves(const Workspace& workspace, const ModList& before, const ModList& after,
                 const Manner& manner, Diagnostics& diagnostics) {
    Disk& disk = workspace.host().disk;
    const std::vector<std::string> paths = bloodlines::find_saves(disk, workspace.root());
    if (paths.empty()) return;
    note_missed_maps(disk, before, after, diagnostics);

    const Classes staying = working_classes(disk, after);
    Classes lost = working_classes(disk, before);
    std::erase_if(lost, [&](const auto& added) { return staying.contains(added.first); });
    const auto coded = std::ranges::find_if(before.all(), [&](const Mod& mod) {
        return mod.is_loaded() && !loads_in(after, mod) && has_code(disk, mod);
    });
    if (lost.empty() && coded == before.all().end()) return;

    std::vector<std::string> risks;
    for (const SavedItems& save : read_saves(workspace.host(), paths)) {
        for (const std::string& name : save.classes) {
            if (lost.contains(name)) {
                risks.push_back(formatted("{} holds {}, from {}", save.path, name, lost.at(name)));
            } else if (!staying.contains(name) && coded != before.all().end()) {
                risks.push_back(
                    formatted("{} holds {}, which the code of {} may add", save.path, name, coded->folder));
            }
        }
        if (!save.is_understood() && !lost.empty()) {
            risks.push_back(formatted("{} could not be read in full, and may hold {}, from {}", save.path,
                                      lost.begin()->first, lost.begin()->second));
        }
    }
    ask_about_saves("this takes away items that saves need, and the game crashes on loading such a save",
                    std::move(risks), manner, diagnostics);
}

void guard_saves_at_start(Workspace& workspace, std::span<const std::string> saves, bool has_loader,
                          const Manner& manner, Diagnostics& diagnostics) {
    if (saves.empty()) return;
    const bool lacks_any = std::ranges::any_of(workspace.mods().all(), [&](const Mod& mod) {
        Diagnostics left_to_check;
        return (!has_loader || !mod.is_loaded()) &&
               !bloodlines::declared_item_classes(workspace.host().disk, mod, left_to_check).empty();
    });
    std::vector<std::string> risks;
    for (const SavedItems& save : read_saves(workspace.host(), saves)) {
        if (!save.is_understood() && lacks_any) {
            diagnostics.add(
                {Severity::warning, save.path,
                 "this save could not be read in full, and may hold an item that the game will lack"});
        }
        if (save.classes.empty()) continue;
        for (const bloodlines::SaveNeed& need : bloodlines::needs_of_save(workspace.view(), save)) {
            const std::string holds = formatted("{} holds {}", save.path, need.classname);
            if (need.is_missing()) {
                risks.push_back(formatted("{}: {}", holds, need.explanation()));
            } else if (!has_loader) {
                risks.push_back(formatted("{}, from {}, which needs the in-game loader", holds, need.mod));
            }
        }
    }
    ask_about_saves("saves need items that the game will lack, and it crashes on loading such a save",
                    std::move(risks), manner, diagnostics);
}

}  // namespace modweave::manage
