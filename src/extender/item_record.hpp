#pragma once

#include "games/bloodlines/item_data.hpp"

namespace modweave::extender {

/// The game's memory for one loaded item. The server and the client each have one, laid out alike.
class ItemRecord {
public:
    explicit ItemRecord(char* memory) : memory_(memory) {}

    std::string_view classname() const;
    bloodlines::ItemValue get(bloodlines::ItemField field) const;
    bool holds(bloodlines::ItemField field, const bloodlines::ItemValue& value) const;
    /// The value must be of the field's kind, and fit.
    void set(bloodlines::ItemField field, const bloodlines::ItemValue& value) const;

private:
    char* place_of(bloodlines::ItemField field) const;

    char* memory_;
};

}  // namespace modweave::extender
