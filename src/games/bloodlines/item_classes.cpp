#include "games/bloodlines/item_classes.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "games/bloodlines/extender_files.hpp"
#include "games/bloodlines/stock_items.hpp"
#include "games/bloodlines/word_lists.hpp"

namespace modweave::bloodlines {

namespace {

[[noreturn]] void refuse_class(const ItemClass& added, const std::string& message, const std::string& hint) {
    if (added.source) throw Error(*added.source, added.offset, message, hint);
    throw Error("", message, hint);
}

void require_usable_names(const ItemClass& added) {
    if (!is_item_class_name(added.name)) {
        refuse_class(added, formatted("expected the name of a new item class, saw {}", quote(added.name)),
                     "it starts with item_ and has 6 to 63 characters: small letters a-z, digits and _");
    }
    if (is_stock_item_class(added.name)) {
        refuse_class(added, formatted("the game has the class {} already", added.name),
                     "the new class comes first, then its template; to change the game's item, use a merge");
    }
    const std::string& model = added.template_name;
    if (!is_item_class_name(model)) {
        refuse_class(added, formatted("expected an item class as the template, saw {}", quote(model)),
                     template_hint(model, {}));
    }
    if (is_stock_item_class(model) && !is_stock_template(model)) {
        refuse_class(added,
                     formatted("{} cannot be a template: the game creates it in a way of its own", model),
                     model == "item_w_remington_m_700" ? "for a rifle with a scope, use item_w_steyr_aug"
                                                       : "choose another class of the same kind");
    }
}

std::vector<ItemClass> read_item_list(const SourcePtr& file, Diagnostics& diagnostics) {
    const WordList list(file, diagnostics);
    std::vector<ItemClass> classes;
    for (const auto& words : list.lines) {
        const std::size_t offset = list.text->offset_of(words.front());
        if (words.size() != 2) {
            diagnostics.error(
                *list.text, words.size() < 2 ? offset : list.text->offset_of(words[2]),
                formatted("expected a new class and its template, saw {}", counted(words.size(), "word")),
                "for example: item_w_my_sword item_w_katana");
            continue;
        }
        try {
            ItemClass added{std::string(words[0]), lower(words[1]), "mod " + file->mod(), list.text, offset,
                            file->mod(),           file->name()};
            require_usable_names(added);
            classes.push_back(std::move(added));
        } catch (const Error& error) {
            diagnostics.add(error.diagnostic());
        }
    }
    return classes;
}

}  // namespace

bool is_item_class_name(std::string_view name) {
    return name.starts_with("item_") && name.size() >= 6 && name.size() <= 63 && is_plain_name(name);
}

std::string item_file_path(std::string_view classname) {
    return formatted("vdata/items/{}.txt", classname);
}

std::vector<ItemClass> declared_item_classes(Disk& disk, const Mod& mod, Diagnostics& diagnostics) {
    const SourcePtr file =
        read_source_if_there(disk, path_in_any_case(disk, mod.path, item_list_path), mod.folder);
    return file ? read_item_list(file, diagnostics) : std::vector<ItemClass>();
}

ItemClasses::ItemClasses(const View& view, Diagnostics& diagnostics) {
    for (const StoredFile* list : mod_files_at(view, item_list_path)) {
        for (const ItemClass& added : read_item_list(list->read(view.disk()), diagnostics)) {
            const std::string earlier = find(added.name) != nullptr ? find(added.name)->who : "";
            try {
                add(added);
            } catch (const Error& error) {
                diagnostics.add(error.diagnostic());
                continue;
            }
            if (earlier.empty()) continue;
            diagnostics.warning(*added.source, added.offset,
                                formatted("{} adds {} too; this later line wins", earlier, added.name));
        }
    }
}

void ItemClasses::add(ItemClass added) {
    added.template_name = lower(added.template_name);
    require_usable_names(added);
    const ItemClass* link = &added;
    for (std::size_t steps = 0; link != nullptr && steps <= by_name_.size(); ++steps) {
        if (link->template_name == added.name) {
            refuse_class(added, formatted("{} would be its own template", added.name),
                         "a chain of templates has to end at one of the game's classes");
        }
        link = find(link->template_name);
    }
    by_name_[added.name].push_back(std::move(added));
}

void ItemClasses::remove_if(const std::function<bool(const ItemClass&)>& is_removed) {
    for (auto& [name, registrations] : by_name_) {
        // The test may ask this object, so it must not see it half changed.
        std::vector<ItemClass> kept;
        std::ranges::remove_copy_if(registrations, std::back_inserter(kept), is_removed);
        registrations = std::move(kept);
    }
    std::erase_if(by_name_, [](const auto& entry) { return entry.second.empty(); });
}

const ItemClass* ItemClasses::find(std::string_view name) const {
    const auto found = by_name_.find(lower(name));
    return found == by_name_.end() || found->second.empty() ? nullptr : &found->second.back();
}

bool ItemClasses::is_declared(std::string_view name) const {
    return find(name) != nullptr && by_name_.at(lower(name)).front().source != nullptr;
}

std::string ItemClasses::template_of(std::string_view name) const {
    const ItemClass* link = find(name);
    // A removal can close a circle.
    for (std::size_t steps = 0; link != nullptr && steps < by_name_.size(); ++steps) {
        if (is_stock_item_class(link->template_name)) return link->template_name;
        link = find(link->template_name);
    }
    return {};
}

std::vector<const ItemClass*> ItemClasses::all() const {
    std::vector<const ItemClass*> classes;
    classes.reserve(by_name_.size());
    for (const auto& [name, registrations] : by_name_) classes.push_back(&registrations.back());
    return classes;
}

std::string template_hint(std::string_view typed, const ItemClasses& added) {
    Nearest nearest(typed);
    for (const std::string_view name : stock_item_classes()) {
        if (is_stock_template(name)) nearest.offer(name);
    }
    for (const ItemClass* other : added.all()) {
        if (!added.template_of(other->name).empty()) nearest.offer(other->name);
    }
    return nearest.hint();
}

}  // namespace modweave::bloodlines
