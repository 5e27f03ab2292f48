#include "games/bloodlines/stats_guard.hpp"

#include "base/formatted.hpp"
#include "formats/keyvalues/keyvalues.hpp"
#include "formats/keyvalues/tree.hpp"

namespace modweave::bloodlines {

std::string guard_stats(const Document& stats) {
    using namespace keyvalues;
    const Tree& tree = *tree_of(stats);
    const std::vector<NodeId> roots = tree.children(whole_file);
    for (const auto& [name, room] :
         {std::pair("Attributes", 35), {"Abilities", 13}, {"Disciplines", 17}, {"ActiveDisciplines", 17}}) {
        int count = 0;
        if (const auto group = roots.empty() ? std::nullopt : tree.find(roots.front(), name)) {
            tree.for_each_child(*group,
                                [&](NodeId id) { count += equal_nocase(tree.key(id), "Stat") ? 1 : 0; });
        }
        if (count != room)
            return formatted("{} has {} Stat entries, the game has room for exactly {}", name, count, room);
    }
    return {};
}

}  // namespace modweave::bloodlines
