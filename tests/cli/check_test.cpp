#include "support/playground.hpp"

namespace modweave::test {
namespace {

/// What `check` says of one mod, in an install that has its packs.
std::string found_in(const Scratch::Files& files) {
    const Bloodlines game;
    game.write("game/Vampire",
               {{"pack000.vpk", made_up_pack({{"models/blade.mdl", ""}, {"sound/hit.wav", ""}})},
                {"vdata/system/vendors.txt", "VendorData { Vendor { Name Trip } }"},
                {"python/vamputil.py", ""}});
    game.mod("a", files);
    return game.run({"check"}).err;
}

TEST(Check, FindsWhatWouldFailSilently) {
    std::string five_replies;
    for (int number = 3; number < 7; ++number) five_replies += row(number, "Reply.", "0");
    const std::vector<std::array<std::string, 3>> faults = {
        {katana_merge, "WeaponData { \"weight\" }", "error"},
        {katana_merge, R"(WeaponData { "@match" "weight=4" "item_worth" "1" })", "did you mean '3'?"},
        {"blse/maps/shop.txt", R"(filter: { "targetname" "dor" })", "'door'"},
        {"blse/maps/shpo.txt", "add:\n" + entity("a", "1"), "maps/shop.bsp"},
        {"blse/" + katana, sets("weight", "1"), "merges go below blse/merge"},
        {"merge/" + katana, sets("weight", "1"), "move it to " + katana_merge},
        {katana, R"(WeaponData { "@match" "weight=3" })", "this looks like a merge"},
        {"a-1.0/" + katana, item("1"), "one folder too deep"},
        {katana, replaced(item("1"), "\"weight\"", "\"weight\"\""), "quote"},
        {"blse/merge/dlg/clerk.dlg", row(2, "Go.", "71"), "row 2 leads to row 71, which does not exist"},
        {"blse/merge/dlg/clerk.dlg", five_replies, "reply 6 is never offered"},
        {katana_merge, sets("infomodel", "models/blaed.mdl"), "models/blade.mdl"},
        {katana_merge, "WeaponData { SoundData { sound1 \"hti.wav\" } }", "sound/hit.wav"},
        {"blse/merge/vdata/system/vendors.txt",
         "VendorData { Vendor { +VendorItem { Name item_w_katanna } } }", "item_w_katana"},
        {"blse/maps/shop.txt", R"(add: { "classname" "prop" "model" "models/blaed.mdl" })",
         "models/blade.mdl"},
        {"blse/merge/vdata/system/vendors.txt", "VendorDta { +Vendor { } }", "did you mean 'VendorData'?"},
        {"blse/merge/vdata/system/vendors.txt", "Vendor { Name Mine }", "put it inside VendorData"},
        {"blse/merge/vdata/system/vendors.txt", "VendorData { +Vendor { Name B } Vendor { Name Mine } }",
         "overwrites the first 'Vendor' block, the one with 'Name=Trip'"},
        {katana_merge, sets("item_wroth", "1"), "did you mean 'item_worth'?"},
        {"blse/merge/scripts/keys.lst", R"("+act" "Mine")", ".append"},
        {"scripts/mine.py", "", "move it to blse/scripts/mine.py"},
        {"plugins/mine.dll", "", "move it to blse/plugins/mine.dll"},
        {"items.txt", "", "move it to blse/items.txt"},
        {"maps/shop.txt", "", "move it to blse/maps/shop.txt"},
        {"blse/scripts/mine.py.txt", "", "remove the last .txt"},
        {katana + ".txt", item("1"), "remove the last .txt"},
        {"blse/items.txt.txt", "", "remove the last .txt"},
        {"cfg/user.cfg", "", "Basic and Plus"},
        {"python/vamputil.py", "pass", "Python modules"},
    };
    for (const auto& [path, text, message] : faults)
        EXPECT_THAT(found_in({{path, text}}), HasSubstr(message)) << text;
}

TEST(Check, IsQuietAboutAGoodMod) {
    EXPECT_EQ(found_in({{katana_merge, sets("infomodel", "Models\\mine.mdl")},
                        {"models/mine.mdl", ""},
                        {"blse/maps/shop.txt",
                         R"(add: { "classname" "item_w_katana" "targetname" "item_w_katana_1" })"},
                        {"blse/merge/dlg/clerk.dlg", row(3, "Again.", "1")}}),
              "");
}

TEST(Check, IsQuietAboutTheGamesOwnFaultsAlsoWhereAModRepeatsThem) {
    const Bloodlines game;
    const auto faulty = [](std::string_view worth) {
        return replaced(item(worth), "}", "\"infomodel\" \"models/none.mdl\"\r\n");
    };
    game.write("game/Vampire", {{"pack000.vpk", made_up_pack({})},
                                {katana, faulty("215")},
                                {"dlg/clerk.dlg", row(1, "Hello.", "#") + row(2, "Go.", "71")}});
    game.mod("a",
             {{katana, faulty("1")}, {"dlg/clerk.dlg", row(1, "Evening.", "#") + row(2, "Go on.", "71")}});
    const Ran ran = game.run({"check"});
    EXPECT_EQ(ran.err, "");
    EXPECT_EQ(ran.out, "No problems found.\n");
}

TEST(Check, WarnsWhenTwoModsPutAMinimumAboveItsMaximum) {
    const Bloodlines game;
    const auto range = [](int low, int high) {
        return formatted("WeaponData {{ RangeMin {} RangeMax {} }}", low, high);
    };
    game.write("game/Vampire/" + katana, range(1, 9));
    game.mod("a", {{katana, range(6, 9)}});
    game.mod("b", {{katana, range(1, 4)}});
    game.out({"combine", "on", "--all"});
    EXPECT_THAT(game.run({"check"}).err, HasSubstr("this minimum, 6, is above the maximum that b sets, 4"));
}

TEST(Check, OfOneModLeavesOutTheOthers) {
    const Xcom game;
    game.write("game/modweave/mods",
               {{"bad/XComGameCore.mini", "SPEDE=1"}, {"good/XComGameCore.mini", "COST=1"}});
    EXPECT_EQ(game.out({"check", "good"}), "No problems found.\n");
    const Ran ran = game.run({"check", "bad", "--json"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, AllOf(HasSubstr(R"("severity": "error")"), HasSubstr(R"("mod": "bad")")));
}

TEST(Check, WatchingRunsAgainOnlyAfterASave) {
    const Bloodlines game;
    game.mod("a", {{katana_merge, "WeaponData {"}});
    int pauses = 0;
    const Ran ran = run_modweave({"-C", game.path("game"), "check", "--watch"}, system_disk(),
                                 [&](cli::Surroundings& around) {
                                     around.pause = [&](std::chrono::milliseconds) {
                                         if (++pauses == 2)
                                             game.mod("a", {{katana_merge, sets("weight", "1")}});
                                         return pauses < 4;
                                     };
                                 });
    EXPECT_EQ(ran.out, "1 error, 0 warnings.\nNo problems found.\n");
    EXPECT_EQ(ran.status, 0);
}

TEST(Check, NamesWhatTwoModsBothAdd) {
    const Bloodlines game;
    game.write("game/Vampire/vdata/quests.txt", "Log { Quest { Title Cat } }");
    for (const char* mod : {"a", "b"})
        game.mod(mod, {{"blse/merge/vdata/quests.txt", "Log { +Quest { Title Dog } }"},
                       {"blse/plugins/same.dll", mod}});
    EXPECT_THAT(game.run({"check"}).err,
                AllOf(HasSubstr("a adds quest[title=dog] too"), HasSubstr("only that one is loaded")));
}

TEST(Check, LetsAMergeWaitForTheFileThatAScriptProvides) {
    const Bloodlines game;
    game.mod("a", {{"blse/merge/vdata/mine.txt.append", "more"},
                   {"blse/scripts/a.py", "blse.provide_file('vdata/not_mine.txt', '')"}});
    EXPECT_EQ(game.run({"check"}).status, 1);
    game.mod("a", {{"blse/scripts/a.py", "blse.provide_file('vdata/mine.txt', 'one')"}});
    EXPECT_THAT(game.out({"pack", "a", "-o", game.path("a.zip")}), HasSubstr("Packed"));
}

}  // namespace
}  // namespace modweave::test
