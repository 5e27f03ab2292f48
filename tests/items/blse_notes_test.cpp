#include "support/playground.hpp"

namespace modweave::test {
namespace {

TEST(BlseNotes, CheckNamesWhatBlseMayReadDifferently) {
    const Bloodlines game;
    game.mod("own",
             {{katana_merge, "WeaponData {\n\"@at\" \"1\"\n\"+x\" \"1\" }"},
              {"blse/merge/scripts/keys.lst.append",
               "\xEF\xBB\xBF"
               "caf\xC3\xA9"},
              {"blse/maps/shop.txt", "filter: { \"targetname\" \"/do+r/\" }"},
              {"blse/scripts/own.py", "import blse\nblse.give_item(1, 'x')  # not blse.fire_input()\n"},
              {"blse/animations.txt", ""},
              {"blse/outfits.txt", ""}});
    const Ran ran = game.run({"check", "own"});
    EXPECT_EQ(ran.out, "No problems found.\n");
    for (const char* expected :
         {"katana.txt:2:1: note: BLSE does not know @at", "append: note: BLSE may read this differently",
          "shop.txt:1:24: note: BLSE may take this regular",
          "own.py:2:1: note: BLSE may take other arguments", "animations.txt: note: BLSE",
          "outfits.txt: note: BLSE"})
        EXPECT_THAT(ran.err, HasSubstr(expected));
    EXPECT_THAT(ran.err, Not(HasSubstr("for fire_input")));
}

TEST(BlseNotes, AModInThePlainLanguageGetsNone) {
    const Bloodlines game;
    game.mod("plain", {{katana_merge, "\xEF\xBB\xBF// no @at here\n" + sets("weight", "1")},
                       {"blse/maps/shop.txt", "filter: { \"targetname\" \"do*\" }"}});
    EXPECT_EQ(game.run({"check", "plain"}).err, "");
}

}  // namespace
}  // namespace modweave::test
