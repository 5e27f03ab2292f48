#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "helpers.hpp"

namespace modweave::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

const std::string game = R"([Shop]
CLOSE_RANGE=4
Range = 10 ; in tiles
;Range=99
Odds=1 ; easy
Odds=2
Hat=(Name="", Id=Cap,    Cost=1, Slot[0]=0, Slot[1]=0) ; plain
Hat=(Name="", Id=CapTall, Cost=2, Slot[0]=0, Slot[1]=0) Fancy one
Tuning=( \\
    Days=3, \\
    Cell=(Least=1, Most=5), \\
)

[Maps]
+Map=Farm
-Map=Pier

[Shop]
Odds=3

[IniVersion]
0=123.000
)";

const std::string fez = "Hat=(Name=\"\", Id=Fez, Cost=7, Slot[0]=0, Slot[1]=0)";
const std::string wig = "Hat=(Name=\"\", Id=Wig, Cost=8, Slot[0]=0, Slot[1]=0)";

/// Also checks that a second run changes nothing.
void expect_result(const std::string& base, const std::string& patch, const std::string& expected,
                   Reader reader = ini::read) {
    SCOPED_TRACE(patch);
    const Patched once = patched(reader, base, {patch});
    EXPECT_EQ(once.messages, "");
    EXPECT_EQ(once.text, expected);
    const Patched twice = patched(reader, expected, {patch});
    EXPECT_FALSE(twice.failed) << twice.messages;
    EXPECT_EQ(twice.text, expected);
}

void expect_change(const std::string& patch, const std::string& from, const std::string& to) {
    expect_result(game, patch, replaced(game, from, to));
}

void expect_error(const std::string& patch, const std::string& words) {
    const Patched result = mini(game, {patch});
    EXPECT_TRUE(result.failed) << patch;
    EXPECT_THAT(result.messages, HasSubstr(words));
    EXPECT_EQ(result.text, game);
}

void expect_warning(const std::string& patch, const std::string& words) {
    const Patched result = mini(game, {patch});
    EXPECT_FALSE(result.failed) << result.messages;
    EXPECT_THAT(result.messages, HasSubstr(words));
}

TEST(MiniSearch, TheFirstTermIsAWholeKeyWhateverItsSpacingAndCase) {
    for (const char* patch : {"range=12", "RANGE  =  12", "Range : Range=12", "Range= : Range=12",
                              "[REPLACE] Range=10 : Range=12"}) {
        expect_change(patch, "= 10", "= 12");
    }
    expect_error("ange=1", "did you mean 'Range'?");
}

TEST(MiniSearch, PlusRowsMatchTheirKeyAndMinusRowsOnlyWhenNamed) {
    expect_change("Map=Mill", "+Map=Farm", "+Map=Mill");
    expect_change("-Map=Mill", "-Map=Pier", "-Map=Mill");
    expect_error("\"Pier\" : Map=Mill", "'-' or '!'");
    expect_warning("+Range=1", "the '+' is ignored");
    expect_warning("+Map=Mill", "to add a row, write [APPEND_TO_BLOCK]");
}

TEST(MiniSearch, LaterTermsAreSubstringsButFieldsCompareWhole) {
    expect_change("Hat=( & tall : Cost=9", "Cost=2", "Cost=9");
    expect_change("Hat & id=cap : Cost=9", "Cost=1", "Cost=9");
    expect_change("\"Id=CapT\" : Cost=9", "Cost=2", "Cost=9");
    expect_error("Hat & \"Id=Cap\" : Cost=9", "matches 2 rows");
}

TEST(MiniSearch, ATrailingCommentIsSearchedOnlyWhenNothingElseMatches) {
    expect_change("Hat & fancy : Cost=9", "Cost=2", "Cost=9");
    expect_result("A=(Id=x, N=1) ; like y\nA=(Id=y, N=1)\n", "A & y : N=2",
                  "A=(Id=x, N=1) ; like y\nA=(Id=y, N=2)\n");
}

TEST(MiniSearch, SignsInsideQuotesAndBracketsAreNotSyntax) {
    expect_result("A=(T=\"a & b : c; d\", N=1)\nA=(T=\"e\", N=1)\n",
                  "A & \"b : c;\" : N=(1,2), +U=\"x, y; z\" ; why",
                  "A=(T=\"a & b : c; d\", N=(1,2), U=\"x, y; z\")\nA=(T=\"e\", N=1)\n");
    expect_change("Range=12 ; was : 10", "10 ; in tiles", "12 ; was : 10");
    expect_change("Range=http://a:80", "10", "http://a:80");
}

