#include "formats/entities/damage.hpp"

#include <algorithm>

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"

namespace modweave::entities {

namespace {

Damage describe(const EntityText& text, const Stray& stray) {
    const std::size_t offset = text.begin_of(stray.token);
    const std::string seen = quote(stray.token);
    switch (stray.kind) {
        case Stray::Kind::outside_blocks:
            return {offset, "expected '{' to start an entity, but saw " + seen};
        case Stray::Kind::after_pair:
            return {offset, "expected the line to end after the value, but saw " + seen};
        case Stray::Kind::open_brace:
            return {offset, "expected a key or '}', but saw '{'", "the entity above may lack its '}'", true};
        case Stray::Kind::key_without_value:
            break;
    }
    return {offset, formatted("expected a value after the key {}, but saw none", seen), "", true};
}

void check_entity(const EntityText& text, EntityId entity, std::vector<Damage>& found) {
    const Pairs pairs = text.pairs_of(entity);
    for (const Pair& pair : pairs) {
        if (!is_writable(pair)) {
            found.push_back({text.begin_of(pair.key), "the quotes of this key and its value do not pair up",
                             "look for a missing or extra \" here or just above", true});
            // Everything after a stray quote is out of step, and says nothing new.
            return;
        }
        for (const std::string_view token : {pair.key, pair.value}) {
            if (token.size() > longest_token) found.push_back({text.begin_of(token), too_long(token)});
        }
    }
    const Block& block = text.blocks()[entity];
    if (block.end == none) found.push_back({block.begin, "the text ends before this entity's '}'", "", true});
    if (value_of(pairs, class_key).empty()) {
        found.push_back({block.begin, "this entity has no \"classname\", which stops the game", "", true});
    }
}

}  // namespace

std::vector<Damage> find_damage(const EntityText& text) {
    std::vector<Damage> found;
    for (const Stray& stray : text.strays()) found.push_back(describe(text, stray));
    for (EntityId entity = 0; entity < text.blocks().size(); ++entity) check_entity(text, entity, found);
    if (!text.blocks().empty() && !text.starts_with_world()) {
        found.push_back({text.blocks().front().begin, "expected the first entity to be worldspawn"});
    }
    if (text.source().text().find_first_not_of('\0', text.text().size()) != std::string_view::npos) {
        found.push_back(
            {text.text().size(), "the game stops reading at this zero byte, but the text goes on"});
    }
    std::ranges::stable_sort(found, {}, &Damage::offset);
    return found;
}

}  // namespace modweave::entities
