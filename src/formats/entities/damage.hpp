#pragma once

#include "formats/entities/entity_text.hpp"

namespace modweave::entities {

struct Damage {
    std::size_t offset = 0;
    std::string message;
    std::string hint;
    /// Keys, values or whole entities are not where their author put them.
    bool garbles = false;
};

/// In file order.
std::vector<Damage> find_damage(const EntityText& text);

}  // namespace modweave::entities
