#include "support/playground.hpp"

namespace modweave::test {
namespace {

TEST(Combine, IsOffUntilThePlayerTurnsItOn) {
    const Bloodlines game;
    game.mod("a", {{katana, item("100")}});
    game.mod("b", {{katana, item("215", "9")}});
    const auto mods = game.files(mods_folder);
    EXPECT_EQ(game.out({"cat", katana}), item("215", "9"));
    const Ran ran = game.run({"conflicts"});
    EXPECT_EQ(ran.out, katana + ": a < b\n");
    EXPECT_THAT(ran.err, HasSubstr("combining would save 1 change "));

    game.out({"combine", "on", "--all"});
    EXPECT_EQ(game.out({"cat", katana}), item("100", "9"));
    EXPECT_EQ(game.out({"conflicts"}), "");
    EXPECT_EQ(game.files(mods_folder), mods);
    game.out({"combine", "off", "b"});
    EXPECT_EQ(game.out({"cat", katana}), item("215", "9"));
}

TEST(Combine, ListsAClashWhichTheLaterModWins) {
    const Bloodlines game;
    game.mod("a", {{katana, item("100", "1")}});
    game.mod("b", {{katana, item("300")}});
    game.out({"combine", "on", "a", "b"});
    EXPECT_EQ(game.out({"cat", katana}), item("300", "1"));
    EXPECT_EQ(game.out({"conflicts"}), katana + ": key weapondata/item_worth: a < b\n");
}

TEST(Combine, LetsAGameUpdateThrough) {
    const Bloodlines game;
    game.mod("a", {{katana, item("100")}});
    game.out({"combine", "on", "a"});
    game.out({"apply"});
    game.write("game/Vampire/" + katana, item("215", "44"));
    game.out({"combine", "on", "a"});
    game.out({"apply"});
    EXPECT_EQ(game.read("game/Modweave/" + katana), item("100", "44"));
}

TEST(Combine, AgainstAnOldGameDoesNotCountItsValuesAsChanges) {
    const Bloodlines game;
    game.write("old/Vampire/" + katana, item("215", "1"));
    game.mod("a", {{katana, item("100", "1")}});
    game.out({"combine", "on", "a", "--against", game.path("old")});
    game.remove("old");
    EXPECT_EQ(game.out({"cat", katana}), item("100", "3"));
    EXPECT_EQ(game.run({"combine", "on", "a", "--against", game.path("old")}).status, 2);
}

TEST(Combine, DoesNotCarryANameThatOnlyAnOlderGameHadAFileFor) {
    const Bloodlines game;
    const auto weapon = [](std::string_view swing, std::string_view hit, int worth) {
        return formatted(R"(WeaponData {{ "swing" "{}.wav" "hit" "{}.wav" "item_worth" "{}" }})", swing, hit,
                         worth);
    };
    game.write("game/Vampire",
               {{katana, weapon("swing", "hit", 215)}, {"sound/swing.wav", ""}, {"sound/hit.wav", ""}});
    game.mod("a", {{katana, weapon("placeholder", "thud", 215)}, {"sound/thud.wav", ""}});
    game.mod("b", {{katana, weapon("swing", "hit", 1)}});
    game.out({"combine", "on", "--all"});
    EXPECT_EQ(game.out({"cat", katana}), weapon("swing", "thud", 1));
    EXPECT_EQ(game.out({"conflicts"}), katana + ": key weapondata/swing: a < b\n");
}

TEST(Combine, NeverKeepsABlockBesideTheOneThatReplacedIt) {
    const Bloodlines game;
    const auto weapon = [](std::string_view first, std::string_view rest) {
        return formatted("WeaponData {{ Mode {{ {} }} Mode {{ Tag Block }} {}}}", first, rest);
    };
    game.write("game/Vampire/" + katana, weapon("Tag Swing Rate 1", ""));
    game.mod("a", {{katana, weapon("Tag Throw Range 9", "Mode { Tag Kick } ")}});
    game.mod("b", {{katana, weapon("Tag Swing Rate 2", "")}});
    game.out({"combine", "on", "--all"});
    EXPECT_EQ(game.out({"cat", katana}), weapon("Tag Swing Rate 2", R"(Mode { "Tag" "Kick" } )"));
    EXPECT_THAT(game.out({"conflicts"}), HasSubstr("key weapondata/mode[tag=throw]: a < b"));
}

TEST(Combine, GivesUpWhereTheGameHasTurnedTheFileIntoAnotherItem) {
    const Bloodlines game;
    const std::string claws = "WeaponData { item_type hidden Attack { Dmg 2 } }";
    game.write("old/Vampire/" + katana, "WeaponData { item_type hidden }");
    game.write("game/Vampire/" + katana, "WeaponData { item_type generic printname Card }");
    game.mod("a", {{katana, claws}});
    game.out({"combine", "on", "a", "--against", game.path("old")});
    const Ran ran = game.run({"cat", katana});
    EXPECT_EQ(ran.out, claws);
    EXPECT_THAT(ran.err, HasSubstr("the installed game uses it for another item"));
}

TEST(Combine, JoinsMapsOnlyWhenNothingButTheirEntitiesDiffer) {
    const Bloodlines game;
    game.mod("a", {{"maps/shop.bsp", made_up_map(world + entity("door", "0"))}});
    game.mod("b", {{"maps/shop.bsp", made_up_map(world + entity("door", "1") + entity("gate", "2"))}});
    game.out({"combine", "on", "--all"});
    EXPECT_EQ(game.out({"cat", "maps/shop.bsp"}),
              made_up_map(world + entity("door", "0") + entity("gate", "2")));
    game.mod("b", {{"maps/shop.bsp", made_up_map(world, "rebuilt")}});
    const Ran ran = game.run({"cat", "maps/shop.bsp"});
    EXPECT_EQ(ran.out, made_up_map(world, "rebuilt"));
    EXPECT_THAT(ran.err, HasSubstr("b's file is used whole: the maps differ in more than their entities"));
}

TEST(Combine, WorksOnWholeXcomFiles) {
    const Xcom game;
    game.write("game/modweave/mods", {{"a/XComGameCore.ini", replaced(stock_core, "iHP=4", "iHP=5")},
                                      {"b/XComGameCore.ini", replaced(stock_core, "COST=7", "COST=1")}});
    game.out({"combine", "on", "--all"});
    game.out({"apply"});
    EXPECT_EQ(game.read(game_core), replaced(replaced(stock_core, "iHP=4", "iHP=5"), "COST=7", "COST=1"));
    game.out({"convert", "b", "--out", game.path("small")});
    EXPECT_THAT(game.read("small/XComGameCore.mini"), HasSubstr("COST=1"));
}

TEST(Convert, WritesAModThatBuildsTheSameFiles) {
    const Bloodlines game;
    game.mod("a", {{katana, item("100")},
                   {"maps/shop.bsp", made_up_map(world + entity("door", "0"))},
                   {"dlg/clerk.dlg", game.read("game/Vampire/dlg/clerk.dlg")},
                   {"sound/a.wav", "a"},
                   {"readme.txt", "hi"}});
    game.out({"convert", "a", "--out", game.path("small")});
    std::vector<std::string> names;
    for (const auto& [name, text] : game.files("small")) names.push_back(name);
    EXPECT_THAT(names,
                ::testing::ElementsAre("blse/maps/shop.txt", katana_merge, "readme.txt", "sound/a.wav"));
    EXPECT_EQ(game.run({"convert", "a", "--out", game.path("small")}).status, 2);

    game.remove(mods_folder + "a");
    game.copy_in(game.path("small"), mods_folder + "a");
    EXPECT_EQ(game.out({"cat", katana}), item("100"));
    EXPECT_EQ(game.out({"cat", "maps/shop.bsp"}), made_up_map(world + entity("door", "0")));
}

TEST(Combine, TakesOtherLineEndingsInsideAValueForNoChange) {
    const Bloodlines game;
    game.write("game/Vampire/" + katana, "W { text \"old\r\nlines\" n 1 }");
    game.mod("a", {{katana, "W { text \"new\r\nlines\" n 1 }"}});
    game.mod("b", {{katana, "W { text \"old\nlines\" n 2 }"}});
    game.out({"combine", "on", "--all"});
    EXPECT_EQ(game.out({"cat", katana}), "W { text \"new\r\nlines\" n 2 }");
    EXPECT_EQ(game.out({"conflicts"}), "");
}

}  // namespace
}  // namespace modweave::test
