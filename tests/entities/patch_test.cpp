#include <gmock/gmock.h>

#include "maps.hpp"

namespace modweave::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using namespace std::string_literals;

const std::string door =
    "classname=func_door|targetname=Door_1|model=*13|speed=100|OnOpen=lamp,TurnOn|OnOpen=bell,Ring";
const std::string gate = "classname=func_door|targetname=gate|model=*113";
const std::string lamp = "classname=light|origin=0 0 8";
const std::string town = map_of({door, gate, lamp});

Patched patch(const std::string& base, std::vector<std::string> patches,
              const std::string& extension = ".txt") {
    for (std::string& text : patches) text = with_quotes(text);
    return patched(entities::read, base, patches, extension);
}

std::string modify(const std::string& name, const std::string& actions) {
    return "modify: { match: { 'targetname' '" + name + "' } " + actions + " }";
}

std::string damage_in(const std::string& text) {
    Diagnostics diagnostics;
    entities::read(make_source("map", with_quotes(text)))->report_damage(diagnostics);
    std::string messages;
    for (const Diagnostic& diagnostic : diagnostics.all()) messages += render(diagnostic);
    return messages;
}

std::vector<std::string> values_in(const std::string& text) {
    std::vector<std::string> values;
    for (const Value& value : entities::read(make_source("map", text))->values()) {
        values.push_back(value.address + "=" + value.text);
    }
    return values;
}

TEST(EntityText, IsReadPastCommentsJunkAndEscapedQuotesUpToAZeroByte) {
    const std::string text =
        with_quotes("// {\r\n{\r\n'classname' 'a' junk\r\n'' 'f(\\'}\\')'\r\n}{classname b}}\n\0{'c' 'd'}"s);
    EXPECT_THAT(values_in(text),
                ElementsAre("entity a/classname=a", R"(entity a/=f(\"}\"))", "entity b/classname=b"));
    EXPECT_EQ(patch(text, {""}).text, text);
}

TEST(EntityText, GivesTwinsAndRepeatedKeysAddressesOfTheirOwn) {
    EXPECT_THAT(
        values_in(entity("targetname=A#2") + entity("targetname=a|targetname=a") + entity("targetname=A") +
                  entity("classname=Wall|model=*2")),
        ElementsAre("entity a#2/targetname=A#2", "entity a/targetname=a", "entity a/targetname#2=a",
                    "entity a#3/targetname=A", "entity wall@*2/classname=Wall", "entity wall@*2/model=*2"));
}

TEST(EntityText, ReportsEachKindOfDamageWithItsLine) {
    EXPECT_EQ(damage_in(town + '\0'), "");
    EXPECT_THAT(damage_in(map_of({}) + "}"), HasSubstr("map:4:1: warning: expected '{' to start an entity"));
    EXPECT_THAT(damage_in("{\n'a' 'b' c\n}"), HasSubstr("map:2:9: warning: expected the line to end"));
    EXPECT_THAT(damage_in("{\n'a' 'b\n'c' 'd'\n}"), HasSubstr("map:2:1: warning: the quotes"));
    EXPECT_THAT(damage_in("{\n'a' }"), HasSubstr("expected a value after the key 'a'"));
    EXPECT_THAT(damage_in("{\n{"), HasSubstr("may lack its '}'"));
    EXPECT_THAT(damage_in("{"), HasSubstr("the text ends before"));
    EXPECT_THAT(damage_in(map_of({"a=b"})), HasSubstr("no \"classname\""));
    EXPECT_THAT(damage_in(entity(lamp)), HasSubstr("to be worldspawn"));
    EXPECT_THAT(damage_in(map_of({"a=" + std::string(256, 'x')})), HasSubstr("room for 255"));
    EXPECT_THAT(damage_in(town + '\0' + town), HasSubstr("zero byte"));
}

TEST(MapPatch, StartsAsAFilterAndKeepsAModeUntilTheNextHeader) {
    const Patched result = patch(town, {"{ 'TARGETNAME' 'door_1' } ; one\nADD: { 'classname' 'a' } # two\n"
                                        "{ 'classname' 'b' } // three\nRemove: { 'classname' 'a' }"});
    EXPECT_EQ(result.text, map_of({gate, lamp, "classname=b"}));
    EXPECT_EQ(result.messages, "");
}

