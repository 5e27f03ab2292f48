#include <gmock/gmock.h>

#include "base/formatted.hpp"
#include "formats/keyvalues/keyvalues.hpp"
#include "keyvalues/plain_reader.hpp"
#include "support/patching.hpp"

namespace modweave::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Patched merged(const std::string& base, const std::vector<std::string>& patches) {
    return patched(keyvalues::read, base, patches);
}

std::string seen_after(const std::string& base, const std::string& patch) {
    const Patched result = merged(base, {patch});
    EXPECT_EQ(result.messages, "");
    return as_the_game_sees(result.text);
}

const std::string quest_log =
    R"(Log { Quest { Title Cat Pay 1 Step { ID 7 } } Quest { Title Dog Pay 2 } Quest { Title Dog Pay 3 } })";

TEST(Merging, SetsTheFirstKeyAndKeepsEveryOtherByte) {
    EXPECT_EQ(
        merged("// hi\r\nA\r\n{\r\n  \"Key\"  \"1\" // why\r\n  \"key\" \"2\"\n}", {"a { KEY 5 }"}).text,
        "// hi\r\nA\r\n{\r\n  \"Key\"  \"5\" // why\r\n  \"key\" \"2\"\n}");
}

TEST(Merging, SettingTheValueThatIsThereChangesNoByte) {
    EXPECT_EQ(merged("A { k 1 }", {R"(A { "k" "1" })"}).text, "A { k 1 }");
}

TEST(Merging, NewLinesLookLikeTheirNeighbours) {
    EXPECT_EQ(merged("A\r\n{\r\n    \"k\"  \"1\"\r\n}\r\n", {"A {\nn 2\nB { c 3 } }"}).text,
              "A\r\n{\r\n    \"k\"  \"1\"\r\n    \"n\"  \"2\"\r\n    B\r\n    {\r\n        \"c\"  \"3\"\r\n  "
              "  }\r\n}\r\n");
    EXPECT_EQ(merged("A { k 1 }", {"A { n 2 }"}).text, R"(A { k 1 "n" "2" })");
}

TEST(Merging, RemovesWholeLines) {
    EXPECT_EQ(merged("A\n{\n\tk 1\n\tB\n\t{\n\t}\n\tn 2\n}\n", {R"(A { -k "" -B { } })"}).text,
              "A\n{\n\tn 2\n}\n");
}

TEST(Merging, AddsAndRemovesRepeatedKeys) {
    EXPECT_EQ(seen_after("A { k 1 k 2 k 1 }", "A { +k 3 }"), "a{k=1 k=2 k=1 k=3}");
    EXPECT_EQ(seen_after("A { k 1 k 2 k 1 }", "A { -k 1 }"), "a{k=2}");
    EXPECT_EQ(seen_after("A { k 1 k 2 n 1 }", R"(A { "-k" "" })"), "a{n=1}");
}

TEST(Merging, ANewBlockKeepsItsRepeatedNames) {
    EXPECT_EQ(seen_after("A { }", "A { B { k 1 k 2 +C { } C { } } }"), "a{b{c{} c{} k=1 k=2}}");
}

TEST(Merging, MatchPicksByValueWithoutCaseAlsoInsideSubBlocks) {
    EXPECT_THAT(seen_after(quest_log, R"(Log { Quest { "@MATCH" "step/id=7" Pay 9 } })"),
                HasSubstr("pay=9 step"));
    EXPECT_THAT(seen_after(quest_log, R"(Log { Quest { "@match" "title=DOG" "@match" "Pay=3" Pay 9 } })"),
                HasSubstr("pay=2 title=Dog} quest{pay=9"));
}

TEST(Merging, OfSeveralMatchesTheFirstIsTakenAndCheckSaysSo) {
    const Patched result = merged(quest_log, {R"(Log { -Quest { "@match" "Title=Dog" } })"});
    EXPECT_THAT(as_the_game_sees(result.text), HasSubstr("title=Cat} quest{pay=3 title=Dog}}"));
    EXPECT_THAT(result.advice, HasSubstr("2 blocks match"));
}

