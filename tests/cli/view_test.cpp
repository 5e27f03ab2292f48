#include "support/playground.hpp"

namespace modweave::test {
namespace {

std::string stats_with(int disciplines) {
    std::string text = "StatData\n{\n";
    for (const auto& [group, count] : {std::pair("Attributes", 35),
                                       {"Abilities", 13},
                                       {"Disciplines", disciplines},
                                       {"ActiveDisciplines", 17}}) {
        text += formatted("{}\n{{\n", group);
        for (int i = 0; i < count; ++i)
            text += formatted("Stat {{ \"InternalName\" \"s{}\" \"Max\" \"5\" }}\n", i);
        text += "}\n";
    }
    return text + "}\n";
}

TEST(GameFiles, FollowTheGamesOwnPriority) {
    const Bloodlines game;
    const std::vector<std::string> places = {"Unofficial_Patch/a/f.txt", "Unofficial_Patch/pack000.vpk",
                                             "Vampire/A/F.TXT",          "Vampire/pack001.vpk",
                                             "Vampire/pack000.vpk",      "Vampire/PACK101.VPK",
                                             "Vampire/pack100.vpk"};
    for (const std::string& place : places)
        game.write("game/" + place,
                   ends_with_nocase(place, ".vpk") ? made_up_pack({{"a/F.txt", place}}) : place);
    game.write("game/Vampire/pack003.vpk", made_up_pack({{"a/f.txt", "after a gap"}}));
    EXPECT_EQ(game.out({"cat", "a/f.txt", "--game-folder", "vampire"}), "Vampire/A/F.TXT");
    for (const std::string& place : places) {
        EXPECT_EQ(game.out({"cat", "A\\f.txt"}), place);
        game.remove("game/" + place);
    }
    EXPECT_EQ(game.run({"cat", "a/f.txt"}).status, 2);
}

TEST(GameFiles, OutsideADamagedPackAreStillRead) {
    const Bloodlines game;
    game.write("game/Vampire/pack000.vpk", made_up_pack({{"a/f.txt", "text"}}).substr(3));
    const Ran ran = game.run({"cat", katana});
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, item("215"));
    EXPECT_THAT(ran.err, HasSubstr("pack000.vpk: error"));
}

TEST(ModFiles, AreBuiltWithEveryKindOfPatchAndInTheGamesSpelling) {
    const Bloodlines game;
    game.mod("a", {{"VDATA/Items/Item_W_Katana.txt", item("300", "9")},
                   {"Vdata/new.txt", "new"},
                   {"blse/merge/scripts/keys.lst.append", "a-end"},
                   {"blse/merge/scripts/keys.lst.prepend", "a-start"}});
    game.mod(
        "b",
        {{katana_merge, sets("item_worth", "100")},
         {"blse/merge/dlg/clerk.dlg", "// mine\n" + replaced(row(3, "Wait.", "1"), "{\t}", "{\t\t}")},
         {"blse/merge/scripts/keys.lst.append", "b-end"},
         {"blse/maps/shop.txt", R"(modify: { match: { "targetname" "do*" } replace: { "spawnflags" "0" } })"},
         {"blse/maps/global_filters.cfg", "add:\n" + entity("gate", "2")}});
    const auto before = game.files("game");
    game.out({"build", "--out", game.path("built")});
    const Scratch::Files expected = {
        {katana, item("100", "9")},
        {"vdata/new.txt", "new"},
        {"dlg/clerk.dlg", row(1, "Hello.", "#") + row(2, "Bye.", "0") + row(3, "Wait.", "1")},
        {"scripts/keys.lst", "a-start\r\none\r\ntwo\r\na-end\r\nb-end"},
        {"maps/shop.bsp", made_up_map(world + entity("door", "0") + entity("gate", "2"))}};
    EXPECT_EQ(game.files("built"), expected);
    EXPECT_EQ(game.files("game"), before);
    EXPECT_EQ(game.out({"cat", "maps/shop.bsp", "--entities"}),
              world + entity("door", "0") + entity("gate", "2"));
}

TEST(ModFiles, ThatAreNeverGameFilesAreLeftOut) {
    const Bloodlines game;
    game.mod("a", {{"readme.txt", "x"},
                   {"save/quick.sav", "x"},
                   {"CFG/config.cfg", "x"},
                   {"dlls/vampire.dll", "x"},
                   {"blse/scripts/a.py", "x"},
                   {"blse/merge/cfg/config.cfg.append", "x"},
                   {"sound/Thumbs.db", "x"},
                   {"cfg/mine.cfg", "x"}});
    game.out({"build", "--out", game.path("built")});
    EXPECT_EQ(game.files("built").size(), 1U);
    EXPECT_TRUE(game.exists("built/cfg/mine.cfg") || game.exists("built/CFG/mine.cfg"));
}

TEST(ModFiles, InPacksServeOnlyWhatExistsNowhereElse) {
    const Bloodlines game;
    game.mod("a", {{"sound/loose.wav", "loose"}});
    game.mod(
        "b",
        {{"pack000.vpk",
          made_up_pack({{katana, "packed"}, {"sound/loose.wav", "packed"}, {"sound/own.wav", "packed"}})}});
    EXPECT_EQ(game.out({"cat", katana}), item("215"));
    EXPECT_EQ(game.out({"cat", "sound/loose.wav"}), "loose");
    EXPECT_EQ(game.out({"cat", "sound/own.wav"}), "packed");
}

TEST(Patches, ApplyOnTopOfALaterModsWholeFile) {
    const Bloodlines game;
    game.mod("a", {{katana_merge, sets("item_worth", "100")}});
    game.mod("b", {{katana, item("300", "9")}});
    EXPECT_EQ(game.out({"cat", katana}), item("100", "9"));
}

TEST(Patches, WithFaultsAreLeftOutAndTheRestIsDone) {
    const Bloodlines game;
    game.mod("a", {{katana_merge, "WeaponData\n{\n\"weight\" \"1\n}\n"},
                   {"blse/merge/vdata/item_w_katana.txt", sets("a", "b")}});
    game.mod("b", {{katana_merge, sets("item_worth", "100")}});
    const Ran ran = game.run({"build", "--out", game.path("built")});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err,
                AllOf(HasSubstr("a/" + katana_merge + ":3:10: error"), HasSubstr("did you mean '" + katana)));
    EXPECT_EQ(game.files("built"), (Scratch::Files{{katana, item("100")}}));
}

