#include <gmock/gmock.h>

#include "base/ascii.hpp"
#include "formats/keyvalues/keyvalues.hpp"
#include "keyvalues/plain_reader.hpp"
#include "support/patching.hpp"

namespace modweave::test {
namespace {

/// The patch on one line, after checking that it keeps the law.
std::string patch_between(const std::string& base, const std::string& edited, bool needs_modweave = false) {
    const Diff diff = keyvalues::diff(make_source("base", base), make_source("edited", edited));
    EXPECT_EQ(as_the_game_sees(patched(keyvalues::read, base, {diff.patch}).text), as_the_game_sees(edited));
    EXPECT_EQ(diff.needs_modweave, needs_modweave);
    std::string line;
    for (const char c : diff.patch) {
        if (c != '"' && (!is_space(c) || !line.ends_with(' '))) line += is_space(c) ? ' ' : c;
    }
    return std::string(trim(line));
}

TEST(Diffing, IgnoresLayoutCaseAndOrderAmongDifferentKeys) {
    EXPECT_EQ(patch_between("A { x 1 y 2 }", "// new\n\"a\"\n{\nY \"2\"\nx 1\n}"), "");
}

TEST(Diffing, SaysOnlyWhatChanged) {
    EXPECT_EQ(patch_between("A { x 1 y 2 z 3 B { k 1 } }", "A { x 1 y 5 B { k 1 } n 4 }"),
              "A { y 5 n 4 -z }");
}

TEST(Diffing, PicksBlocksByTheirIdentifyingKey) {
    EXPECT_EQ(patch_between("A { Q { Pay 1 Title a } Q { Pay 2 Title b } Q { Title c } }",
                            "A { Q { Pay 1 Title a } Q { Pay 9 Title b } }"),
              "A { Q { @match Title=b Pay 9 } -Q { @match Title=c } }");
    EXPECT_EQ(
        patch_between("A { C { General { TemplateName a } x 1 } C { General { TemplateName b } x 1 } }",
                      "A { C { General { TemplateName a } x 1 } C { General { TemplateName b } x 2 } }"),
        "A { C { @match General/TemplateName=b x 2 } }");
}

TEST(Diffing, TellsNamesakesApartByASecondKey) {
    EXPECT_EQ(patch_between("A { I { Name gun Ammo 0 } I { Name gun Ammo 1 } }",
                            "A { I { Name gun Ammo 0 } I { Name gun Ammo 1 Late 1 } }"),
              "A { I { @match Name=gun @match Ammo=1 Late 1 } }");
}

TEST(Diffing, SeesARename) {
    EXPECT_EQ(patch_between("A { Q { Title a x 1 y 1 } Q { Title b x 2 y 2 } }",
                            "A { Q { Title a x 1 y 1 } Q { Title c x 2 y 2 } }"),
              "A { Q { @match Title=b Title c } }");
}

TEST(Diffing, UsesPositionsOnlyWhereItMust) {
    EXPECT_EQ(patch_between("A { k 1 k 2 }", "A { k 2 k 3 }"), "A { -k 1 +k 3 }");
    EXPECT_EQ(patch_between("A { k 1 k 3 }", "A { k 1 k 2 k 3 }", true), "A { @at 2 +k 2 }");
    EXPECT_EQ(patch_between("A { B { x 1 } B { x 1 } }", "A { B { x 1 } B { x 2 } }", true),
              "A { @at 2 B { x 2 } }");
}

}  // namespace
}  // namespace modweave::test
