#include "games/bloodlines/item_checks.hpp"

#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "games/bloodlines/extender_files.hpp"
#include "games/bloodlines/item_data.hpp"
#include "games/bloodlines/roles.hpp"
#include "games/bloodlines/stock_items.hpp"
#include "view/history.hpp"

namespace modweave::bloodlines {

namespace {

const ItemClasses* classes_left_by_scripts(const View& view) {
    const auto* left = std::any_cast<const ItemClasses*>(&view.amendments().declared);
    return left != nullptr ? *left : nullptr;
}

bool may_be_added_by_code(const View& view, const NocaseSet<>& unseen, std::string_view classname) {
    const ViewEntry* file = view.find(item_file_path(classname));
    return file != nullptr && unseen.contains(file->winner->mod());
}

/// Without what tells twins apart.
std::string without_labels(std::string_view address) {
    std::vector<std::string_view> names = split(address, '/');
    for (std::string_view& name : names) name = name.substr(0, name.find_first_of("[#"));
    return join(names, "/");
}

Diagnostic about(const ItemClass& added, Severity severity, std::string message, std::string hint) {
    if (added.source)
        return Diagnostic::at(severity, *added.source, added.offset, std::move(message), std::move(hint));
    return {severity, added.origin, std::move(message), std::move(hint), added.mod};
}

}  // namespace

NocaseSet<> mods_with_unseen_code(const View& view) {
    NocaseSet<> mods;
    for (const StoredFile* file : plugin_files(view)) mods.insert(file->mod());
    if (classes_left_by_scripts(view) != nullptr) return mods;
    for (const StoredFile* file : script_files(view)) mods.insert(file->mod());
    return mods;
}

ItemClasses added_item_classes(const View& view, Diagnostics& diagnostics) {
    const ItemClasses* left = classes_left_by_scripts(view);
    return left != nullptr ? *left : ItemClasses(view, diagnostics);
}

void check_item_classes(const View& view, const ItemClasses& classes, Diagnostics& diagnostics) {
    const NocaseSet<> unseen = mods_with_unseen_code(view);
    for (const ItemClass* added : classes.all()) {
        const std::string& model = added->template_name;
        const std::string stock = classes.template_of(added->name);
        if (stock.empty() && !may_be_added_by_code(view, unseen, model)) {
            const bool exists = classes.find(model) != nullptr;
            diagnostics.add(
                about(*added, Severity::error,
                      exists ? formatted("the template {} does not lead to a class of the game's", model)
                             : formatted("neither the game nor a mod has the template {}", model),
                      exists ? "" : template_hint(model, classes)));
        }
        if (view.find(item_file_path(added->name)) != nullptr) continue;
        diagnostics.add(
            about(*added, unseen.contains(added->mod) ? Severity::warning : Severity::error,
                  formatted("the class {} has no item file, so the game cannot create it", added->name),
                  formatted("copy {} to {} in the mod, and change it",
                            item_file_path(stock.empty() ? model : stock), item_file_path(added->name))));
    }
}

ItemChecks::ItemChecks(const View& view, Diagnostics& diagnostics)
    : view_(view),
      classes_(added_item_classes(view, diagnostics)),
      mods_with_unseen_code_(mods_with_unseen_code(view)) {
    check_item_classes(view, classes_, diagnostics);
}

void ItemChecks::check_file(const ViewEntry& entry, const Built& built, Diagnostics& diagnostics) const {
    const std::string name = item_class_of(entry.path);
    if (name.empty() || entry.winner->mod().empty()) return;
    if (!read_item_data(make_source("", built.bytes.joined())))
        return diagnostics.add(unreadable_item(entry));
    if (entry.game_file() != nullptr || is_stock_item_class(name) || classes_.find(name) != nullptr ||
        mods_with_unseen_code_.contains(entry.winner->mod()))
        return;
    diagnostics.add({Severity::advice, entry.winner->name(),
                     formatted("there is no class {}, so the game cannot create this item", name),
                     formatted("add a line to {}, such as: {} item_w_katana", item_list_path, name),
                     entry.winner->mod()});
}

const std::set<std::string>& ItemChecks::stock_addresses() {
    std::call_once(stock_is_read_, [this] {
        for (const ViewEntry& entry : view_.entries()) {
            if (!is_item_file(entry.path)) continue;
            for (const Edit& value : read_values(view_, entry, entry.game_file()))
                stock_addresses_.insert(without_labels(value.address));
        }
    });
    return stock_addresses_;
}

void ItemChecks::check_added_keys(std::span<const Edit> changes, Diagnostics& diagnostics) {
    const auto without_number = [](std::string_view name) {
        return name.substr(0, name.find_last_not_of("0123456789") + 1);
    };
    for (const Edit& change : changes) {
        const std::string address = without_labels(change.address);
        if (change.before || change.missed || change.after == whole_block ||
            stock_addresses().contains(address))
            continue;
        const std::string block = formatted("{}/", parent_path(address));
        const std::string_view key = file_name(address);
        Nearest nearest(without_number(key));
        for (auto known = stock_addresses_.lower_bound(block);
             known != stock_addresses_.end() && known->starts_with(block); ++known) {
            if (known->find('/', block.size()) == npos) nearest.offer(without_number(file_name(*known)));
        }
        if (!nearest.is_close() || nearest.names().front() == without_number(key)) continue;
        diagnostics.warning(*change.source, change.offset,
                            formatted("none of the game's items has the key {}", quote(key)), nearest.hint());
    }
}

bool ItemChecks::check_stock(const Edit& change, Diagnostics& diagnostics) const {
    const std::string_view address = change.address;
    const std::size_t last = address.rfind('/');
    const bool is_name =
        last != npos && (address.substr(last) == "/name" || address.substr(last) == "/internalname");
    if (!is_name || !change.after || !file_name(address.substr(0, last)).starts_with("vendoritem"))
        return false;
    const std::string name = lower(trim(*change.after));
    // What is wrong with an added class is said where it is added.
    if (is_stock_item_class(name) || classes_.find(name) != nullptr ||
        may_be_added_by_code(view_, mods_with_unseen_code_, name))
        return true;
    Nearest nearest(name);
    for (const std::string_view known : stock_item_classes()) nearest.offer(known);
    for (const ItemClass* known : classes_.all()) nearest.offer(known->name);
    const ViewEntry* file = view_.find(item_file_path(name));
    const bool has_file = file != nullptr;
    // A patch to the game may have given it classes that version 1.2 lacks.
    const Severity severity = has_file && file->game_file() != nullptr ? Severity::warning : Severity::error;
    diagnostics.add(Diagnostic::at(
        severity, *change.source, change.offset,
        formatted("this merchant sells {}, but there is no such item class", quote(*change.after)),
        has_file || !nearest.is_close() ? formatted("a new item needs a line in {}", item_list_path)
                                        : nearest.hint()));
    return true;
}

}  // namespace modweave::bloodlines