TEST(Merging, AMatchOfNothingAddsNothingAndSuggestsWhileTheRestIsDone) {
    const Patched result = merged(quest_log, {"Log {\nQuest { \"@match\" \"Title=Cot\" Pay 9 }\nDone 1 }"});
    EXPECT_THAT(result.messages, HasSubstr("a.txt:2:9: error: there is no 'Quest' block with 'Title=Cot'"));
    EXPECT_THAT(result.messages, HasSubstr("did you mean 'Cat'"));
    EXPECT_EQ(as_the_game_sees(result.text), "log{done=1 " + as_the_game_sees(quest_log).substr(4));
}

TEST(Merging, AtCountsAmongNamesakes) {
    EXPECT_EQ(seen_after("A { k 1 k 1 k 1 }", "A { @at 2 k 5  @at 1 +k 0  @at 4 -k \"\" }"),
              "a{k=0 k=1 k=5}");
    EXPECT_EQ(seen_after("A { B { } B { } }", "A { @at 2 B { x 1 }  @at 2 +B { y 1 }  @at 2 +B { z 1 } }"),
              "a{b{} b{z=1} b{y=1} b{x=1}}");
    EXPECT_TRUE(merged("A { k 1 }", {"A { @at 2 k 5 }"}).failed);
}

TEST(Merging, KeepsTheOrderOfManyEntriesAddedAtOnePlace) {
    std::string patch = "+k first +k last ";
    std::string between;
    for (int i = 0; i < 100; ++i) {
        patch += formatted("@at 2 +k {} ", i);
        between.insert(0, formatted("k {} ", i));
    }
    EXPECT_EQ(seen_after("A { }", "A { " + patch + "@at 1 +k top  @at 103 -k \"\" }"),
              as_the_game_sees("A { k top k first " + between + "}"));
}

TEST(Merging, LaterMergesSeeEarlierOnesAlsoThroughTheIndex) {
    std::string base = "A {";
    std::string renames = "A {";
    std::string changes = "A {";
    for (int i = 0; i < 60; ++i) {
        base += formatted(" B {{ Name old{0} }} key{0} 0", i);
        renames += formatted(" B {{ @match Name=old{0} Name new{0} }} key{0} 1 +B {{ Name more{0} }}", i);
        changes += formatted(" B {{ @match Name=new{0} x 1 }} -B {{ @match Name=more{0} }} -key{0} 1", i);
    }
    const Patched result = merged(base + "}", {renames + "}", changes + "}"});
    EXPECT_EQ(result.messages, "");
    const PlainEntry block = read_plainly(result.text).children.at(0);
    ASSERT_EQ(block.children.size(), 60U);
    EXPECT_EQ(as_the_game_sees(block.children[41]), "name=new41 x=1");
}

TEST(Merging, EditsCarryModLineAndOldValueUnderOneAddressHoweverTheBlockWasPicked) {
    const Patched result =
        merged(quest_log, {"Log { Quest { @match Pay=1\nTitle Kitten Pay 5 } }",
                           "Log { Quest { @match Title=Kitten Pay 6 } }", "Log { -Quest { } }",
                           "Log { Quest { @match Title=Kitten Pay 7 } }"});
    EXPECT_THAT(describe(result.edits), ElementsAre("a:2 key log/quest[title=cat]/title: Cat -> Kitten",
                                                    "a:2 key log/quest[title=cat]/pay: 1 -> 5",
                                                    "b:1 key log/quest[title=cat]/pay: 5 -> 6",
                                                    "c:1 key log/quest[title=cat]: {...} -> -",
                                                    "d:1 key log/quest[title=cat]: - -> {...} (missed)"));
    EXPECT_THAT(result.messages, HasSubstr("is gone: c.txt removed it"));
}

TEST(Merging, ASecondRootInAnItemFileGetsAWarning) {
    EXPECT_THAT(merged("WeaponData { }", {"WeaponDta { k 1 }"}).messages,
                HasSubstr("warning: this adds a second top-level block"));
}