TEST(MiniSearch, SeveralMatchesAreListedUnlessACountChooses) {
    expect_error("Odds=5", "'1' (line 5), '2' (line 6), '3' (line 19)");
    expect_change("(3) Odds=5", "Odds=3", "Odds=5");
    expect_change("(2) Hat & cap : Cost=9", "Cost=2", "Cost=9");
    expect_result("A=1\nA=2\n", "(*) A=0", "A=0\nA=0\n");
    expect_error("(4) Odds=5", "there is no row number 4");
}

TEST(MiniSearch, ASectionScopesTheLinesBelowIt) {
    expect_result("[A]\nK=1\n[B]\nK=2\n", "[b] ; the second\nK=3", "[A]\nK=1\n[B]\nK=3\n");
    expect_error("[Maps]\nRange=1", "there is one in the section 'Shop'");
    expect_error("[Shap]\nRange=1", "did you mean 'Shop'?");
}

TEST(MiniSearch, ATypoNamesTheNearestRealThing) {
    expect_error("Hat & Id=Cpa : Cost=1", "did you mean 'Cap'?");
    expect_error("Hat & Ib=Cap : Cost=1", "did you mean 'Id'?");
    expect_error("Hat & tall : Cots=1", "did you mean 'Cost'?");
    expect_error("Hat & \xE2\x80\x9Ctall\xE2\x80\x9D : Cost=1", "curly quote");
    expect_error("[DELET] Range", "did you mean '[DELETE]'?");
}

TEST(MiniSearch, AForgottenSeparatorNeverOverwritesAValue) {
    for (const char* patch : {"Range= & tiles: Range=2", "Range=10:Range=2", "Hat & tall Cost=2"}) {
        expect_error(patch, "expected ' : '");
    }
    expect_error("Range=10 : 12", "expected a name, an '=' and a value");
    expect_error("Tuning=5", "expected fields in brackets");
}

TEST(MiniSearch, AnInstructionIsNeverWrittenIntoTheFileAsARow) {
    for (const std::string start : {"[Shop] : ", "[Shop]\n[APPEND_TO_BLOCK] "}) {
        for (const char* rest : {"Hat & tall : Cost=9", "Hat= & tall : Cost=9", "Range= : Range=2",
                                 "Range : Range=2", "Range=10 : Range=2"})
            expect_error(start + rest, "saw a count or a search");
    }
    expect_error("[Shop] : (3) Odds=5", "on a line of its own");
    expect_change("[Maps] : Motto=Hats : the best", "Pier\n", "Pier\nMotto=Hats : the best\n");
}

TEST(MiniSearch, HabitsFromElsewhereAreNamed) {
    expect_error("Hat & *tall* : Cost=9", "leave out the *");
    expect_error(
        "Range=\x93"
        "far\x94",
        "curly quote");
    expect_result("K=1 // old\n", "K=2 // old", "K=2 // old\n");
    expect_change("[Maps] : Quit=&Quit", "Pier\n", "Pier\nQuit=&Quit\n");
    expect_warning("Range=12 // longer", "a comment after a value begins with ';'");
    for (const std::string space : {"\xA0", "\xC2\xA0"}) {
        for (const std::string& patch :
             {"Range=12" + space, space + "Range=12", "Hat & tall" + space + ": Cost=9"})
            expect_error(patch, "no-break space");
        expect_change(space + "\nRange=12", "= 10", "= 12");
        for (const std::string& value : {"\"1" + space + "\"", "De" + space + "Luca"})
            expect_change("Range=" + value, "= 10", "= " + value);
    }
    expect_change("Range=voil\xC3\xA0", "= 10", "= voil\xC3\xA0");
}

TEST(MiniReplace, AWholeLineKeepsTheKeysSpellingAndTheCommentUnlessItBringsOne) {
    expect_change("Hat & tall : hat = (Name=\"\", Id=CapTall, Cost=3, Slot[0]=0, Slot[1]=0)", "Cost=2",
                  "Cost=3");
    expect_change("Range=12; longer", "10 ; in tiles", "12; longer");
}

TEST(MiniReplace, AContinuedRowIsOneEntryWithDottedPaths) {
    expect_change("Tuning : Cell.Most=6", "Most=5", "Most=6");
    expect_change("Tuning & Cell.Least=1 : +Cell.Step=2", "Most=5", "Most=5, Step=2");
    expect_result("A=(N=1)\r\nB=2\r\n", "A=( \\\\\n N=2)\n", "A=( \\\\\r\n N=2)\r\nB=2\r\n");
    expect_error("Range=(A=1, \\\\ \nB=2)", "not even a space");
}

