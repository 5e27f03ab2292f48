#include "helpers.hpp"

namespace modweave::test {
namespace {

using testing::ElementsAre;

FileVersion version(const std::string& base, const std::string& file, const std::string& mod = "player",
                    bool is_exact = true) {
    return {make_source("a.ini", base), make_source("a.ini", file, mod), is_exact};
}

Combination combination(const std::string& game, const std::vector<FileVersion>& versions) {
    return ini::combine(make_source("a.ini", game), versions);
}

std::string combined(const std::string& game, const std::vector<FileVersion>& versions) {
    return text_of(combination(game, versions).text);
}

const std::string original = R"([Shop]
; how far
Range = 10 ; in tiles
Gone=1
Name=Ann
Name=Bob
Name=Cid
Hat=(Id=Cap,  Cost=1, Size=1) ; plain
Hat=(Id=Fez,  Cost=1, Size=1)
)";

const std::string mod = R"(Range=12 ; modded
[DELETE] Gone
(2/3) Name=Mod
Hat & Id=Cap : Cost=5
(3/2) Hat=(Id=Wig, Cost=3, Size=3)
[Extra]
[APPEND_TO_BLOCK] Fresh=1
)";

std::string written() {
    return mini(original, {mod}).text;
}

TEST(IniCombine, AOneLineEditSurvivesBothRevertingAndRebuilding) {
    const std::vector<std::pair<std::string, std::string>> edits{
        {"Size=1", "Size=9"},     {"Name=Bob", "Name=Rob"},
        {"Name=Bob\n", ""},       {"Name=Bob\n", "Name=Bob\nName=Eve\n"},
        {"; how far\n", ""},      {"Name=Cid\n", "; mine\n  Own=1\nName=Cid\n"},
        {"; plain", "; my note"}, {", Size=1)", ")"}};
    for (const auto& [from, to] : edits) {
        const std::string found = replaced(written(), from, to);
        EXPECT_EQ(combined(original, {version(written(), found)}), replaced(original, from, to));
        EXPECT_EQ(combined(written(), {version(original, replaced(original, from, to))}), found);
    }
}

TEST(IniCombine, ThePlayersValueWinsOverAModsAndOutlivesIt) {
    const std::string found = replaced(replaced(written(), "12", "15"), "Fresh=1", "Fresh=2");
    EXPECT_EQ(combined(original, {version(written(), found)}),
              replaced(original, "10", "15") + "[Extra]\nFresh=2\n");
}

TEST(IniCombine, ACommentOutlivesTheModsSectionWithoutItsHeader) {
    EXPECT_EQ(combined(original, {version(written(), written() + "; mine\n")}), original + "; mine\n");
}

TEST(IniCombine, ARowThatComesBackComesBackWhole) {
    const std::string found = replaced(written(), "Size=3", "Size=4");
    EXPECT_EQ(combined(original, {version(written(), found)}), original + "Hat=(Id=Wig, Cost=3, Size=4)\n");
}

TEST(IniCombine, RoundsOfEditsBuildOnEachOther) {
    const FileVersion first = version(original, replaced(original, "Name=Cid", "Name=Cid\nName=Eve"));
    const std::string rebuilt = combined(written(), {first});
    const FileVersion second = version(rebuilt, replaced(rebuilt, "Eve", "Ivy"));
    EXPECT_EQ(combined(original, {first, second}), replaced(original, "Name=Cid", "Name=Cid\nName=Ivy"));
}

TEST(IniCombine, AMovedRowTakesOtherChangesWithIt) {
    EXPECT_EQ(
        combined("[S]\nA=(Id=x, N=5)\nA=(Id=y, N=0)\n",
                 {version("[S]\nA=(Id=x, N=0)\nA=(Id=y, N=0)\n", "[S]\nA=(Id=y, N=0)\nA=(Id=x, N=0)\n")}),
        "[S]\nA=(Id=y, N=0)\nA=(Id=x, N=5)\n");
}

TEST(IniCombine, ANewSectionTakesNoRowOfAnother) {
    EXPECT_EQ(combined("[S]\nA=5\n", {version("[S]\nA=1\n", "[S]\nA=1\n[New]\nC=3\n[S]\nB=2\n")}),
              "[S]\nA=5\nB=2\n[New]\nC=3\n");
    EXPECT_EQ(combined("[S]\nA=1\nB=2\n[T]\n", {version("[S]\nA=1\n[T]\n", "[S]\nA=1\n[New]\nC=3\n[T]\n")}),
              "[S]\nA=1\nB=2\n[New]\nC=3\n[T]\n");
    EXPECT_EQ(combined("[S]\nA=1\n[T]\nB=2\nC=3\n", {version("[S]\nA=1\n[T]\nB=2\n", "[S]\nA=1\n")}),
              "[S]\nA=1\n[T]\nC=3\n");
}

TEST(IniCombine, TheVersionStampIsTheLastFiles) {
    const std::string base = "[S]\nA=1\n[IniVersion]\n0=1\n";
    const std::string found = replaced(base, "A=1", "A=2");
    EXPECT_EQ(combined("[S]\nA=1\n[IniVersion]\n0=9\n1=9\n", {version(base, found)}), found);
    EXPECT_EQ(combined("[S]\nA=1\n", {version(base, found)}), found);
    EXPECT_EQ(combined(base, {version("[S]\nA=1\n", "[S]\nA=2\n")}), "[S]\nA=2\n");
}

TEST(IniCombine, TwoFilesCombineFieldByFieldAndTheLaterWinsAClash) {
    const std::string base = "[S]\nR=(A=0, B=0)\n";
    const Combination result = combination(base, {version(base, "[S]\nR=(A=1, B=1)\n; new\nK=1\n", "a"),
                                                  version(base, "[S]\nR=(A=0, B=2)\n; new\nK=2\n", "b")});
    EXPECT_EQ(text_of(result.text), "[S]\nR=(A=1, B=2)\n; new\nK=2\n");
    EXPECT_THAT(describe(result.edits),
                ElementsAre("a:2 key s/r/a: 0 -> 1", "a:2 key s/r/b: 0 -> 1", "a:4 key s/k: - -> 1",
                            "b:2 key s/r/b: 0 -> 2", "b:4 key s/k: - -> 2"));
}

TEST(IniCombine, WhatAnEarlierFileOfUnknownBaseLacksStaysUnlessItIsOneRowOfSeveral) {
    const std::string base = "[S]\nR=(A=0, B=0)\nK=1\nL=1\nL=2\n";
    const Combination result =
        combination(base, {version(base, "[S]\nR=(A=1)\nL=1\n", "a", false), version(base, base, "b")});
    EXPECT_EQ(text_of(result.text), "[S]\nR=(A=1, B=0)\nK=1\nL=1\n");
    EXPECT_EQ(std::ranges::count_if(result.edits, [](const Edit& edit) { return !edit.held_back.empty(); }),
              2);
}

TEST(IniCombine, EitherSideAloneComesThroughUnharmed) {
    for_all(400, [] {
        const auto [base, edited] = random_file_and_edit();
        const std::string evidence = base + "\n--\n" + edited + "\n--\n";
        const std::string untouched = combined(edited, {version(base, base)});
        require(untouched == edited, evidence + untouched);
        // The comment keeps the game from being the base byte for byte.
        const std::string carried = combined("; top\n" + base, {version(base, edited)});
        require(ini::diff(make_source("a.ini", carried), make_source("a.ini", edited)).patch.empty(),
                evidence + carried);
    });
}

}  // namespace
}  // namespace modweave::test