TEST(MapPatch, DeletesThenReplacesThenInsertsWhateverTheOrderWritten) {
    const Patched result =
        patch(town, {modify("door_1",
                            "insert: { 'OnOpen' 'new,Go' } replace: { 'onopen' 'x,Y' 'skin' '1' }"
                            "delete: { 'OnOpen' 'LAMP*' } { 'speed' '100' }")});
    EXPECT_EQ(result.text, map_of({"classname=func_door|targetname=Door_1|model=*13|OnOpen=x,Y|OnOpen=new,Go",
                                   gate, lamp}));
    EXPECT_THAT(result.advice, HasSubstr("no matched entity has the key 'skin'"));
}

TEST(MapPatch, LaterRulesSeeWhatEarlierOnesWrote) {
    EXPECT_EQ(patch(town, {"{ 'targetname' 'ne*' }" + modify("gate", "replace: { 'targetname' 'new' }") +
                           "filter: { 'targetname' 'gate' } { 'targetname' 'ne*' }"})
                  .text,
              map_of({door, lamp}));
}

TEST(MapPatch, HasWildcardsInTxtButNotInCfgOrBrushModels) {
    EXPECT_EQ(patch(town, {"{ 'targetname' 'd*r_?' }"}).text, map_of({gate, lamp}));
    EXPECT_EQ(patch(town, {"{ 'model' '*13' }"}).text, map_of({gate, lamp}));
    const Patched stripper = patch(town, {"{ 'targetname' 'door*' }"}, ".CFG");
    EXPECT_EQ(stripper.text, town);
    EXPECT_THAT(stripper.messages, HasSubstr("plain characters"));
}

TEST(MapPatch, RegularExpressionsAreCaseBlindAndUnanchored) {
    for (const std::string pattern : {"/OOR/", "/.*door_.*/", "/^d.+\\d$/"}) {
        EXPECT_EQ(patch(town, {"{ 'targetname' '" + pattern + "' }"}, ".cfg").text, map_of({gate, lamp}))
            << pattern;
    }
}

TEST(MapPatch, PatternsMatchAlikeHoweverManyCameBefore) {
    std::string many;
    for (int i = 0; i < 40; ++i) many += "{ 'targetname' 'x" + std::to_string(i) + "*' }";
    for (const char* pattern : {"DOOR_*", "/^doors?_1/", "/^x|door/", "/^door_1$/"}) {
        EXPECT_EQ(patch(town, {many, std::string("{ 'targetname' '") + pattern + "' }"}).text,
                  map_of({gate, lamp}))
            << pattern;
    }
}

TEST(MapPatch, ARunawayExpressionCostsOnlyItsOwnRule) {
    const std::string slow = "classname=x|targetname=" + std::string(40, 'a') + "!";
    const Patched result =
        patch(map_of({slow, gate}), {"{ 'targetname' '/^(a+)+$/' } { 'targetname' 'gate' }"});
    EXPECT_THAT(result.messages, HasSubstr("takes too many steps"));
    EXPECT_EQ(result.text, map_of({slow}));
}

TEST(MapPatch, NthCountsRemovedTwinsToo) {
    const Patched result =
        patch(map_of({lamp + "|n=1", lamp + "|n=2", lamp + "|n=3"}), {"{ 'classname' 'light' '@nth' '1' }",
                                                                      "{ 'classname' 'light' '@nth' '3' }"
                                                                      "{ 'classname' 'light' '@nth' '4' }"});
    EXPECT_EQ(result.text, map_of({lamp + "|n=2"}));
    EXPECT_THAT(result.messages, HasSubstr("the last is number 3"));
}

TEST(MapPatch, NewLinesLookLikeTheirNeighboursAndAZeroByteStaysLast) {
    const std::string changes = modify("a", "insert: { 'k' 'v' }") + "add: { 'classname' 'b' }";
    EXPECT_EQ(
        patch(with_quotes("{\r\n\t'targetname' 'a' // x\r\n}\r\n\0"s), {changes}).text,
        with_quotes("{\r\n\t'targetname' 'a' // x\r\n\t'k' 'v'\r\n}\r\n{\r\n\t'classname' 'b'\r\n}\r\n\0"s));
    EXPECT_EQ(patch(with_quotes("\n{ 'targetname' 'a' }"), {changes}).text,
              with_quotes("\n{ 'targetname' 'a' 'k' 'v' }\n{\n'classname' 'b'\n}\n"));
}