TEST(MiniReplace, ALineThatReplacedItsOwnSearchOnlyWarnsOnASecondRun) {
    const Patched result = mini(game, {"Odds=2 : Odds=7", "Odds=2 : Odds=7"});
    EXPECT_FALSE(result.failed);
    EXPECT_EQ(result.text, replaced(game, "Odds=2", "Odds=7"));
}

TEST(MiniPlace, AStructRowIsInsertedOnceAndThenReplaced) {
    expect_change("(2/2) Hat=( : " + fez, "; plain\n", "; plain\n" + fez + "\n");
    expect_change("(1/2) Hat=(Name=\"\", Id=CapTall, Cost=9, Slot[0]=0, Slot[1]=0)", "Cost=2", "Cost=9");
}

TEST(MiniPlace, AnotherCountOfStructRowsOnlyWarnsAndLosesNoRow) {
    const Patched result = mini(game, {"(9/20) " + fez});
    EXPECT_THAT(result.messages, HasSubstr("warning: expected 20 rows"));
    EXPECT_EQ(result.text, replaced(game, "Fancy one\n", "Fancy one\n" + fez + "\n"));
}

TEST(MiniPlace, RowsWithoutOneUniqueFieldAreKnownByTheFewestTogether) {
    const std::string base = "A=(X=1, Y=1, N=0)\nA=(X=1, Y=2, N=0)\nA=(X=2, Y=1, N=0)\n";
    expect_result(base, "(1/3) A=(X=2, Y=1, N=5)", replaced(base, "X=2, Y=1, N=0", "X=2, Y=1, N=5"));
    expect_result(base, "(4/3) A=(X=2, Y=2, N=5)", base + "A=(X=2, Y=2, N=5)\n");
    expect_result("A=(X=1)\nA=(X=1)\n", "(2/2) A=(X=1)", "A=(X=1)\nA=(X=1)\nA=(X=1)\n");
}

TEST(MiniPlace, APlainListMustHaveTheStatedLengthOrOneMore) {
    expect_change("(2/3) Odds=9", "Odds=2", "Odds=9\nOdds=2");
    expect_result(game, "(2/2) Odds=2", game);
    expect_warning("(2/2) Odds=9", "so this replaces row 2, '2'");
    EXPECT_EQ(mini(game, {"(2/2) Odds=9"}).text, replaced(game, "Odds=2", "Odds=9"));
    expect_error("(2/7) Odds=9", "expected 7 rows of 'Odds', but the file has 3");
    expect_error("(2/2) Odds & easy : Odds=9", "every run would add it again");
}

TEST(MiniPlace, OneOfOneSetsAKeyOrAddsItAtTheEndOfItsSection) {
    expect_change("(1/1) Range=12", "= 10", "= 12");
    expect_change("[Shop]\n(1/1) Fresh=1", "Odds=3\n", "Odds=3\nFresh=1\n");
    expect_change("[Maps] : Fresh=1", "Pier\n", "Pier\nFresh=1\n");
    expect_error("(1/1) Fresh=1", "a new key needs a [section]");
    expect_error("(1/1) Odds=1", "matches 3 rows");
    expect_error("[Shap] : Fresh=1", "did you mean 'Shop'?");
}

TEST(MiniVerbs, InsertingARowThatIsThereChangesNothing) {
    expect_change("[INSERT_BEFORE] Odds=2 : Odds=9", "Odds=2", "Odds=9\nOdds=2");
    expect_change("[insert_after] (2) Odds : Odds=9", "Odds=2", "Odds=2\nOdds=9");
    expect_change("[INSERT_AFTER] Range : Fresh=1", "tiles\n", "tiles\nFresh=1\n");
    expect_change("[Maps]\n[APPEND_TO_BLOCK] +Map=Mill", "Pier\n", "Pier\n+Map=Mill\n");
    expect_result(game, "[INSERT_AFTER] Range : Odds = 3", game);
}

TEST(MiniVerbs, DeleteTakesNoNumberAndOnlyWarnsWhenNothingMatches) {
    expect_change("[DELETE] Odds=2", "Odds=2\n", "");
    expect_result("A=1\nB=( \\\\\n C=1)\nA=2\n", "[DELETE] (*) A\n[DELETE] B", "");
    expect_error("[DELETE] (2) Odds", "takes no row number");
    expect_error("[DELETE] Odds", "matches 3 rows");
    expect_warning("[DELETE] Rnage", "did you mean 'Range'?");
}

