#pragma once

// What the game takes from an item's file.

#include <array>
#include <map>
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
    std::string_view key;  ///< In the item's file; those of ammunition are in its Magazine block.
};

constexpr auto item_fields = std::to_array<ItemFieldInfo>({
    {ItemField::name, "name", 127, true, "printname"},
    {ItemField::description, "description", 8191, true, "description"},
    {ItemField::type, "type", 127, false, "item_type"},
    {ItemField::price, "price", 0, true, "item_worth"},
    {ItemField::sell_price, "sell_price", 0, true, "player_sell"},
    {ItemField::weight, "weight", 0, true, "weight"},
    {ItemField::flags, "flags", 0, false, "item_flags"},
    {ItemField::model, "model", 127, false, "infomodel"},
    {ItemField::ammo_name, "ammo_name", 127, true, "ammoprintname"},
    {ItemField::ammo_description, "ammo_description", 8191, true, "ammodescription"},
    {ItemField::ammo_price, "ammo_price", 0, true, "ammo_worth"},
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

/// The file with these values in the place of its own. One that the file's syntax cannot hold is left out.
std::string with_item_values(const SourcePtr& file, std::map<ItemField, ItemValue> values);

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