TEST(MapPatch, AdditionsAreFoundAgainInAnyDamagedText) {
    for_all(250, [] {
        std::string text = with_quotes("{\n'targetname' 'a'\n'old' '1'");
        for (std::size_t count = pick(12); count > 0; --count) {
            text +=
                with_quotes(pick_text({"\n", "}", "{", "'", " ", "x", "//", "\n'k' 'v'\n", "\\", "\r\n"}));
        }
        require(patch(text, {""}).text == text, text);
        const std::string result = patch(text, {modify("a", "delete: { 'old' '1' } insert: { 'new' '2' }") +
                                                "add: { 'classname' 'b' }"})
                                       .text;
        const std::string values = join(values_in(result), "\n");
        require(
            values.find("entity a/new=2") != std::string::npos && values.ends_with("entity b/classname=b"),
            text + "\nbecame\n" + result);
    });
}

TEST(MapPatch, AFaultyRuleIsLeftOutWholeAndTheNextStillRuns) {
    const std::vector<std::pair<std::string, std::string>> faults = {
        {"{ 'classname' 'func_door'\n'speed' '100\n}", "not closed on its line"},
        {"{ 'classname' 'func_door' 'speed' 100 }",
         "expected a value in quotes after the key 'speed', but saw '100'"},
        {"{ 'classname' 'func_door' 'speed'\n'a' 'b' }", "but the line ends"},
        {"{ 'classname' 'func_door' \x93speed\x94 '1' }", "curly quote"},
        {"{ 'classname' 'func_door' } 'speed' '1' }", "closes that rule too early"},
        {"{ 'speed' '1' { 'classname' 'func_door' } }", "may lack a '}'"},
        {"{ 'classname' 'func_door'", "may lack a '}'"},
        {"{ 'classname' '/(/' }", "not a valid regular expression"},
        {"{ 'classname' 'func_door' '@nth' 'x' }", "a number from 1 up"},
        {"{ }", "the matcher is empty"},
        {"{ 'classname' '*' }", "would remove worldspawn"},
        {"{ match: { 'classname' 'func_door' } }", "put the header 'modify:'"},
        {"match: { 'classname' 'func_door' }", "belongs inside a rule"},
        {"ad: { 'classname' 'func_door' }", "did you mean 'add:'?"},
        {"add { 'classname' 'func_door' }", "did you mean 'add:'?"},
        {"some prose\n", "start it with //"},
        {"}", "no block is open"},
        {"add: { 'origin' '1' }", "expected a \"classname\""},
        {"add: { 'classname' 'a' '}' 'b' }", "starts with '}'"},
        {"add: { 'classname' 'a\0' }"s, "zero byte"},
        {"add: { 'classname' 'a\\' }\n", "cannot end in a backslash"},
        {"modify: { replace: { 'speed' '1' } }", "the matcher is empty"},
        {modify("gate", "replace: { 'model' 'x' } nsert: { 'a' 'b' }"), "did you mean 'insert:'?"},
        {modify("gate", "replace: { 'classname' '' }"), "is empty"},
        {modify("gate", "delete: { 'classname' '*' } insert: { 'a' 'b' }"), "without a \"classname\""},
        {"modify: { match: { 'classname' '*' } replace: { 'classname' 'a' } }", "would give worldspawn"},
    };
    for (const auto& [rule, message] : faults) {
        const Patched result = patch(town, {rule + " filter: { 'classname' 'light' }"});
        EXPECT_TRUE(result.failed) << rule;
        EXPECT_THAT(result.messages, HasSubstr(message)) << rule;
        EXPECT_EQ(result.text, map_of({door, gate})) << rule;
    }
}

TEST(MapPatch, RecoversWithoutANewHeader) {
    EXPECT_EQ(patch(town, {"{ 'a 'b' }\nwhat now\n{ 'classname' 'light' }"}).text, map_of({door, gate}));
    EXPECT_EQ(patch(town, {"modify: { match: { 'targetname' 'gate' insert: { 'a' 'b' } }\n"
                           "{ match: { 'classname' 'light' } insert: { 'c' 'd' } }"})
                  .text,
              map_of({door, gate, lamp + "|c=d"}));
}

