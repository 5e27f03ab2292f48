// The commands about Bloodlines' items.

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "cli/item/bloodlines_only.hpp"
#include "cli/item/run_scripts.hpp"
#include "games/bloodlines/item_checks.hpp"
#include "games/bloodlines/item_data.hpp"
#include "games/bloodlines/loader_state.hpp"
#include "games/bloodlines/save_needs.hpp"

namespace modweave::cli {

namespace {

using bloodlines::as_text;
using bloodlines::ItemData;
using bloodlines::ItemField;

Json item_json(Json object, const ItemData& data) {
    for (const auto& info : bloodlines::item_info_fields)
        object.set(info.name, std::visit([](const auto& value) { return Json(value); }, data[info.field]));
    return object;
}

/// Reads items as the game will hold them.
struct ItemReader {
    explicit ItemReader(Context& context) : trial(run_scripts(context)), view(context.view()) {}

    std::optional<ItemData> read(const std::string& classname, Diagnostics& diagnostics) const {
        return bloodlines::item_from_file(view, classname, diagnostics);
    }

    std::unique_ptr<extender::Trial> trial;
    const View& view;
};

ExitStatus show_item(Context& context, const ItemReader& items) {
    const std::string classname = lower(context.arguments().text("CLASS"));
    Diagnostics diagnostics;
    const auto data = items.read(classname, diagnostics);
    context.report(diagnostics);
    if (!data && !diagnostics.all().empty()) return could_not_run;
    if (!data) {
        const std::vector<std::string> known = bloodlines::item_files(items.view);
        Nearest nearest(classname);
        for (const std::string& name : known) nearest.offer(name);
        throw Error("", formatted("neither the game nor a mod has a file for the item {}", quote(classname)),
                    nearest.hint());
    }
    if (context.wants_json()) context.print(item_json(Json::object({}), *data));
    for (const auto& info : data->has_magazine ? bloodlines::item_fields : bloodlines::item_info_fields)
        context.line(trim(formatted("{:<17} {}", info.name, as_text((*data)[info.field]))));
    Diagnostics told_by_check;
    const bloodlines::ItemClasses classes = bloodlines::added_item_classes(items.view, told_by_check);
    if (const bloodlines::ItemClass* added = classes.find(classname))
        context.line(formatted("{:<17} {}, added by {}", "template", added->template_name, added->mod));
    return context.finish();
}

ExitStatus list_items(Context& context, const ItemReader& items) {
    const std::vector<std::string> classnames = bloodlines::item_files(items.view);
    std::vector<std::optional<ItemData>> found(classnames.size());
    std::vector<Diagnostics> reports(classnames.size());
    items.view.host().parallel(found.size(),
                               [&](std::size_t i) { found[i] = items.read(classnames[i], reports[i]); });
    std::vector<Json> objects;
    context.line(formatted("{:<36} {:<22} {:>6}  {}", "class", "type", "price", "name"));
    for (std::size_t i = 0; i < found.size(); ++i) {
        context.report(reports[i]);
        if (!found[i]) continue;
        const ItemData& data = *found[i];
        if (context.wants_json())
            objects.push_back(item_json(Json::object({{"class", classnames[i]}}), data));
        context.line(formatted("{:<36} {:<22} {:>6}  {}", classnames[i], as_text(data[ItemField::type]),
                               as_text(data[ItemField::price]), as_text(data[ItemField::name])));
    }
    if (context.wants_json()) context.print(Json::array(objects));
    return context.finish();
}

ExitStatus items(Context& context) {
    require_bloodlines(context.workspace());
    const ItemReader reader(context);
    return context.arguments().has("CLASS") ? show_item(context, reader) : list_items(context, reader);
}

/// Without -C, the install that the save lies in; empty if it lies in none.
std::string game_around(Context& context, const std::string& save) {
    const std::string root(parent_path(parent_path(parent_path(context.disk().real_path(save)))));
    const bool is_meant =
        !context.arguments().has("-C") && !root.empty() && bloodlines::kind.is_here(context.disk(), root);
    return is_meant ? root : "";
}

ExitStatus check_save(Context& context) {
    using bloodlines::SaveNeed;
    const auto save = bloodlines::mod_items_in_save(context.disk(), context.path("FILE"));
    Workspace& workspace = context.workspace(game_around(context, save.path));
    require_bloodlines(workspace);
    const auto trial = run_scripts(context);
    const std::vector<SaveNeed> needs = bloodlines::needs_of_save(workspace.view(), save);
    const auto missing = static_cast<std::size_t>(std::ranges::count_if(needs, &SaveNeed::is_missing));
    for (const SaveNeed& need : needs) context.line(formatted("{}: {}", need.classname, need.explanation()));

    Diagnostics verdict;
    if (!save.is_understood())
        verdict.add({Severity::error, save.path,
                     formatted("this file is not fully understood, so it may need {}: {}",
                               needs.empty() ? "mods" : "more mods", save.doubt)});
    if (missing > 0)
        verdict.add({Severity::error, save.path,
                     "the game will crash on loading this save, since it cannot create all its items",
                     "install the mods that it needs, or switch them on again"});
    if (const bloodlines::LoaderState loader(context.disk(), workspace.root());
        !needs.empty() && !loader.is_active() && loader.blse.empty())
        verdict.add({Severity::warning, save.path,
                     "mods' items exist only with the in-game loader or BLSE, and neither is at work here",
                     "see: modweave loader status"});
    context.report(verdict);
    if (needs.empty() && save.is_understood()) context.line("This save holds no item that a mod adds.");
    if (context.wants_json()) {
        context.print_with_messages(Json::object({{"file", save.path},
                                                  {"understood", save.is_understood()},
                                                  {"items", Json::array(needs, [](const SaveNeed& need) {
                                                       return Json::object({{"class", need.classname},
                                                                            {"mod", need.mod},
                                                                            {"missing", need.is_missing()}});
                                                   })}}));
    }
    context.finish();
    if (missing > 0) return partly_done;
    return save.is_understood() ? done : could_not_run;
}

}  // namespace

std::vector<Command> item_commands() {
    return {
        {"items",
         "Show item data as the game will read it",
         "modweave items item_w_katana",
         {{"CLASS", Kind::optional, "Only this item, with all its fields"}, run_scripts_option},
         items},
        {"check-save",
         "Tell which mods a save needs for its items",
         "modweave check-save Unofficial_Patch/save/Vampire-000.sav",
         {{"FILE", Kind::required, "A .sav file"}, run_scripts_option},
         check_save},
    };
}

}  // namespace modweave::cli
