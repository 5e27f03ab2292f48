#include "support/property.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/ascii.hpp"
#include "formats/keyvalues/keyvalues.hpp"
#include "keyvalues/plain_reader.hpp"
#include "support/patching.hpp"

namespace modweave::test {
namespace {

PlainEntry random_entry(int depth) {
    if (depth == 3 || (depth > 0 && pick(3) > 0)) {
        return {pick_text({"k", "K", "n", "Name", "ID", "B", "+odd", "a b"}),
                pick_text({"1", "2", "x", "X", "", "a=b/c", "two\nlines", "q\\\"q", "}", "caf\xE9"})};
    }
    PlainEntry block{pick_text({"A", "B", "b", "k"})};
    for (std::size_t count = pick(6); count > 0; --count) block.children.push_back(random_entry(depth + 1));
    return block;
}

PlainEntry random_file() {
    PlainEntry file;
    for (std::size_t count = 1 + pick(2); count > 0; --count) file.children.push_back(random_entry(0));
    return file;
}

std::string written(const PlainEntry& block) {
    std::string text;
    for (const PlainEntry& entry : block.children) {
        text += "\"" + entry.key + "\"" + pick_text({" ", "\t\t", ""});
        text += entry.value ? "\"" + *entry.value + "\""
                            : pick_text({"\n{\n", "{", " { "}) + written(entry) + "}";
        text += pick_text({"\n", "\r\n\t", " ", "", " // \"a\" {\n", "/* } */"});
    }
    return text;
}

void change_at_random(PlainEntry& block, int depth) {
    auto& children = block.children;
    const std::size_t at = pick(children.size() + 1);
    const std::size_t action = at == children.size() ? 0 : pick(7);
    if (action == 0) {
        children.insert(children.begin() + at, random_entry(depth));
    } else if (action == 1 && (depth > 0 || children.size() > 1)) {
        children.erase(children.begin() + at);
    } else if (action == 2) {
        std::swap(children[at], children[pick(children.size())]);
    } else if (action == 3) {
        children.push_back(PlainEntry(children[at]));
    } else if (children[at].value) {
        children[at].value = random_entry(3).value;
    } else {
        change_at_random(children[at], std::min(depth + 1, 3));
    }
}

std::string damaged(std::string text) {
    for (std::size_t count = pick(4); count > 0; --count) {
        const std::size_t at = pick(text.size() + 1);
        const std::size_t kind = pick(4);
        if (kind == 0) text.resize(at);
        if (kind == 1) text.erase(at, 1);
        if (kind > 1)
            text.insert(at, pick_text({"\"", "}", "{", "\"\"", "(", "word", "\\", "/*", "//", "\xE9", "\r"}));
    }
    return text;
}

PlainEntry* first_named(PlainEntry& block, const std::string& name) {
    const auto found = std::ranges::find_if(
        block.children, [&](const PlainEntry& entry) { return equal_nocase(entry.key, name); });
    return found == block.children.end() ? nullptr : &*found;
}

/// Writes a merge for a block, and does to the model what the merge should do.
std::string random_merge(PlainEntry& block, bool is_top) {
    std::string patch;
    for (std::size_t count = 1 + pick(3); count > 0; --count) {
        const std::string name = is_top ? pick_text({"A", "B"}) : pick_text({"k", "n", "A", "B"});
        PlainEntry* first = first_named(block, name);
        const std::size_t action = pick(4);
        if (action == 0 && !is_top) {
            patch += "\"-" + name + "\" \"\"\n";
            std::erase_if(block.children,
                          [&](const PlainEntry& entry) { return equal_nocase(entry.key, name); });
        } else if (first == nullptr || action == 1) {
            patch += "+" + name + " { inner new }\n";
            block.children.push_back({name, std::nullopt, {{"inner", "new"}}});
        } else if (first->value) {
            first->value = pick_text({"set", "dir\\"});
            patch += name + " " + *first->value + "\n";
        } else {
            patch += name + " {\n" + random_merge(*first, false) + "}\n";
        }
    }
    return patch;
}

TEST(KeyValuesProperties, AMergedValueIsFoundWhereTheGameLooksAlsoInDamagedFiles) {
    for_all(1500, [] {
        const std::string base = damaged(written(random_file()));
        PlainEntry model = read_plainly(base);
        // A string that the file's end cuts off after a backslash cannot be closed without changing it.
        // What the game makes of a brace in such a string is undefined.
        if (model.children.empty() || base.ends_with('\\') || base.ends_with("\"{") || base.ends_with("\"}"))
            return;
        const std::vector<std::string> patches = {random_merge(model, true), random_merge(model, true)};
        const Patched result = patched(keyvalues::read, base, patches);
        require(!result.failed && as_the_game_sees(result.text) == as_the_game_sees(model),
                join(std::vector{base, patches[0], patches[1], result.text, result.messages}, "\n----\n"));
        require(patched(keyvalues::read, base, {""}).text == base, base);
    });
}

TEST(KeyValuesProperties, PatchingWithTheDiffGivesWhatTheGameReadsFromTheEditedFile) {
    for_all(1000, [] {
        PlainEntry file = random_file();
        const std::string base = written(file);
        for (std::size_t count = pick(8); count > 0; --count) change_at_random(file, 0);
        const std::string edited = written(file);
        const std::string evidence = base + "\n----\n" + edited + "\n----\n";
        try {
            const Diff diff = keyvalues::diff(make_source("base", base), make_source("edited", edited));
            const Patched result = patched(keyvalues::read, base, {diff.patch});
            require(result.messages.empty() && as_the_game_sees(result.text) == as_the_game_sees(edited),
                    evidence + diff.patch + result.messages);
        } catch (const Error& error) {
            require(false, evidence + error.what());
        }
    });
}

TEST(KeyValuesProperties, CombiningWithAModThatChangesNothingLosesNothing) {
    for_all(400, [] {
        PlainEntry file = random_file();
        const SourcePtr game = make_source("game", written(file));
        for (std::size_t count = pick(6); count > 0; --count) change_at_random(file, 0);
        const SourcePtr mod = make_source("mod", written(file), "mod");
        const std::vector<FileVersion> versions = {{game, game, true}, {game, mod, true}};
        require(keyvalues::combine(game, versions).text.joined().view() == mod->text(),
                std::string(game->text()) + "\n----\n" + std::string(mod->text()));
    });
}

}  // namespace
}  // namespace modweave::test
