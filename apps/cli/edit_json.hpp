#pragma once

#include "cli/json.hpp"
#include "formats/edit.hpp"

namespace modweave::cli {

inline Json edit_json(const Edit& edit) {
    return Json::object({{"address", edit.address},
                         {"mod", edit.source->mod()},
                         {"file", edit.source->name()},
                         {"line", edit.source->position(edit.offset).line},
                         {"before", edit.before},
                         {"after", edit.after},
                         {"missed", edit.missed},
                         {"held_back", edit.held_back}});
}

}  // namespace modweave::cli