TEST(MiniVerbs, AppendingToAMissingSectionMakesItWithAWarning) {
    const Patched result = mini(game, {"[Mops]\n[APPEND_TO_BLOCK] A=1\n(1/1) B=2"});
    EXPECT_THAT(result.messages, AllOf(HasSubstr("warning"), HasSubstr("did you mean 'Maps'?")));
    EXPECT_EQ(result.text, game + "\n[Mops]\nA=1\nB=2\n");
}

TEST(MiniVerbs, SetRowsWritesTheWholeListAndTouchesOnlyWhatDiffers) {
    const std::string patch = "[SET_ROWS] Odds\nOdds=1\nOdds=1\n\nOdds=2\nOdds=3\nRange=10";
    expect_change(patch, "easy\n", "easy\nOdds=1\n");
    EXPECT_THAT(describe(mini(game, {patch}).edits),
                ElementsAre("a:3 key shop/odds[=1]: - -> 1", "a:7 key shop/range: 10 -> 10"));
    expect_warning("[SET_ROWS] Hat\nHat=(Id=Fez, Slot[2]=1)", "there is no room");
    expect_error("[SET_ROWS] Odds\nRange=1", "expected rows that begin with 'Odds='");
}

TEST(MiniRowChecks, MalformedStructRowsAreErrors) {
    expect_error("(3/2) Hat=(Id=Fez, Cost=1", "'(' is never closed");
    expect_error("(3/2) Hat=(Id=Fez), Cost=1)", "')' closes nothing");
    expect_error("(3/2) Hat=(Name=\"x, Id=Fez)", "quote is never closed");
    expect_error("(3/2) Hat=(Id=Fez, Cost=1, cost=2)", "'cost' is given twice");
    expect_error("(3/2) Hat=(Id=Fez, Slot[2]=1)", "all end at Slot[1]");
    expect_error("Hat & tall : +Slot[2]=1", "all end at Slot[1]");
    expect_error("Hat & tall : Cost=1 Name=\"\"", "expected a ','");
}

TEST(MiniRowChecks, MissingAndNewFieldsOnlyWarn) {
    expect_warning("(3/2) " + replaced(fez, " Cost=7,", ""), "lacks 'Cost'");
    expect_warning("(3/2) " + replaced(fez, "Cost", "Costs"), "did you mean 'Cost'?");
    expect_result("A=(N=1, S[0]=1)\nA=(N=2, S[1]=1)\n", "(3/2) A=(N=3, S[1]=1)",
                  "A=(N=1, S[0]=1)\nA=(N=2, S[1]=1)\nA=(N=3, S[1]=1)\n");
    EXPECT_FALSE(mini("A=(N=1, S[0]=1)\nA=(N=2, S[1]=1)\n", {"(3/2) A=(N=3, S[5]=1)"}).failed);
}

TEST(MiniErrors, AFileWithErrorsChangesNothingAndListsThemAll) {
    const std::string faulty =
        "Range=1\n(1/3) Odds=0\n[DELETE] Map\nNope=1\nnonsense\n[New]\n[APPEND_TO_BLOCK] A=1";
    const Patched result = mini(game, {faulty, "(1) Odds=8"});
    EXPECT_THAT(result.messages, AllOf(HasSubstr("a.mini:4:1: error"), HasSubstr("a.mini:5:1: error")));
    EXPECT_EQ(result.text, replaced(game, "Odds=1", "Odds=8"));
    EXPECT_THAT(describe(result.edits), ElementsAre("b:1 key shop/odds: 1 -> 8"));
}

TEST(MiniErrors, TheVersionStampCannotBeReached) {
    expect_error("0=1", "has no key '0'");
    expect_error("[IniVersion]\n0=1", "belongs to the game");
}

TEST(MiniBytes, NewLinesCopyTheirNeighbourAndAMissingLastEndingStaysMissing) {
    expect_result("[A]\n\tK=1\r\n\tL=2", "[INSERT_AFTER] K : M=3\n[A] : N=4",
                  "[A]\n\tK=1\r\n\tM=3\r\n\tL=2\r\n\tN=4");
    expect_result("[A]\nK=1\nL=2", "[DELETE] L", "[A]\nK=1");
    expect_result("[A]\nK=1\\\\\n", "[A] : L=2", "[A]\nK=1\\\\\n\nL=2\n");
}

