#include "helpers.hpp"

namespace modweave::test {
namespace {

using testing::HasSubstr;

std::string diff_of(const std::string& base, const std::string& edited, const std::string& name = "a.ini") {
    return ini::diff(make_source(name, base), make_source(name, edited)).patch;
}

/// The lines for one section's rows.
std::string lines_for(const std::string& base, const std::string& edited) {
    return replaced(diff_of("[S]\n" + base, "[S]\n" + edited), "[S]\n", "");
}

const std::string hats = "Hat=(Name=\"\", Id=Cap, Cost=1)\nHat=(Name=\"\", Id=Fez, Cost=1)\n";

TEST(IniDiff, WhatTheGameDoesNotReadMakesNoPatch) {
    EXPECT_EQ(diff_of("[S]\nA = 1 ; x\nB=(C=1, D=2) label\n[T]\nE=1\n[S]\nA=2\n[IniVersion]\n0=1\n",
                      "[T]\r\ne=1\r\n[s]\r\nB=(d=2,\\\\\r\n C=1)\r\nA=1\r\nA=2\r\n[IniVersion]\r\n0=2"),
              "");
}

TEST(IniDiff, SingleKeysUseTheShortForms) {
    EXPECT_EQ(lines_for("A=1\nB=2\nC=3\n", "A=1\nB=5\nD=4\n"), "B=5\n(1/1) D=4\n[DELETE] C\n");
    EXPECT_EQ(diff_of("", "[S]\nA=1\n"), "[S]\n[APPEND_TO_BLOCK] A=1\n");
}

TEST(IniDiff, StructRowsGoByTheirIdentityAndNameOnlyChangedFields) {
    EXPECT_EQ(lines_for(hats, replaced(hats, "Fez, Cost=1", "Fez, Cost=2, Size=3")),
              "Hat= & Id=Fez : Cost=2, +Size=3\n");
    EXPECT_EQ(lines_for(hats, replaced(hats, "Fez, Cost=1", "Wig, Cost=5")),
              "[DELETE] Hat= & Id=Fez\n[INSERT_AFTER] Hat= & Id=Cap : Hat=(Name=\"\", Id=Wig, Cost=5)\n");
}

TEST(IniDiff, ARowIsNamedByItsFieldsEvenWhereOthersRepeat) {
    const std::string base = "A=(T=x, L=1, N=0)\nA=(T=x, L=1, N=0)\nA=(T=y, L=1, N=0)\nA=(T=y, L=2, N=0)\n";
    EXPECT_EQ(lines_for(base, replaced(base, "L=2, N=0", "L=2, N=7")), "A= & T=y & L=2 : N=7\n");
    EXPECT_EQ(lines_for(base, replaced(base, "N=0", "N=7")), "(1) A : N=7\n");
}

TEST(IniDiff, PositionsAndWholeListsAreTheLastResort) {
    EXPECT_EQ(lines_for("A=1\nA=2\nA=3\n", "A=1\nA=3\nA=4\n"), "(2) A=3\n(3) A=4\n");
    EXPECT_EQ(lines_for("A=1\nA=2\n", "A=1\nA=2\nA=1\n"), "(3/2) A=1\n");
    EXPECT_EQ(lines_for("A=1\nA=2\nA=1\n", "A=1\nA=2\n"), "[SET_ROWS] A\nA=1\nA=2\n\n");
}

TEST(IniDiff, AMovedRowIsTheOnlyOneNamed) {
    std::string middle;
    for (int i = 0; i < 300; ++i) middle += "A=n" + std::to_string(i) + '\n';
    EXPECT_EQ(lines_for("A=x\n" + middle, middle + "A=x\n"), "[DELETE] A=x\n[INSERT_AFTER] A=n299 : A=x\n");
}

TEST(IniDiff, ASemicolonInProseIsPartOfTheText) {
    EXPECT_EQ(diff_of("[S]\nT=a; b\n", "[S]\nT=a; c : d\n", "Menu.fra"), "[S]\nT=a; c : d\n");
}

TEST(IniDiff, AKeyThatNoPatchCanNameIsRefusedWithItsLine) {
    EXPECT_THAT([] { diff_of("[S]\nA=1\nB & C=1\n", "[S]\nA=1\n"); },
                testing::ThrowsMessage<Error>(HasSubstr("a.ini:3:1: error: no patch can make the change")));
}

TEST(IniDiff, PatchingTheBaseGivesWhatTheGameReadsFromTheEditedFile) {
    for_all(500, [] {
        const auto [base, edited] = random_file_and_edit();
        const bool is_prose = pick(4) == 3;
        const std::string name = is_prose ? "a.int" : "a.ini";
        const Reader reader = is_prose ? read_prose : ini::read;
        const std::string patch = diff_of(base, edited, name);
        const Patched once = patched(reader, base, {patch});
        const std::string evidence =
            base + "\n--\n" + edited + "\n--\n" + patch + "\n--\n" + once.text + once.messages;
        require(!once.failed && diff_of(once.text, edited, name).empty(), evidence);
        require(values_of(make_source(name, once.text)) == values_of(make_source(name, edited)), evidence);
        require(patched(reader, once.text, {patch}).text == once.text, evidence);
    });
}

}  // namespace
}  // namespace modweave::test
