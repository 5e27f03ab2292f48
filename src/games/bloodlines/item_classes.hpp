#pragma once

// The item classes that mods add. Each behaves like a template, and reads its own item file.

#include <map>

#include "view/view.hpp"

namespace modweave::bloodlines {

constexpr std::string_view item_list_path = "blse/items.txt";

struct ItemClass {
    std::string name;
    std::string template_name;  ///< As it was given: one of the game's classes, or another added one.
    std::string who;            ///< "mod <folder>", "python" or a plugin's name.
    SourcePtr source;           ///< The list that declares it; null if code does.
    std::size_t offset = 0;
    std::string mod, origin;  ///< The mod and the file that add it.
};

/// `item_`, then a-z, 0-9 and _, with 6 to 63 characters in all.
bool is_item_class_name(std::string_view name);
std::string item_file_path(std::string_view classname);

/// What a mod's blse/items.txt declares, whether or not the mod is on. A line with a fault of its own is
/// reported and left out.
std::vector<ItemClass> declared_item_classes(Disk& disk, const Mod& mod, Diagnostics& diagnostics);

class ItemClasses {
public:
    ItemClasses() = default;
    /// Those that the loaded mods declare.
    ItemClasses(const View& view, Diagnostics& diagnostics);

    /// Hides an earlier one of that name. Its template may be added later. Throws Error with the reason if it
    /// is refused.
    void add(ItemClass added);
    /// What the removed ones hid counts again.
    void remove_if(const std::function<bool(const ItemClass&)>& is_removed);

    const ItemClass* find(std::string_view name) const;
    /// Whether a mod's list declares the name, even if code has added it again since.
    bool is_declared(std::string_view name) const;
    /// The game's class at the end of the chain of templates. Empty if there is none, or no such added class.
    std::string template_of(std::string_view name) const;
    /// Those that count, by name.
    std::vector<const ItemClass*> all() const;

private:
    std::map<std::string, std::vector<ItemClass>, std::less<>> by_name_;  ///< The one that counts is last.
};

/// "did you mean ...?" for a template that does not exist.
std::string template_hint(std::string_view typed, const ItemClasses& added);

}  // namespace modweave::bloodlines
