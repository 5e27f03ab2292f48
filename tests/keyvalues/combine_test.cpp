#include <gmock/gmock.h>

#include "formats/keyvalues/keyvalues.hpp"
#include "keyvalues/plain_reader.hpp"

namespace modweave::test {
namespace {

Combination combination_of(const std::string& game, const std::vector<std::string>& files,
                           const std::string& made_for = {}) {
    std::vector<FileVersion> versions;
    std::string mod = "a";
    for (const std::string& file : files) {
        versions.push_back({make_source("base", made_for.empty() ? game : made_for),
                            make_source(mod, file, mod), !made_for.empty()});
        ++mod[0];
    }
    return keyvalues::combine(make_source("game", game), versions);
}

std::string seen_combined(const std::string& game, const std::vector<std::string>& files,
                          const std::string& made_for = {}) {
    const Combination result = combination_of(game, files, made_for);
    EXPECT_EQ(result.fallback, "");
    return as_the_game_sees(std::string(result.text.joined().view()));
}

TEST(Combining, KeepsEachModsChangesInTheLaterModsText) {
    EXPECT_EQ(combination_of("A { x 1 y 1 z 1 }", {"A { x 2 y 1 z 2 }", "// b\nA { x 1 y 3 z 3 }"})
                  .text.joined()
                  .view(),
              "// b\nA { x \"2\" y 3 z 3 }");
}

TEST(Combining, PairsBlocksByIdentityAndFollowsRenames) {
    EXPECT_EQ(seen_combined("A { Q { Title a x 1 y 1 } Q { Title b x 2 y 2 } }",
                            {"A { Q { Title new } Q { Title a x 1 y 1 } Q { Title b x 9 y 2 } }",
                             "A { Q { Title a x 1 y 1 } Q { Title renamed x 2 y 2 } }"}),
              "a{q{title=new} q{title=a x=1 y=1} q{title=renamed x=9 y=2}}");
}

TEST(Combining, NeverLeavesABlockPartial) {
    const std::string game = "A { B { x 1 y 1 } }";
    EXPECT_EQ(seen_combined(game, {"A { }", "A { B { x 2 y 1 } }"}, game), "a{b{x=2 y=1}}");
    EXPECT_EQ(seen_combined(game, {"A { B { x 2 y 1 } }", "A { }"}, game), "a{}");
}

TEST(Combining, WhatAnEarlierModMerelyLacksStaysUnlessItsGameIsKnownOrItIsOneOfSeveral) {
    const std::string game = "A { x 1 y 1 Q { ID 1 } Q { ID 2 } }";
    const std::vector<std::string> files = {"A { y 1 Q { ID 1 } }", "A { x 1 y 2 Q { ID 1 } Q { ID 2 } }"};
    EXPECT_EQ(seen_combined(game, files), "a{q{id=1} x=1 y=2}");
    EXPECT_EQ(seen_combined(game, files, game), "a{q{id=1} y=2}");
}

TEST(Combining, OldStockValuesAreNotAModsChanges) {
    EXPECT_EQ(seen_combined("A { x 2 y 1 fix 1 }", {"A { x 1 y 5 }"}, "A { x 1 y 1 }"), "a{fix=1 x=2 y=5}");
}

TEST(Combining, ATableIsOneValue) {
    const Combination result =
        combination_of("A { T { 0 a 1 b } }", {"A { T { 0 x 1 b } }", "A { T { 0 a 1 y } }"});
    EXPECT_EQ(result.text.joined().view(), "A { T { 0 a 1 y } }");
    EXPECT_THAT(result.edits.at(0).held_back, ::testing::HasSubstr("table"));
}

TEST(Combining, KeepsBothModsAdditionsToAList) {
    EXPECT_EQ(seen_combined("A { s 1 }", {"A { s 1 s 2 s 4 }", "A { s 1 s 3 s 4 }"}), "a{s=1 s=3 s=2 s=4}");
}

TEST(Combining, FallsBackOnStrayQuotesAndOnDifferentItems) {
    const auto item = [](const std::string& type, const std::string& name, const std::string& model,
                         const std::string& more = {}) {
        return "WeaponData { item_type \"" + type + "\" printname " + name + " infomodel " + model + " " +
               more + " }";
    };
    const std::string game = item("generic", "Card", "card");
    const std::string later = item("generic hidden", "Card", "card", "x 1");
    for (const std::string& earlier : {item("weapon_melee", "Card", "card"), item("generic", "Webcam", "cam"),
                                       item("generic", "Card", "card", "a \"b\"c\" d")}) {
        const Combination result = combination_of(game, {earlier, later});
        EXPECT_NE(result.fallback, "") << earlier;
        EXPECT_EQ(result.text.joined().view(), later);
    }
    EXPECT_EQ(combination_of(game, {item("generic", "Carte", "card"), later}).fallback, "");
}

}  // namespace
}  // namespace modweave::test
