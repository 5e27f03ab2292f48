#include "formats/entities/pairing.hpp"

#include <tsl/robin_map.h>

#include <algorithm>
#include <array>
#include <utility>

namespace modweave::entities {

namespace {

/// Empty where a pass has nothing to go by.
using Fingerprint = std::string;

template <typename Item>
class Passes {
public:
    Passes(std::span<const Item> before, std::span<const Item> after)
        : before_(before),
          after_(after),
          pairing_{Partners(before.size(), none), Partners(after.size(), none)} {}

    void run(Fingerprint (*fingerprint)(const Item&)) {
        if (joined_ == std::min(before_.size(), after_.size())) return;
        tsl::robin_map<Fingerprint, std::uint32_t> first;
        Partners next(before_.size(), none);
        for (auto i = static_cast<std::uint32_t>(before_.size()); i-- > 0;) {
            if (pairing_.after_of[i] != none) continue;
            Fingerprint print = fingerprint(before_[i]);
            if (print.empty()) continue;
            next[i] = std::exchange(first.try_emplace(std::move(print), none).first.value(), i);
        }
        for (std::uint32_t i = 0; i < after_.size() && !first.empty(); ++i) {
            if (pairing_.before_of[i] != none) continue;
            auto waiting = first.find(fingerprint(after_[i]));
            if (waiting == first.end() || waiting->second == none) continue;
            join(waiting->second, i);
            waiting.value() = next[waiting->second];
        }
    }

    void join(std::uint32_t before, std::uint32_t after) {
        pairing_.after_of[before] = after;
        pairing_.before_of[after] = before;
        ++joined_;
    }

    Pairing result() && { return std::move(pairing_); }

private:
    using Partners = std::vector<std::uint32_t>;

    std::span<const Item> before_;
    std::span<const Item> after_;
    Pairing pairing_;
    std::size_t joined_ = 0;
};

std::uint64_t hash_of(const Pair& pair) {
    return (hash_nocase(pair.key) | 1) * hash_bytes(pair.value);
}

Fingerprint key_and_value(const Pair& pair) {
    return lower(pair.key).append(1, '\0').append(pair.value).append(1, '\0');
}

Fingerprint key_and_target(const Pair& pair) {
    return key_and_value({pair.key, target_of(pair)});
}

Fingerprint key_alone(const Pair& pair) {
    return key_and_value({pair.key, {}});
}

/// Pairs with different keys may stand in any order, so their hashes are summed. That leaves out the order
/// among equal keys, which is no reason to take an entity for another.
Fingerprint content_without(const Pairs& entity, std::initializer_list<std::string_view> ignored) {
    std::uint64_t sum = 0;
    for (const Pair& pair : entity) {
        const auto is_its_key = [&](std::string_view key) { return same_text(pair.key, key); };
        if (std::none_of(ignored.begin(), ignored.end(), is_its_key)) sum += hash_of(pair);
    }
    return std::to_string(sum);
}

Fingerprint content_in_order(const Pairs& entity) {
    std::uint64_t chain = 0;
    for (const Pair& pair : entity) chain = chain * 31 + hash_of(pair);
    return std::to_string(chain);
}

/// The values of `keys`, if the entity has the first of them.
Fingerprint values_of(const Pairs& entity, std::initializer_list<std::string_view> keys) {
    if (value_of(entity, *keys.begin()).empty()) return {};
    Fingerprint print;
    for (const std::string_view key : keys) print.append(lower(value_of(entity, key))).append(1, '\0');
    return print;
}

/// Like logic_auto, such an entity has only its class to be known by.
Fingerprint class_if_placeless(const Pairs& entity) {
    const bool is_placeless =
        std::ranges::all_of(std::array{name_key, origin_key, model_key},
                            [&](std::string_view key) { return value_of(entity, key).empty(); });
    return is_placeless ? values_of(entity, {class_key}) : Fingerprint();
}

}  // namespace

std::vector<Pairs> entities_of(const EntityText& text) {
    std::vector<Pairs> entities;
    entities.reserve(text.blocks().size());
    for (EntityId entity = 0; entity < text.blocks().size(); ++entity)
        entities.push_back(text.pairs_of(entity));
    return entities;
}

Pairing pair_entities(std::span<const Pairs> before, std::span<const Pairs> after, Kinship kinship) {
    Passes<Pairs> passes(before, after);
    if (!before.empty() && !after.empty() && is_world(before.front()) && is_world(after.front()))
        passes.join(0, 0);
    passes.run(content_in_order);
    passes.run([](const Pairs& entity) { return content_without(entity, {}); });
    passes.run([](const Pairs& entity) {
        return values_of(entity, {name_key, class_key, origin_key, model_key});
    });
    passes.run([](const Pairs& entity) {
        return values_of(entity, {origin_key, class_key, name_key, model_key});
    });
    if (kinship == Kinship::edited)
        passes.run([](const Pairs& entity) { return values_of(entity, {editor_id_key, class_key}); });
    passes.run([](const Pairs& entity) { return values_of(entity, {name_key, class_key, origin_key}); });
    passes.run([](const Pairs& entity) { return values_of(entity, {name_key, class_key}); });
    if (kinship == Kinship::unrelated) return std::move(passes).result();

    passes.run([](const Pairs& entity) { return values_of(entity, {name_key}); });
    passes.run([](const Pairs& entity) { return values_of(entity, {origin_key, class_key, model_key}); });
    passes.run([](const Pairs& entity) { return values_of(entity, {origin_key, class_key}); });
    // Compiling a map again renumbers its brush models.
    passes.run([](const Pairs& entity) { return content_without(entity, {model_key}); });
    passes.run([](const Pairs& entity) { return content_without(entity, {origin_key, "angles"}); });
    passes.run([](const Pairs& entity) {
        return is_brush_model(value_of(entity, model_key)) ? values_of(entity, {model_key, class_key})
                                                           : Fingerprint();
    });
    passes.run(class_if_placeless);
    return std::move(passes).result();
}

Pairing pair_pairs(std::span<const Pair> before, std::span<const Pair> after) {
    Passes<Pair> passes(before, after);
    for (const auto fingerprint : {key_and_value, key_and_target, key_alone}) passes.run(fingerprint);
    return std::move(passes).result();
}

}  // namespace modweave::entities