TEST(Patches, ToADamagedMapAreLeftOut) {
    const Bloodlines game;
    game.write("game/Vampire/maps/shop.bsp", made_up_map(world).substr(0, 1040));
    game.mod("a", {{"blse/maps/shop.txt", "add:\n" + entity("gate", "2")}});
    const Ran ran = game.run({"cat", "maps/shop.bsp"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("cut short"));
    EXPECT_EQ(ran.out, game.read("game/Vampire/maps/shop.bsp"));
}

TEST(StatsGuard, LeavesOutOnlyTheStepThatChangesASize) {
    const Bloodlines game;
    const std::string stats = "vdata/system/stats.txt";
    game.write("game/Vampire/" + stats, stats_with(17));
    game.mod("a", {{"blse/merge/" + stats, "StatData { Attributes { Stat { Max 6 } } }"}});
    game.mod("b", {{"blse/merge/" + stats,
                    "StatData { Abilities { Stat { Max 9 } } Disciplines { +Stat { Max 1 } } }"}});
    game.mod("c", {{stats, stats_with(16)}});
    const Ran ran = game.run({"cat", stats});
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, replaced(stats_with(17), "\"5\"", "\"6\""));
    EXPECT_THAT(ran.err,
                AllOf(HasSubstr("Disciplines has 18 Stat entries"), HasSubstr("Disciplines has 16")));
}