TEST(MapPatch, NoJumbleOfTokensDamagesAMap) {
    for_all(400, [] {
        std::string jumble;
        for (std::size_t count = pick(30); count > 0; --count) {
            jumble += pick_text({"{", "}", "\n", "'", "\\", "add: {", "filter:", "modify: { match: {",
                                 "} delete: {", "} replace: {", "} insert: {", "} }", "'classname' '*'",
                                 "'classname' ''", "'model' '/1/'"});
        }
        const std::string result = patch(town, {jumble}).text;
        require(damage_in(result).empty() && result.starts_with("{\n\"classname\" \"worldspawn\""), jumble);
    });
}

TEST(MapPatch, WritesAnOverlongValueOnlyFromAStripperConfig) {
    const std::string rule = "add: { 'classname' '" + std::string(256, 'x') + "' }";
    EXPECT_THAT(patch(town, {rule}).messages, HasSubstr("error: the game has room for 255"));
    EXPECT_EQ(patch(town, {rule}).text, town);
    const Patched result = patch(town, {rule}, ".cfg");
    EXPECT_THAT(result.messages, HasSubstr("warning: the game has room for 255"));
    EXPECT_THAT(result.text, HasSubstr(std::string(256, 'x')));
}

TEST(MapPatch, ARuleThatMatchesNothingSaysWhy) {
    EXPECT_THAT(patch(town, {"{ 'targetname' 'dor_1' }"}).messages, HasSubstr("did you mean 'Door_1'?"));
    EXPECT_THAT(patch(town, {"{ 'targetnam' 'gate' }"}).messages, HasSubstr("did you mean 'targetname'?"));
    EXPECT_THAT(patch(town, {"{ 'targetname' 'gate' 'speed' '100' }"}).messages,
                HasSubstr("none fits them all"));
    EXPECT_THAT(patch(town, {"{ 'targetname' 'gate' } { 'model' '*113' }"}).messages,
                HasSubstr("an earlier rule removed"));
    EXPECT_EQ(patch(town, {"{ 'targetname' 'x' }"}, "\\Global_Filters.cfg").messages, "");
}

TEST(MapEdits, KeepAnEntitysAddressWhenItIsRenamed) {
    const Patched result = patch(
        town, {modify("door_1", "replace: { 'targetname' 'x' 'speed' '5' }"),
               modify("x", "replace: { 'speed' '5' }") + "\nadd: { 'classname' 'light' 'origin' '0 0 8' }"});
    EXPECT_THAT(describe(result.edits),
                ElementsAre("a:1 entity door_1/targetname: Door_1 -> x", "a:1 entity door_1/speed: 100 -> 5",
                            "b:1 entity door_1/speed: 5 -> 5", "b:2 entity light@0 0 8#2: - -> {...}"));
}

TEST(MapEdits, ShareAnAddressForOneSettingButNotForDifferentOutputs) {
    const Patched result = patch(town, {modify("gate", "insert: { 'skin' '1' 'OnOpen' 'a,Go' }"),
                                        modify("gate", "insert: { 'Skin' '2' 'OnOpen' 'b,Go' }")});
    EXPECT_THAT(describe(result.edits),
                ElementsAre("a:1 entity gate/skin: - -> 1", "a:1 entity gate/onopen[a,go]: - -> a,Go",
                            "b:1 entity gate/skin: - -> 2", "b:1 entity gate/onopen[b,go]: - -> b,Go"));
}

TEST(MapEdits, RecordWhatMissedBecauseAnEarlierModRemovedIt) {
    const Patched result =
        patch(town, {"{ 'targetname' 'gate' }" + modify("door_1", "delete: { 'speed' '100' }"),
                     modify("gate", "insert: { 'skin' '1' }"), modify("door_1", "replace: { 'speed' '5' }"),
                     "{ 'speed' '100' }"});
    EXPECT_THAT(
        describe(result.edits),
        ElementsAre("a:1 entity gate: {...} -> -", "a:1 entity door_1/speed: 100 -> -",
                    "b:1 entity gate/skin: - -> 1 (missed)", "c:1 entity door_1/speed: - -> 5 (missed)",
                    "d:1 entity door_1/speed: - -> 100 (missed)"));
    EXPECT_THAT(result.messages, IsEmpty());
}

TEST(MapPatch, ARuleInsideABlockCommentDoesNotRun) {
    const Patched result = patch(town, {"/* filter:\n{ 'targetname' 'gate' } */"});
    EXPECT_EQ(result.text, town);
    EXPECT_EQ(result.messages, "");
}

}  // namespace
}  // namespace modweave::test
