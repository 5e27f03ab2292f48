#include "support/playground.hpp"

namespace modweave::test {
namespace {

TEST(Why, GivesEachStepWithItsFileAndLine) {
    const Bloodlines game;
    game.mod("a", {{katana, "// a's\r\n" + item("300", "9")}});
    game.mod("b", {{katana_merge, sets("item_worth", "100")}});
    const std::string expected = formatted(
        "key weapondata/item_worth = \"100\"\n  game: \"215\"  ({}:3)\n  a: \"300\"  ({}:4)\n  b: \"100\"  "
        "({}:3)\n",
        game.path("game/Vampire/" + katana), game.path(mods_folder + "a/" + katana),
        game.path(mods_folder + "b/" + katana_merge));
    for (const char* address : {"key weapondata/item_worth", "WeaponData/Item_Worth", "item_worth"})
        EXPECT_EQ(game.out({"why", katana, address}), expected);
    EXPECT_THAT(game.out({"why", katana}),
                AllOf(HasSubstr(expected), HasSubstr("key weapondata/weight = \"9\"")));
    EXPECT_THAT(game.out({"why", katana, "weight", "--json"}),
                AllOf(HasSubstr(R"("value": "9")"), HasSubstr(R"("before": "3")")));
}

TEST(Why, ShowsALaterWholeFilePuttingTheStockValueBack) {
    const Bloodlines game;
    game.mod("a", {{katana, item("300")}});
    game.mod("b", {{katana, item("215", "9")}});
    EXPECT_THAT(game.out({"why", katana, "item_worth"}),
                AllOf(HasSubstr("= \"215\""), HasSubstr("a: \"300\""), HasSubstr("b: \"215\"")));
}

TEST(Why, ShowsTheTwinThatTheGameReadsOnceTheFirstIsRemoved) {
    const Bloodlines game;
    game.write("game/Vampire/" + katana, "WeaponData { k 1 k 2 n 1 }");
    game.mod("a", {{katana, "WeaponData { k 2 n 1 }"}});
    game.mod("b", {{katana, "WeaponData { k 1 k 2 n 5 }"}});
    game.out({"combine", "on", "--all"});
    game.out({"move", "a", "--after", "b"});
    EXPECT_THAT(game.out({"why", katana, "k"}),
                AllOf(HasSubstr("weapondata/k = \"2\""), HasSubstr("a: \"2\"")));
}

TEST(Why, AnswersForRowsEntitiesAndUnchangedValues) {
    const Bloodlines game;
    game.mod("a", {{"blse/merge/dlg/clerk.dlg", row(2, "Later.", "0")},
                   {"blse/maps/shop.txt", R"(filter: { "targetname" "door" })"}});
    EXPECT_THAT(game.out({"why", "dlg/clerk.dlg", "line 2"}), AllOf(HasSubstr("Bye."), HasSubstr("Later.")));
    EXPECT_THAT(game.out({"why", "maps/shop.bsp", "entity door/spawnflags"}),
                AllOf(HasSubstr("= (nothing)"), HasSubstr("game: \"1\""), HasSubstr("a: removed")));
    EXPECT_THAT(game.out({"why", katana, "weight"}), HasSubstr("key weapondata/weight = \"3\"\n  game:"));
    const Ran ran = game.run({"why", katana, "weapondata/wieght"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("did you mean 'key weapondata/weight'?"));
}

}  // namespace
}  // namespace modweave::test