TEST(Merging, AdditionsAreFoundInFilesThatEndBadly) {
    const std::string patch = "A { n 1 } Z { }";
    EXPECT_EQ(seen_after("A { B { k 1 // open", patch), "a{b{k=1} n=1} z{}");
    EXPECT_EQ(seen_after("A { k \"cut", patch), "a{k=cut n=1} z{}");
    EXPECT_EQ(seen_after("A { k 1 lone", patch), "a{k=1 n=1} z{}");
    EXPECT_EQ(seen_after("A { k 1 } }", patch), "a{k=1 n=1} z{}");
    EXPECT_EQ(seen_after("A { k 1 /* never closed", patch), "a{k=1 n=1} z{}");
    EXPECT_EQ(seen_after("A { k 1 \"\" }", patch), "a{k=1 n=1} z{}");
}

TEST(Merging, BrokenSyntaxLeavesTheWholeMergeOutAndNamesTheLine) {
    const std::pair<const char*, const char*> cases[] = {
        {"A {\nk 2\n", "a.txt:1:3: error: expected a '}'"},
        {"A { k 2 }\n}", "a.txt:2:1: error: this '}' closes nothing"},
        {"A {\n\"k\" \"2\n\"n\" \"3\"\n}", "a.txt:2:5: error: expected a closing \""},
        {"A {\n\"k\"\n\"n\" \"3\"\n\"m\"\n}", "a.txt:2:1: error: expected a value"},
        {"A {\n\"k\" My Sword\n\"n\" \"3\"\n}", "a.txt:2:8: error: expected a value"},
        {"A {\n\"k\" = \"2\"\n}", "a.txt:2:5: error: expected a name or a value, saw '='"},
        {"A {\n\"k\" \"dir\\\"\n}", "a.txt:2:5: error: this \" is never closed"},
        {"A {\n\xE2\x80\x9Ck\xE2\x80\x9D \"2\"\n}", "curly quote"},
        {"A {\n# a note here\nk 2 }", "a comment starts with //"},
    };
    for (const auto& [patch, message] : cases) {
        const Patched result = merged("A { k 1 }", {patch});
        EXPECT_THAT(result.messages, HasSubstr(message));
        EXPECT_EQ(result.text, "A { k 1 }") << patch;
    }
}

TEST(Merging, AFaultyEntryIsLeftOutAlone) {
    for (const char* entry :
         {"\"+\" \"x\"", "- { }", "+ B { k 5 }", "B { @match NoEquals k 5 }", "-B { @mach k=0 }",
          "+B { @match k=0 }", "-B { k 0 }", "@at x +B { }", "B 5", "\"k\" \"{\""}) {
        const Patched result = merged("A { k 1 B { k 0 } }", {formatted("A {{\n{}\nn 2\n}}", entry)});
        EXPECT_THAT(result.messages, HasSubstr("a.txt:2:")) << entry;
        EXPECT_TRUE(result.failed) << entry;
        EXPECT_EQ(as_the_game_sees(result.text), "a{b{k=0} k=1 n=2}") << entry;
    }
}

TEST(Merging, RefusesAFileThatIsNotKeyValues) {
    EXPECT_THAT(merged("\"w\" \"+forward\"\n", {"A { k 1 }"}).messages, HasSubstr(".append"));
}

TEST(Reading, TakesAnyNestingWithoutRecursion) {
    std::string deep;
    for (int i = 0; i < 100'000; ++i) deep += "A{";
    EXPECT_EQ(merged(deep, {""}).text, deep);
    EXPECT_THAT(merged("A { }", {deep}).messages, HasSubstr("nested more than 200"));
}

TEST(Merging, BlamesAnotherModOnlyForTheBlockThatWasMeant) {
    const std::string base = "R { B { Name a Type x } B { Name b Type x } }";
    const std::string retypes = "R { B { @match Name=a Type y } }";
    EXPECT_THAT(merged(base, {retypes, "R { B { @match Name=a @match Type=x v 1 } }"}).messages,
                HasSubstr("changed that to 'y'"));
    EXPECT_THAT(merged(base, {retypes, "R { B { @match Name=bb @match Type=x v 1 } }"}).messages,
                HasSubstr("did you mean 'b'"));
    EXPECT_THAT(merged(base, {"R { -B { } }", "R { B { v 1 } }"}).messages,
                HasSubstr("has removed the first 'B' block"));
    EXPECT_THAT(merged(base, {"R { B { \"Type \" z } }"}).messages, HasSubstr("delete the space"));
}

}  // namespace
}  // namespace modweave::test
