#include "extender/inventories.hpp"

#include "base/formatted.hpp"

namespace modweave::extender {

namespace {

/// In the order of announcing.
enum class Move { unequipped, removed, added, equipped };
constexpr std::array move_topics = {"blse.item_unequipped", "blse.item_removed", "blse.item_added",
                                    "blse.item_equipped"};

struct ItemMove {
    Move move;
    Entity owner, item;
};

const CarriedItem* carried(const Character& character, Handle handle) {
    const auto found = std::ranges::find(character.items, handle, &Entity::handle);
    return found == character.items.end() ? nullptr : &*found;
}

/// What `more` has that `less` lacks.
void find_surplus(const Character& more, const Character& less, Move carrying, Move holding,
                  std::vector<ItemMove>& moves) {
    for (const CarriedItem& item : more.items) {
        const CarriedItem* same = carried(less, item.handle);
        if (same == nullptr || same->count < item.count) moves.push_back({carrying, more, item});
        if (item.handle == more.in_hand && (same == nullptr || less.in_hand != item.handle))
            moves.push_back({holding, more, item});
    }
}

}  // namespace

std::optional<Character> Inventories::find(const EntityName& name) const {
    const auto* targetname = std::get_if<std::string>(&name);
    const Handle handle = targetname != nullptr ? no_entity : game_.find_entity(name);
    for (Character& character : game_.characters()) {
        const bool is_named =
            targetname != nullptr &&
            (targetname->empty() ? character.is_player() : equal_nocase(character.name, *targetname));
        if (is_named || character.handle == handle) return std::move(character);
    }
    return std::nullopt;
}

std::vector<std::string> Inventories::classnames(const std::string& name) const {
    if (!game_.has(Feature::inventories))
        throw Unavailable("inventories are not available on this build of the game");
    const auto character = find(name);
    if (!character)
        throw Error("", name.empty() ? "no level is running"
                                     : formatted("no character here is named {}", quote(name)));
    std::vector<std::string> names;
    for (const CarriedItem& item : character->items) names.push_back(item.classname);
    return names;
}

int Inventories::count(const EntityName& owner, std::string_view classname) const {
    const auto character = find(owner);
    if (!character) return -1;
    int total = 0;
    for (const CarriedItem& item : character->items)
        total += equal_nocase(item.classname, classname) ? item.count : 0;
    return total;
}

void Inventories::end_frame(Events& events) {
    std::vector<Character> now = game_.characters();
    if (std::ranges::none_of(now, &Character::is_player)) return fall_silent();
    std::ranges::sort(now, {}, &Entity::handle);
    std::vector<ItemMove> moves;
    const Character newcomer;
    for (const Character& character : last_frame_ ? std::span(now) : std::span<Character>()) {
        const auto found = std::ranges::lower_bound(*last_frame_, character.handle, {}, &Entity::handle);
        const Character& before =
            found == last_frame_->end() || found->handle != character.handle ? newcomer : *found;
        find_surplus(before, character, Move::removed, Move::unequipped, moves);
        find_surplus(character, before, Move::added, Move::equipped, moves);
    }
    last_frame_ = std::move(now);
    std::ranges::stable_sort(moves, {}, &ItemMove::move);
    for (const auto& [move, owner, item] : moves)
        events.announce(move_topics.at(static_cast<std::size_t>(move)),
                        {owner.classname, owner.name, item.classname, item.name});
}

}  // namespace modweave::extender
