#include <gmock/gmock.h>

#include "maps.hpp"

namespace modweave::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

const std::string plain_door = "classname=door|targetname=d";
const std::string plain_lamp = "classname=light|targetname=l";

/// The files are the mods "a", "b" and so on, made from `base`, which is the game's file unless it is given.
Combination combined(const std::string& game, const std::vector<std::string>& files, bool exact = true,
                     const std::string& base = {}) {
    std::vector<FileVersion> versions;
    for (const std::string& file : files) {
        const std::string mod(1, static_cast<char>('a' + versions.size()));
        versions.push_back(
            {make_source("base", base.empty() ? game : base), make_source(mod, file, mod), exact});
    }
    return entities::combine(make_source("game", game), versions);
}

std::string text_of(const Combination& combination) {
    return std::string(combination.text.joined().view());
}

TEST(MapCombine, CarriesEarlierChangesIntoTheLastFileAndTheLaterWinsAClash) {
    const Combination result = combined(
        map_of({plain_door + "|x=0|y=0"}),
        {map_of({plain_door + "|x=1|y=1|z=1", plain_lamp}), "// mine\n" + map_of({plain_door + "|x=0|y=2"})});
    EXPECT_EQ(text_of(result), "// mine\n" + map_of({plain_door + "|x=1|y=2|z=1", plain_lamp}));
    EXPECT_THAT(describe(result.edits),
                ElementsAre("a:7 entity d/x: 0 -> 1", "a:8 entity d/y: 0 -> 1", "a:9 entity d/z: - -> 1",
                            "a:11 entity l: - -> {...}", "b:9 entity d/y: 0 -> 2"));
}

TEST(MapCombine, KeepsBothModsNewOutputsButOneRewriteOfTheSameOutput) {
    const Combination result = combined(map_of({plain_door + "|OnUse=p,Go"}),
                                        {map_of({plain_door + "|OnUse=p,Stop|OnUse=q,Go|OnUse=s,Go"}),
                                         map_of({plain_door + "|OnUse=p,Kill|OnUse=r,Go|OnUse=s,Go"})});
    EXPECT_EQ(text_of(result), map_of({plain_door + "|OnUse=p,Kill|OnUse=r,Go|OnUse=s,Go|OnUse=q,Go"}));
}

TEST(MapCombine, RemovingClashesWithAChangeInsideAndTheEntityComesBackWhole) {
    const std::string game = map_of({plain_door + "|x=0|y=0"});
    const std::string changed = map_of({plain_door + "|x=1|y=0"});
    EXPECT_EQ(text_of(combined(game, {changed, map_of({})})), map_of({}));
    EXPECT_EQ(text_of(combined(game, {map_of({}), changed})), changed);
    EXPECT_EQ(text_of(combined(game, {map_of({}), game})), map_of({}));
}

TEST(MapCombine, KeepsWhatAnEarlierModMerelyLacksUnlessItsBaseIsKnown) {
    const std::string game = map_of({plain_door + "|x=0", plain_lamp});
    const Combination result = combined(game, {map_of({plain_door}), game}, false);
    EXPECT_EQ(text_of(result), game);
    ASSERT_EQ(result.edits.size(), 2);
    for (const Edit& edit : result.edits) EXPECT_THAT(edit.held_back, HasSubstr("only lacks"));
    EXPECT_EQ(text_of(combined(game, {map_of({plain_door}), game})), map_of({plain_door}));
}

TEST(MapCombine, RemovesOneOfSeveralWithTheSameNameEvenWithoutAKnownBase) {
    const std::string game = map_of({plain_door + "|OnUse=p,Go|OnUse=q,Go", plain_lamp, plain_lamp + "|x=1"});
    const std::string fewer = map_of({plain_door + "|OnUse=q,Go", plain_lamp});
    EXPECT_EQ(text_of(combined(game, {fewer, game}, false)), fewer);
}

TEST(MapCombine, LetsAGameUpdateThrough) {
    const Combination result = combined(map_of({plain_door + "|x=9|y=0", plain_lamp}),
                                        {map_of({plain_door + "|x=0|y=1", "classname=old"})}, true,
                                        map_of({plain_door + "|x=0|y=0", "classname=old"}));
    EXPECT_EQ(text_of(result), map_of({plain_door + "|x=9|y=1", plain_lamp}));
}

TEST(MapCombine, TakesAnEntityThatBothAddOnceAndLikeOnesElsewhereTwice) {
    const Combination result =
        combined(map_of({}), {map_of({plain_lamp + "|x=1", "classname=box|origin=1"}),
                              map_of({plain_lamp + "|y=2", "classname=box|origin=2"})});
    EXPECT_EQ(text_of(result),
              map_of({plain_lamp + "|y=2", "classname=box|origin=2", "classname=box|origin=1"}));
    EXPECT_THAT(result.edits.front().held_back, HasSubstr("its own version"));
}

TEST(MapCombine, FallsBackToTheLastFileRatherThanBuildAWorseOne) {
    const std::string game = map_of({plain_door, plain_lamp});
    const std::string last = map_of({plain_door + "|OnUse=l,TurnOn", plain_lamp});
    for (const auto& [earlier, reason] :
         {std::pair{map_of({plain_door + "|x=\"1", plain_lamp}), "a is damaged on line"},
          std::pair{entity(plain_door), "worldspawn"},
          std::pair{map_of({plain_door}), "sends an output to 'l'"}}) {
        const Combination result = combined(game, {earlier, last});
        EXPECT_THAT(result.fallback, HasSubstr(reason));
        EXPECT_EQ(text_of(result), last);
    }
}

TEST(MapCombine, GivesTheEditedFileBackWhenNoOtherModChangesAnythingElse) {
    for_all(80, [] {
        const std::vector<std::string> entities = random_entities();
        const std::string game = map_of(entities);
        const std::string edited = map_of(randomly_edited(entities));
        const std::string evidence = game + "to\n" + edited;
        require(text_of(combined(game, {game, edited})) == edited, evidence);
        require(meaning(text_of(combined(game, {edited, game}))) == meaning(edited), evidence);
    });
}

}  // namespace
}  // namespace modweave::test
