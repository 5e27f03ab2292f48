#include "extender/item_record.hpp"

namespace modweave::extender {

using bloodlines::ItemField;
using bloodlines::ItemValue;

namespace {

constexpr std::size_t record_classname_at = 0x8;
constexpr std::size_t longest_classname = 127;
constexpr std::size_t first_magazine = 0x2668;
/// In the order of `ItemField`.
constexpr auto field_offsets =
    std::to_array<std::size_t>({0x88, 0x108, 0x2450, 0x2558, 0x255c, 0x2424, 0x2428, 0x2388,
                                first_magazine + 0x118, first_magazine + 0x198, first_magazine + 0x4});

std::string_view text_at(const char* place, std::size_t longest) {
    return {place, strnlen(place, longest)};
}

}  // namespace

char* ItemRecord::place_of(ItemField field) const {
    return memory_ + field_offsets.at(static_cast<std::size_t>(field));
}

std::string_view ItemRecord::classname() const {
    return text_at(memory_ + record_classname_at, longest_classname);
}

ItemValue ItemRecord::get(ItemField field) const {
    if (const std::size_t longest = info_of(field).longest; longest > 0)
        return std::string(text_at(place_of(field), longest));
    return static_cast<int>(read_u32({place_of(field), 4}, 0));
}

bool ItemRecord::holds(ItemField field, const ItemValue& value) const {
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? text_at(place_of(field), info_of(field).longest) == *text : get(field) == value;
}

void ItemRecord::set(ItemField field, const ItemValue& value) const {
    if (const auto* text = std::get_if<std::string>(&value)) {
        std::memcpy(place_of(field), text->c_str(), text->size() + 1);
    } else {
        std::memcpy(place_of(field), &std::get<int>(value), sizeof(int));
    }
}

}  // namespace modweave::extender
