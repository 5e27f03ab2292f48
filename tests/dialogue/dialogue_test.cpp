#include "formats/dialogue/dialogue.hpp"

#include <gmock/gmock.h>

#include "formats/dialogue/flow.hpp"
#include "support/made_up_files.hpp"
#include "support/patching.hpp"
#include "support/property.hpp"

namespace modweave::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

const std::string talk =
    row(1, "Hello", "#") + row(2, "Pay me 20", "10", "Pay(20)") + row(3) + row(10, "Fine", "#");

Combination combined(const std::string& earlier, const std::string& later) {
    const SourcePtr game = make_source("game", talk);
    return dialogue::combine(game, std::vector<FileVersion>{{game, make_source("a", earlier, "a")},
                                                            {game, make_source("b", later, "b")}});
}

std::string with_row(const std::string& text, const std::string& rows) {
    return patched(dialogue::read, text, {rows}).text;
}

TEST(Dialogue, RowsAreReplacedOrAddedInNumberOrderWithTheGamesPadding) {
    const Patched result = patched(dialogue::read, talk,
                                   {"// mine\n\n{11}{Bye}{Bye}{0}{}{}{}{}{}{}{}{}{}\n" + row(5, "New", "0") +
                                    row(1, "Hi", "#") + row(2)});
    EXPECT_EQ(result.messages, "");
    EXPECT_EQ(result.text, row(1, "Hi", "#") + row(2) + row(3) + row(5, "New", "0") + row(10, "Fine", "#") +
                               row(11, "Bye", "0"));
    EXPECT_THAT(describe(result.edits),
                ::testing::IsSupersetOf({"a:5 line 1: Hello | Hello | # -> Hi | Hi | #",
                                         "a:6 line 2: Pay me 20 | Pay me 20 | 10 |  | Pay(20) -> -"}));
}

TEST(Dialogue, AMissingFinalNewlineStaysMissing) {
    const std::string both = row(1, "One") + row(2, "Two") + row(3, "Three");
    EXPECT_EQ(with_row(both.substr(0, both.find("\r\n{\t3")), row(3, "Three")),
              both.substr(0, both.size() - 2));
}

TEST(Dialogue, ShortRowsArePaddedAndLongOnesKeptBothWithAWarning) {
    const Patched result =
        patched(dialogue::read, talk, {"{3}{Short}{Short}{0}\n{4}{a long one}{}{}{}{}{}{}{}{}{}{}{}{extra}"});
    EXPECT_THAT(result.text, HasSubstr(row(3, "Short", "0")));
    EXPECT_THAT(result.text, HasSubstr("{\textra\t}\r\n"));
    EXPECT_THAT(result.messages,
                ::testing::AllOf(HasSubstr("a.txt:1:1: warning: expected 13 cells in this row, saw 4"),
                                 HasSubstr("saw 14")));
}

TEST(Dialogue, AFaultyRowIsLeftOutAlone) {
    for (const char* line : {"{x}{Text}", "{2}{never closed", "{2}{a } b}{c}", "plain words", "{-2}{Text}"}) {
        const Patched result = patched(dialogue::read, talk, {line + ("\n" + row(3, "Kept", "0"))});
        EXPECT_THAT(result.messages, ::testing::ContainsRegex("a.txt:1:.*: error"));
        EXPECT_EQ(result.text, with_row(talk, row(3, "Kept", "0")));
    }
}

TEST(Dialogue, ChangingARowThatIsThereTwiceLeavesOne) {
    EXPECT_EQ(with_row(row(1, "One") + row(1, "Other") + row(2, "Two"), row(1, "Mine")),
              row(1, "Mine") + row(2, "Two"));
}

TEST(Dialogue, PatchingWithTheDiffGivesTheEditedRows) {
    const auto random_talk = [] {
        std::string text;
        for (int number = 1; number < 8; ++number) {
            if (pick(4) > 0)
                text += row(number, pick_text({"", "x", "Yes", "No {really"}), pick_text({"#", "0"}));
        }
        return make_source("talk", text);
    };
    for_all(200, [&] {
        const SourcePtr base = random_talk();
        const SourcePtr edited = random_talk();
        const std::string patch = dialogue::diff(base, edited).patch;
        const SourcePtr result = make_source("result", with_row(std::string(base->text()), patch));
        require(dialogue::rows_kept(*result) == dialogue::rows_kept(*edited) &&
                    dialogue::diff(result, edited).patch.empty(),
                patch);
    });
}

TEST(Dialogue, TheDiffRefusesTwoRowsOfOneNumber) {
    EXPECT_THROW(dialogue::diff(make_source("base", talk), make_source("edited", talk + row(10, "Again"))),
                 Error);
}

TEST(Dialogue, TwoModsShareARowOnlyWhenEachChangedADifferentPartAndNothingElse) {
    const std::string translated = with_row(talk, row(2, "Payez 20", "10", "Pay(20)"));
    EXPECT_THAT(
        std::string(
            combined(with_row(talk, row(2, "Pay me 20", "0", "Pay(20)")), translated).text.joined().view()),
        HasSubstr(row(2, "Payez 20", "0", "Pay(20)")));
    EXPECT_EQ(combined(with_row(talk, row(2, "Pay me 40", "10", "Pay(40)")), translated).text.joined().view(),
              translated);
}

TEST(Dialogue, CombiningFallsBackRatherThanBreakALinkOrMoveAReply) {
    const std::string without_ten = with_row(talk, row(2, "Pay me 20", "0") + row(10));
    const Combination broken = combined(with_row(talk, row(3, "Wait", "10")), without_ten);
    EXPECT_THAT(broken.fallback, HasSubstr("row 3 would lead to row 10"));
    EXPECT_EQ(broken.text.joined().view(), without_ten);
    EXPECT_THAT(
        combined(with_row(talk, row(3, "Boo", "#")), with_row(talk, row(4, "Hello yourself", "0"))).fallback,
        HasSubstr("reply 4 would answer line 3"));
}

TEST(Dialogue, AFifthReplyWithoutConditionsIsHidden) {
    const SourcePtr text = make_source("t", with_row(talk, row(3, "Two", "0") + row(4, "Three", "0") +
                                                               row(5, "Four", "0") + row(6, "Five", "0")));
    EXPECT_THAT(dialogue::hidden_replies(dialogue::rows_kept(*text)), ElementsAre(6));
}

}  // namespace
}  // namespace modweave::test
