#include "games/bloodlines/save_needs.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "games/bloodlines/item_checks.hpp"

namespace modweave::bloodlines {

namespace {

const Mod* mod_that_is_off(const View& view, const std::string& classname) {
    for (const Mod& mod : view.mods().all()) {
        if (mod.is_loaded()) continue;
        Diagnostics told_by_check;
        const auto declared = declared_item_classes(view.disk(), mod, told_by_check);
        if (std::ranges::count(declared, classname, &ItemClass::name) > 0 ||
            view.disk().stat(path_in_any_case(view.disk(), mod.path, item_file_path(classname))))
            return &mod;
    }
    return nullptr;
}

}  // namespace

std::string SaveNeed::explanation() const {
    switch (state) {
        case State::present:
            return "needs " + mod;
        case State::up_to_code:
            return formatted("needs {}, whose scripts or plugins may add it", mod);
        case State::mod_is_off:
            return formatted("needs {}, which is off", mod);
        case State::unusable:
            return formatted("needs {}, which lacks its item file or its template", mod);
        case State::unknown:
            break;
    }
    return "no installed mod adds it";
}

std::vector<SaveNeed> needs_of_save(const View& view, const SavedItems& save) {
    using State = SaveNeed::State;
    Diagnostics told_by_check;
    const ItemClasses classes = added_item_classes(view, told_by_check);
    const NocaseSet<> unseen = mods_with_unseen_code(view);
    std::vector<SaveNeed> needs;
    for (const std::string& name : save.classes) {
        const ViewEntry* file = view.find(item_file_path(name));
        if (const ItemClass* added = classes.find(name)) {
            const bool is_usable = file != nullptr && !classes.template_of(name).empty();
            needs.push_back({name, added->mod, is_usable ? State::present : State::unusable});
        } else if (file != nullptr && unseen.contains(file->winner->mod())) {
            needs.push_back({name, file->winner->mod(), State::up_to_code});
        } else if (const Mod* off = mod_that_is_off(view, name)) {
            needs.push_back({name, off->folder, State::mod_is_off});
        } else {
            needs.push_back({name});
        }
    }
    return needs;
}

}  // namespace modweave::bloodlines
