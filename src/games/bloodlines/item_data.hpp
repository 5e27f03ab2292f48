#pragma once

// What the game takes from an item's file.

#include <array>
#include <variant>

#include "view/view.hpp"

namespace modweave::bloodlines {

/// The first eight are those of `blse.item_info`, in its order.
enum class ItemField : std::uint8_t {
    name,
    description,
    type,
    price,
    sell_price,
    weight,
    flags,
    model,
    ammo_name,
    ammo_description,
    ammo_price
};

struct ItemFieldInfo {
    ItemField field;
    std::string_view name;
    std::size_t longest;  ///< What the game has room for; 0 for a number.
    bool is_settable;
};

constexpr auto item_fields = std::to_array<ItemFieldInfo>({
    {ItemField::name, "name", 127, true},
    {ItemField::description, "description", 8191, true},
    {ItemField::type, "type", 127, false},
    {ItemField::price, "price", 0, true},
    {ItemField::sell_price, "sell_price", 0, true},
    {ItemField::weight, "weight", 0, true},
    {ItemField::flags, "flags", 0, false},
    {ItemField::model, "model", 127, false},
    {ItemField::ammo_name, "ammo_name", 127, true},
    {ItemField::ammo_description, "ammo_description", 8191, true},
    {ItemField::ammo_price, "ammo_price", 0, true},
});
constexpr std::span<const ItemFieldInfo> item_info_fields = std::span(item_fields).first(8);

constexpr const ItemFieldInfo& info_of(ItemField field) {
    return item_fields.at(static_cast<std::size_t>(field));
}

using ItemValue = std::variant<int, std::string>;
std::string as_text(const ItemValue& value);

struct ItemData {
    std::array<ItemValue, item_fields.size()> values;
    bool has_magazine = false;
    bool is_stackable = false;

    ItemValue& operator[](ItemField field) { return values.at(static_cast<std::size_t>(field)); }
    const ItemValue& operator[](ItemField field) const { return values.at(static_cast<std::size_t>(field)); }
};

/// Nothing if the game finds no block in the file.
std::optional<ItemData> read_item_data(const SourcePtr& file);

/// From the item's file as the game will read it. Nothing if there is none, or the game cannot read it.
std::optional<ItemData> item_from_file(const View& view, std::string_view classname,
                                       Diagnostics& diagnostics);

/// The class whose file this is, in lower case; empty for any other path.
std::string item_class_of(std::string_view path);
/// Every class that there is a file for, sorted.
std::vector<std::string> item_files(const View& view);

/// For a file in which `read_item_data` finds nothing.
Diagnostic unreadable_item(const ViewEntry& entry);

}  // namespace modweave::bloodlines