TEST(Build, RefusesToWriteIntoTheGameOrAMod) {
    const Bloodlines game;
    game.mod("a", {{katana, item("1")}});
    const auto before = game.files();
    for (const std::string& out :
         {std::string("game/Vampire"), std::string("game/x/../Vampire/new"), mods_folder + "a"})
        EXPECT_EQ(game.run({"build", "--out", game.path(out)}).status, 2) << out;
    EXPECT_EQ(game.files(), before);
}

TEST(Conflicts, AreListedByFileKeyRowAndEntityWithTheWinnerLast) {
    const Bloodlines game;
    for (const std::string name : {"a", "b", "c"}) {
        game.mod(name, {{"sound/hit.wav", name},
                        {"sound/same.wav", "same"},
                        {katana_merge, formatted("WeaponData {{ item_worth {} weight 5 {} 1 }}", name, name)},
                        {"blse/merge/dlg/clerk.dlg", row(2, "Bye, " + name, "0")},
                        {"blse/maps/shop.txt",
                         R"(modify: { match: { "targetname" "door" } replace: { "spawnflags" ")" + name +
                             "\" } }"}});
    }
    game.write(load_order_file, "c\na\nb\n");
    EXPECT_EQ(game.out({"conflicts"}),
              "dlg/clerk.dlg: line 2: c < a < b\n"
              "maps/shop.bsp: entity door/spawnflags: c < a < b\n"
              "sound/hit.wav: c < a < b\n"
              "vdata/items/item_w_katana.txt: key weapondata/item_worth: c < a < b\n");
    EXPECT_THAT(game.out({"conflicts", "--json"}),
                AllOf(HasSubstr(R"("address": "line 2")"), HasSubstr(R"("winner": "b")")));
}

TEST(Conflicts, IncludeChangingWhatAnotherModRemoves) {
    const Bloodlines game;
    game.mod("a", {{"blse/maps/shop.txt",
                    R"(modify: { match: { "targetname" "door" } replace: { "spawnflags" "0" } })"}});
    game.mod("b", {{"blse/maps/shop.txt", R"(filter: { "targetname" "door" })"}});
    EXPECT_EQ(game.out({"conflicts"}), "maps/shop.bsp: entity door: a < b\n");
}

TEST(CommandLine, EndsWithStatus2WhenItCannotRun) {
    const Playground nothing;
    nothing.write("game/readme.txt", "");
    EXPECT_THAT(nothing.run({"list"}).err, HasSubstr("expected a Bloodlines install"));
    EXPECT_THAT(nothing.run({"conflcits"}).err, HasSubstr("did you mean 'conflicts'?"));
    for (const char* command : {"list", "conflcits", "cat", "--nonsense"})
        EXPECT_EQ(nothing.run({command}).status, 2);
    EXPECT_THAT(nothing.out({"why", "--help"}), HasSubstr("Example:"));
}

TEST(Conflicts, IncludeRenamingWhatALaterModLooksFor) {
    const Bloodlines game;
    game.write("game/Vampire/vdata/shops.txt", "All { Shop { Name Trip Pay 1 } Shop { Name Lily } }");
    const auto changes = [](std::string_view merged, std::string_view replaced) {
        return Scratch::Files{
            {"blse/merge/vdata/shops.txt",
             formatted(R"(All {{ Shop {{ "@match" "Name=Trip" {} }} }})", merged)},
            {"blse/maps/shop.txt",
             formatted(
                 R"(modify: {{ match: {{ "classname" "func_door" "targetname" "door" }} replace: {{ {} }} }})",
                 replaced)}};
    };
    game.mod("a", changes("Name Tripp", R"("targetname" "gate")"));
    game.mod("b", changes("Pay 2", R"("spawnflags" "2")"));
    const Ran ran = game.run({"conflicts"});
    EXPECT_EQ(ran.out,
              "maps/shop.bsp: entity door/targetname: b < a\nvdata/shops.txt: key all/shop[name=trip]/name: "
              "b < a\n");
    EXPECT_THAT(ran.err, AllOf(HasSubstr("shops.txt changed that to 'Tripp'"),
                               HasSubstr("changed that 'targetname' to 'gate'")));
}

}  // namespace
}  // namespace modweave::test
