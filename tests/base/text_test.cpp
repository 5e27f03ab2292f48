#include <gmock/gmock.h>

#include "base/encoding.hpp"
#include "base/nearest.hpp"
#include "base/paths.hpp"
#include "base/typed_text.hpp"

namespace modweave::test {
namespace {

using ::testing::HasSubstr;
using namespace std::string_literals;

TEST(Messages, GiveFileLineColumnCaretAndHint) {
    const Source source("a.txt", Bytes("one\r\n\tcaf\xC3\xA9 two\r\n"));
    EXPECT_EQ(render(Diagnostic::at(Severity::error, source, 12, "bad", "fix it")),
              "a.txt:2:8: error: bad\n  \tcaf\xC3\xA9 two\n  \t     ^\n  hint: fix it\n");
}

TEST(Messages, CannotSteerTheTerminal) {
    EXPECT_EQ(printable("a\x1b[2J\r\xC2\x9B"), "a\\x1b[2J\\r\\x9b");
    EXPECT_EQ(printable("caf\xE9"), "caf\xC3\xA9");
    EXPECT_EQ(printable("\xE4\xE0", 1251), "\xD0\xB4\xD0\xB0");
}

TEST(Encodings, AMarkedPatchIsConvertedToItsTarget) {
    Diagnostics none;
    EXPECT_EQ(
        decode_patch(make_source("p", "\xEF\xBB\xBF\xC3\xA9"s), {}, {.comment_signs = "/"}, none)->text(),
        "\xE9");
    EXPECT_EQ(
        decode_patch(make_source("p", "\xFF\xFE\x34\x04"s), {1251, {}}, {.comment_signs = "/"}, none)->text(),
        "\xE4");
    EXPECT_EQ(decode_patch(make_source("p", "\xFE\xFF\x00\xE9"s), {}, {.comment_signs = "/"}, none)->text(),
              "\xE9");
    EXPECT_TRUE(none.all().empty());
}

TEST(Encodings, ALetterThatDoesNotFitIsAnErrorAtItsPlace) {
    Diagnostics none;
    EXPECT_THAT(
        [&] {
            decode_patch(make_source("p", "\xEF\xBB\xBF\xC3\xA9\nab\xD0\xB4"s), {}, {.comment_signs = "/"},
                         none);
        },
        ::testing::ThrowsMessage<Error>(
            HasSubstr("p:2:3: error: '\xD0\xB4' does not exist in the game's code page, 1252")));
}

TEST(Encodings, AnUnmarkedPatchPassesAsBytesAndUtf8LettersGetAWarning) {
    Diagnostics diagnostics;
    EXPECT_EQ(decode_patch(make_source("p", "\xE9"s), {}, {.comment_signs = "/"}, diagnostics)->text(),
              "\xE9");
    EXPECT_EQ(
        decode_patch(make_source("p", "// \xC3\xA9\n"s), {}, {.comment_signs = "/"}, diagnostics)->text(),
        "// \xC3\xA9\n");
    EXPECT_TRUE(diagnostics.all().empty());
    EXPECT_EQ(decode_patch(make_source("p", "\xC3\xA9"s), {}, {.comment_signs = "/"}, diagnostics)->text(),
              "\xC3\xA9");
    ASSERT_EQ(diagnostics.all().size(), 1U);
    EXPECT_THAT(diagnostics.all()[0].hint, HasSubstr("UTF-8 with BOM"));
}

TEST(Encodings, Utf16WithoutItsMarkIsNamedAsTheCause) {
    EXPECT_THAT([] { decode_typed(make_source("p", "a\0b\0"s)); },
                ::testing::ThrowsMessage<Error>(HasSubstr("UTF-16 without")));
}

TEST(GamePaths, TakeEitherSlashAndNeverLeadOut) {
    EXPECT_EQ(game_path("./vdata\\items//x.txt"), "vdata/items/x.txt");
    for (const char* path :
         {"", "../x", "a/../../x", "/etc/x", "\\x", "c:/x", "a/.. /x", "a/x:stream", "a\nb"})
        EXPECT_EQ(game_path(path), std::nullopt) << path;
}

TEST(Suggestions, PreferATypoAndFindAShortenedName) {
    Nearest typo("item_wroth");
    Nearest part("Steam_Vent");
    for (const char* name : {"weight", "item_type", "item_worth", "NUM_STARTING_STEAM_VENTS"}) {
        typo.offer(name);
        part.offer(name);
    }
    EXPECT_EQ(typo.hint(), "did you mean 'item_worth'?");
    EXPECT_EQ(part.hint(), "did you mean 'NUM_STARTING_STEAM_VENTS'?");
}

TEST(Splices, ApplyInTextOrderAndDropWhatLiesInARemovedRange) {
    Splicer splicer(Bytes("0123456789"));
    splicer.replace(3, 4, "lost");
    splicer.erase(2, 6);
    splicer.insert(6, "b");
    splicer.insert(2, "a");
    EXPECT_EQ(std::move(splicer).finish().joined().view(), "01ab6789");
}

}  // namespace
}  // namespace modweave::test