TEST(MiniProse, TheShortFormTakesAnyText) {
    for (const std::string text : {"Attention : danger", "Ammo & gear : cost=5", "a; b, c", "say \"hi",
                                   "& more", "(A=Accept) or leave", "\"quoted\""}) {
        expect_result("[M]\nTitle=Old; really\n", "Title=" + text, "[M]\nTitle=" + text + "\n", read_prose);
    }
    expect_result("T=one\nT=two\n", "T= & tw : T=two : three", "T=one\nT=two : three\n", read_prose);
}

TEST(MiniMods, TwoModsAddRowsAndChangeFieldsOfOneRowInEitherOrder) {
    const std::string a = "(3/2) " + fez + "\nHat & Id=Cap : Cost=5\n(4/3) Odds=7";
    const std::string b = "(3/2) " + wig + "\nHat & Id=Cap : Slot[0]=6\n(4/3) Odds=8";
    const std::string both = replaced(game, "Cost=1, Slot[0]=0", "Cost=5, Slot[0]=6");
    const auto with_rows = [&](const std::string& new_hats, const std::string& odds) {
        return replaced(replaced(both, "one\n", "one\n" + new_hats), "Odds=3\n", "Odds=3\n" + odds);
    };
    const Patched result = mini(game, {a, b});
    EXPECT_EQ(result.messages, "");
    EXPECT_EQ(result.text, with_rows(fez + "\n" + wig + "\n", "Odds=7\nOdds=8\n"));
    EXPECT_EQ(mini(game, {b, a}).text, with_rows(wig + "\n" + fez + "\n", "Odds=8\nOdds=7\n"));
    EXPECT_THAT(describe(result.edits),
                ElementsAre("a:1 key shop/hat[id=fez]: - -> {...}", "a:2 key shop/hat[id=cap]/cost: 1 -> 5",
                            "a:3 key shop/odds[=7]: - -> 7", "b:1 key shop/hat[id=wig]: - -> {...}",
                            "b:2 key shop/hat[id=cap]/slot[0]: 0 -> 6", "b:3 key shop/odds[=8]: - -> 8"));
}

TEST(MiniMods, ARowNumberCountsOnlyTheGamesRowsAndTheModsOwn) {
    EXPECT_EQ(mini("A=1\nA=2\nA=3\n", {"(1/3) A=a\n[DELETE] A=1", "(1/3) A=b\n(3) A=x"}).text,
              "A=a\nA=b\nA=x\nA=3\n");
}

TEST(MiniMods, ARowNumberFollowsThePatchsOwnDeletions) {
    EXPECT_EQ(mini("A=1\nA=2\nA=3\n", {"(1) A=0\n[DELETE] A=2\n(2) A=x"}).text, "A=0\nA=x\n");
}

TEST(MiniMods, AWholeLineIsRecordedFieldByField) {
    EXPECT_THAT(describe(mini(game, {"Tuning=(Days=3, Cell=(Least=2))", "Tuning : Days=3"}).edits),
                ElementsAre("a:1 key shop/tuning/cell/least: 1 -> 2", "a:1 key shop/tuning/cell/most: 5 -> -",
                            "b:1 key shop/tuning/days: 3 -> 3"));
}

TEST(MiniMods, AimingAtARowThatAnotherModDeletedIsAMiss) {
    const Patched result =
        mini(game, {"[DELETE] Odds=2\n[DELETE] Hat & tall", "(2) Odds=5\nHat & tall : Cost=1"});
    EXPECT_THAT(result.messages, HasSubstr("'a' has deleted the row"));
    EXPECT_THAT(describe(result.edits),
                ElementsAre("a:1 key shop/odds#2: 2 -> -", "a:2 key shop/hat[id=captall]: {...} -> -",
                            "b:1 key shop/odds#2: - -> 5 (missed)",
                            "b:2 key shop/hat[id=captall]: - -> {...} (missed)"));
    EXPECT_EQ(mini(game, {"[DELETE] Range", "[DELETE] Range"}).messages, "");
}

