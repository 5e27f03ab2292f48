#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/ascii.hpp"
#include "base/lines.hpp"
#include "formats/entities/entities.hpp"
#include "support/patching.hpp"
#include "support/property.hpp"

namespace modweave::test {

/// Entity text or a patch, with ' for each " so that a test can be read.
inline std::string with_quotes(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

/// An entity as the map compiler lays it out, from "key=value|key=value".
inline std::string entity(std::string_view pairs) {
    std::string text = "{\n";
    for (const std::string_view pair : split(pairs, '|')) {
        const std::size_t sign = pair.find('=');
        text.append("\"")
            .append(pair.substr(0, sign))
            .append("\" \"")
            .append(pair.substr(sign + 1))
            .append("\"\n");
    }
    return text + "}\n";
}

inline std::string map_of(const std::vector<std::string>& entities) {
    std::string text = entity("classname=worldspawn");
    for (const std::string& pairs : entities) text += entity(pairs);
    return text;
}

using Entities = std::vector<std::vector<std::string_view>>;

/// Reads one pair a line, sharing nothing with the reader under test.
inline Entities entities_by_line(std::string_view text) {
    Entities entities;
    for (const std::string_view line : split_lines(text)) {
        if (line.starts_with('"')) entities.back().push_back(line);
        if (line.ends_with('{')) entities.emplace_back();
    }
    return entities;
}

/// Equal for two texts that the game reads alike: order counts only among equal keys and for the first
/// entity.
inline std::vector<std::string> meaning(std::string_view text) {
    std::vector<std::string> entities;
    for (const auto& lines : entities_by_line(text)) {
        std::vector<std::string> pairs;
        pairs.reserve(lines.size());
        for (const std::string_view line : lines) {
            const std::size_t value = line.find("\" \"", 1);
            pairs.push_back(lower(line.substr(0, value)).append(line.substr(value)));
        }
        std::stable_sort(pairs.begin(), pairs.end(), [](std::string_view a, std::string_view b) {
            return a.substr(0, a.find('"', 1)) < b.substr(0, b.find('"', 1));
        });
        entities.push_back(join(pairs, "\n"));
    }
    if (!entities.empty()) std::sort(entities.begin() + 1, entities.end());
    return entities;
}

/// Drawn from so few names and values that twins and look-alikes are common.
inline std::string random_pair() {
    return pick_text({"targetname", "origin", "model", "OnUse", "onuse", "skin", "", "@nth"}) + "=" +
           pick_text({"a", "A", "b", "a*", "?", "/a/", "*1", "", "a,Kill", "b,Kill", R"(f(\"a*\"))"});
}

inline std::string random_entity() {
    std::string pairs = pick_text({"classname=light", "classname=Light", "classname=prop"});
    for (std::size_t count = pick(5); count > 0; --count) pairs += "|" + random_pair();
    return pairs;
}

/// With some entities dropped, changed, copied, added or moved.
inline std::vector<std::string> randomly_edited(std::vector<std::string> entities) {
    for (std::size_t count = pick(6); count > 0; --count) {
        const std::size_t choice = entities.empty() ? 0 : pick(6);
        if (choice == 0) {
            entities.push_back(random_entity());
            continue;
        }
        std::string& chosen = entities[pick(entities.size())];
        std::vector<std::string_view> pairs = split(chosen, '|');
        const std::string added = random_pair();
        const auto place = pairs.begin() + 1 + static_cast<std::ptrdiff_t>(pick(pairs.size()));
        if (choice == 1) pairs.insert(place, added);
        if (choice == 2 && place != pairs.end()) pairs.erase(place);
        chosen = join(pairs, "|");
        if (choice == 3 || choice == 4) std::swap(chosen, entities.back());
        if (choice == 4) entities.pop_back();
        if (choice == 5) entities.push_back(std::string(chosen));
    }
    return entities;
}

inline std::vector<std::string> random_entities() {
    return randomly_edited(randomly_edited({random_entity(), random_entity()}));
}

}  // namespace modweave::test
