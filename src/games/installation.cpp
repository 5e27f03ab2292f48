#include "games/installation.hpp"

#include "games/bloodlines/bloodlines.hpp"
#include "games/xcom/xcom.hpp"

namespace modweave {

const GameKind* game_kind_at(Disk& disk, const std::string& folder) {
    for (const GameKind* kind : {&bloodlines::kind, &xcom::kind}) {
        if (kind->is_here(disk, folder)) return kind;
    }
    return nullptr;
}

}  // namespace modweave