TEST(MiniMods, SearchesInALongListFollowEveryChangeAndUndo) {
    std::string base;
    for (int i = 0; i < 20; ++i) base += "A=(Id=" + std::to_string(i) + ", N=0)\n";
    const Patched result = mini(base, {"A & Id=3 : Id=30\nA & Id=30 : N=1\n[DELETE] A & Id=4\nNope=1",
                                       "A & Id=3 : N=2\nA & Id=4 : Id=40\nA & Id=40 : N=3\n(6) A : N=4"});
    EXPECT_THAT(result.messages, Not(HasSubstr("b.mini")));
    EXPECT_EQ(result.text, replaced(base, "3, N=0)\nA=(Id=4, N=0)\nA=(Id=5, N=0",
                                    "3, N=2)\nA=(Id=40, N=3)\nA=(Id=5, N=4"));
}

TEST(MiniProperties, SearchesByTextFindTheSameAfterManyAsAtFirst) {
    for_all(200, [] {
        std::string base = "[One]\n";
        for (int row = 0; row < 12; ++row)
            base += formatted("Hat=(Id=Hat{:02}, Cost=0) ; note{}\n", row, row % 3);
        base += "[Two]\nMap=Hat03\nWarm=1\n";
        std::string many_searches;
        for (int search = 0; search < 20; ++search) many_searches += "\"warm=\" : Warm=1\n";
        std::vector<std::string> patches{""};
        for (std::size_t count = pick(8); count > 0; --count) {
            const std::string found = pick_text({"Hat & ", "\"Hat=\" & ", "\"Cost\" & "}) +
                                      pick_text({"hat03", "HAT07", "Hat1", "note1", "Fez", "Wigs"});
            const std::vector lines = {found + " : Id=Wigs", "(2) " + found + " : Cost=5",
                                       "(*) " + found + " : Cost=7", "[DELETE] " + found,
                                       "[INSERT_BEFORE] " + found + " : Hat=(Id=Wigs, Cost=1)"};
            patches.push_back(pick_text({"", "[One]\n", "[Two]\n"}) + lines[pick(lines.size())] +
                              pick_text({"", "", "\nNope=1"}));
        }
        const Patched scanned = mini(base, patches);
        patches.front() = many_searches;
        const Patched indexed = mini(base, patches);
        require(scanned.text == indexed.text && scanned.failed == indexed.failed, join(patches, "\n--\n"));
    });
}

TEST(MiniProse, ARowOfDotsIsNoPathOfFields) {
    const std::string row = "Wait=Loading" + std::string(40, '.') + "=done";
    EXPECT_EQ(patched(read_prose, "[S]\nWait=x\n", {row}, ".mini").text, "[S]\n" + row + "\n");
}

TEST(IniReading, ValuesLeaveOutCommentsAndTheVersionStamp) {
    const auto text =
        make_source("a.ini", "[S]\nK = 1 ; c\nK=2\n-K=3\nR=(A = 1, B=(C=\"x\")) label\n[IniVersion]\n0=1\n");
    EXPECT_THAT(values_of(text),
                ElementsAre(Pair("key s/-k", "3"), Pair("key s/k", "1"), Pair("key s/k#2", "2"),
                            Pair("key s/r/a", "1"), Pair("key s/r/b/c", "\"x\"")));
}

TEST(IniReading, DamageIsReportedWithItsLine) {
    Diagnostics diagnostics;
    ini::read(make_source("a.ini", "K=0\n[S]\nstray\nA=\"open\nB=(C=1))\nD=1\\\\ \nE=(F=1) label\n"))
        ->report_damage(diagnostics);
    std::vector<std::size_t> lines;
    lines.reserve(diagnostics.all().size());
    for (const Diagnostic& diagnostic : diagnostics.all()) lines.push_back(diagnostic.position.line);
    EXPECT_THAT(lines, ElementsAre(1, 3, 4, 5, 6));
}

TEST(IniProperties, AnyPatchEitherWorksOrLeavesEveryByte) {
    for_all(400, [] {
        const std::string base = random_file_and_edit().first;
        std::string patch;
        for (std::size_t count = pick(4); count > 0; --count) {
            patch += pick_text(
                {"", "(1) ", "(*) ", "(1/1) ", "(2/1) ", "[DELETE] ", "[APPEND_TO_BLOCK] ",
                 "[One] : ", "[INSERT_AFTER] (1) Hat : ", "(1) Hat & Cap : ", "[SET_ROWS] Hat\n", "\"", "["});
            patch += random_line() + '\n';
        }
        const Patched result = mini(base, {patch, patch});
        require(!(patch.empty() || result.edits.empty()) || result.text == base, base + "\n--\n" + patch);
        const Patched once = mini(base, {patch});
        require(!once.failed || once.text == base, base + "\n--\n" + patch);
    });
}

}  // namespace
}  // namespace modweave::test
