#include "extender/extender.hpp"

#include "base/formatted.hpp"
#include "games/bloodlines/stock_items.hpp"

namespace modweave::extender {

Extender::Extender(View& mods_view, RunningGame& running_game) : view(mods_view), game(running_game) {
    Diagnostics faults;
    classes = bloodlines::ItemClasses(view, faults);
    for (bloodlines::Outfit& outfit : bloodlines::declared_outfits(view, faults))
        wardrobe.add(std::move(outfit));
    messages.report(faults);
}

bool Extender::add_item_class(const Author& author, const std::string& name,
                              const std::string& template_name) {
    // A class that is added later can be told from a slip by its item file.
    const ViewEntry* file = view.find(bloodlines::item_file_path(template_name));
    if (!bloodlines::is_stock_item_class(template_name) && classes.find(template_name) == nullptr &&
        (file == nullptr || file->winner->mod().empty())) {
        throw Error("", formatted("neither the game nor a mod has the template {}", quote(template_name)),
                    bloodlines::template_hint(template_name, classes));
    }
    const std::string earlier = classes.find(name) != nullptr ? classes.find(name)->who : "";
    classes.add({name, template_name, author.who, nullptr, 0, author.mod, author.file});
    if (!earlier.empty())
        messages.report(author.says(
            Severity::note, formatted("{} has added {} already; this later one wins", earlier, name)));
    return game.has(Feature::item_classes);
}

std::vector<AddedClass> Extender::added_item_classes() const {
    std::vector<AddedClass> list;
    for (const bloodlines::ItemClass* added : classes.all()) {
        const std::string stock = classes.template_of(added->name);
        list.push_back({added->name, stock.empty() ? added->template_name : stock, added->who,
                        created_.contains(added->name) ? created_.at(added->name) : 0});
    }
    return list;
}

std::string Extender::template_to_create(std::string_view name) {
    const bloodlines::ItemClass* added = classes.find(name);
    if (added == nullptr) return {};
    std::string stock = classes.template_of(name);
    const std::string path = bloodlines::item_file_path(name);
    if (!stock.empty() && view.find(path) != nullptr) return stock;
    if (not_created_.emplace(name).second) {
        messages.report({Severity::error,
                         added->origin,
                         formatted("{} is not created: there is no {}", name,
                                   stock.empty() ? "template " + added->template_name : "file " + path),
                         {},
                         added->mod});
    }
    return {};
}

void Extender::add_animations(const Author& author, const bloodlines::AddedAnimations& added) {
    files.amend([this, author, added] {
        animations_.add(added, {.mod = author.mod, .origin = author.file, .who = author.who});
    });
}

std::vector<std::pair<std::string_view, bloodlines::ItemValue>> Extender::mod_info(
    std::string_view folder) const {
    const Mod* mod = view.mods().find(as_utf8(folder, view.codepage()));
    if (mod == nullptr) return {};
    return {{"folder", mod->folder},
            {"name", mod->ini.name},
            {"version", mod->ini.version},
            {"author", mod->ini.author},
            {"description", mod->ini.description},
            {"requires", mod->ini.requires_text},
            {"requires_blse", mod->ini.requires_blse},
            {"position", static_cast<int>(mod->position)},
            {"loaded", mod->is_loaded() ? 1 : 0},
            {"reason", mod->reason}};
}

void Extender::forget(std::string_view who) {
    events.forget(who);
    items.forget(who);
    files.forget(who);
    wardrobe.forget(who);
    classes.remove_if([&](const bloodlines::ItemClass& added) { return added.who == who; });
}

void Extender::level_started(const LevelStart& level) {
    level_ends();
    is_level_running_ = true;
    inventories.fall_silent();
    wardrobe.forget_what_is_worn();
    items.catch_up(events);
    events.announce("blse.level_init",
                    {level.map, level.previous_map, level.landmark, level.is_from_save ? "1" : "0"});
}

void Extender::level_ends() {
    if (std::exchange(is_level_running_, false)) events.announce("blse.level_shutdown");
}

void Extender::end_frame(bool is_simulating) {
    files.settle();
    items.catch_up(events);
    if (is_level_running_) {
        inventories.end_frame(events);
        wardrobe.end_frame();
    }
    events.announce("blse.game_frame", {is_simulating ? "1" : "0"});
}

}  // namespace modweave::extender
