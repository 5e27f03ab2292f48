#include "extender/reports.hpp"

#include "base/formatted.hpp"

namespace modweave::extender {

std::string load_order_report(const ModList& mods) {
    std::string text = mods.all().empty() ? formatted("no mods in {}\n", mods.folders().mods)
                                          : "load order, the winner last:\n";
    for (const Mod& mod : mods.all()) text += mod.list_line() + '\n';
    return text;
}

std::string item_class_report(const Extender& extender) {
    std::string text;
    for (const AddedClass& added : extender.added_item_classes())
        text += formatted("{}, like {}, from {}: {} created\n", added.name, added.template_name, added.who,
                          added.created);
    return text.empty() ? "no mod adds an item class\n" : text;
}

}  // namespace modweave::extender
