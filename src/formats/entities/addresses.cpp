#include "formats/entities/addresses.hpp"

#include "base/formatted.hpp"

namespace modweave::entities {

std::string TwinCounter::unique(const std::string& address) {
    std::string numbered = address;
    // A name may itself end in what looks like a twin's number.
    while (!counts_.try_emplace(numbered, 1).second)
        numbered = formatted("{}#{}", address, ++counts_[address]);
    return numbered;
}

std::string entity_address(std::span<const Pair> pairs) {
    if (const std::string_view name = value_of(pairs, name_key); !name.empty())
        return "entity " + lower(name);
    std::string_view place = value_of(pairs, origin_key);
    if (place.empty()) place = value_of(pairs, model_key);
    return lower(formatted("entity {}{}{}", value_of(pairs, class_key), place.empty() ? "" : "@", place));
}

std::string pair_address(const std::string& entity, const Pair& pair) {
    return entity + '/' + lower(is_output(pair) ? formatted("{}[{}]", pair.key, pair.value) : pair.key);
}

std::vector<std::string> pair_addresses(const std::string& entity, std::span<const Pair> pairs) {
    TwinCounter twins;
    std::vector<std::string> addresses;
    addresses.reserve(pairs.size());
    for (const Pair& pair : pairs) addresses.push_back(twins.unique(pair_address(entity, pair)));
    return addresses;
}

}  // namespace modweave::entities
