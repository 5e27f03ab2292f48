#include "support/playground.hpp"

namespace modweave::test {
namespace {

TEST(Mini, ChangesFilesInPlaceAndRevertRestoresThem) {
    const Xcom game;
    const auto command =
        game.download("fast", "SPEED=9\n(3/2) Suits= : Suits=(iType=eGlass, iHP=0, iWill=0)\n");
    game.out(command);
    EXPECT_EQ(game.read(game_core),
              replaced(stock_core, "SPEED=4", "SPEED=9") + "Suits=(iType=eGlass, iHP=0, iWill=0)\r\n");
    const auto after = game.files();
    game.out(command);
    EXPECT_EQ(game.files(), after);
    EXPECT_EQ(game.out({"list"}), "   1  fast\n");
    EXPECT_EQ(game.out({"cat", "xcomgamecore.ini"}), game.read(game_core));
    game.out({"status"});
    game.out({"revert"});
    EXPECT_EQ(game.read(game_core), stock_core);
    EXPECT_EQ(game.run({"status"}).status, 1);
}

TEST(Mini, WritesNothingInADryRun) {
    const Xcom game;
    auto command = game.download("fast", "SPEED=9");
    command.emplace_back("--dry-run");
    const auto before = game.files();
    EXPECT_THAT(game.out(command), HasSubstr("write XComGameCore.ini"));
    EXPECT_EQ(game.files(), before);
}

TEST(Mini, ReplacesAModsOldVersionUnlessTheNewOneHasErrors) {
    const Xcom game;
    game.out(game.download("fast", "SPEED=9\nCOST=1"));
    game.out(game.download("fast", "SPEED=8"));
    EXPECT_EQ(game.read(game_core), replaced(stock_core, "SPEED=4", "SPEED=8"));
    const auto before = game.files("game");
    const Ran ran = game.run(game.download("fast", "COST=2\nSPEDE=7"));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, AllOf(HasSubstr("XComGameCore.mini:2:1: error"), HasSubstr("'SPEED'")));
    EXPECT_EQ(game.files("game"), before);
}

TEST(Mini, NeverReplacesANamesakeUnasked) {
    const Xcom game;
    game.out(game.download("one/Config", "SPEED=9"));
    auto other = game.download("two/Config", "COST=1");
    EXPECT_THAT(game.run(other).err, HasSubstr("another mod is installed under the name 'Config'"));
    EXPECT_EQ(game.read(game_core), replaced(stock_core, "SPEED=4", "SPEED=9"));
    other.emplace_back("--replace");
    game.out(other);
    EXPECT_EQ(game.read(game_core), replaced(stock_core, "COST=7", "COST=1"));
}

TEST(Mini, CombinesModsFieldByFieldAndRemovesAnyOne) {
    const Xcom game;
    game.out(game.download("a", "Suits= & steel : iHP=6\nSPEED=5"));
    game.out(game.download("b", "Suits= & steel : iWill=2\nSPEED=6"));
    EXPECT_EQ(game.read(game_core),
              replaced(replaced(stock_core, "iHP=4, iWill=0", "iHP=6, iWill=2"), "SPEED=4", "SPEED=6"));
    EXPECT_EQ(game.out({"conflicts"}), "XComGameCore.ini: key game.core/speed: a < b\n");
    game.out({"remove", "a"});
    EXPECT_EQ(game.read(game_core),
              replaced(replaced(stock_core, "iHP=4, iWill=0", "iHP=4, iWill=2"), "SPEED=4", "SPEED=6"));
    game.out({"remove", "b"});
    EXPECT_EQ(game.read(game_core), stock_core);
}

TEST(Mini, KeepsAHandEditThroughApplyAndRevert) {
    const Xcom game;
    game.out(game.download("a", "SPEED=5\nCOST=1\nCAPACITY=2"));
    const auto by_hand = [](const std::string& text, std::string_view old_cost) {
        return replaced(replaced(text, "RANGE=10", "RANGE=99"), old_cost, "COST=0");
    };
    game.write(game_core, by_hand(game.read(game_core), "COST=1"));
    EXPECT_THAT(game.run({"status"}).err, HasSubstr("edited this file"));
    game.out(game.download("a", "SPEED=6\nCOST=2\nRANGE=20"));
    EXPECT_EQ(game.read(game_core), by_hand(replaced(stock_core, "SPEED=4", "SPEED=6"), "COST=7"));
    EXPECT_THAT(game.out({"why", "XComGameCore.ini", "cost"}), HasSubstr("your own edit: \"0\""));
    game.out({"revert"});
    EXPECT_EQ(game.read(game_core), by_hand(stock_core, "COST=7"));
}

TEST(Mini, TakesAGameUpdateAsTheNewOriginal) {
    const std::string update = replaced(stock_core, "COST=7", "COST=8\r\nNEW=1");
    for (const bool applies_again : {false, true}) {
        const Xcom game;
        game.out(game.download("a", "SPEED=5"));
        game.write(game_core, update);
        const Ran status = game.run({"status"});
        EXPECT_EQ(status.status, 1);
        EXPECT_THAT(status.err, HasSubstr("a game update"));
        if (applies_again) {
            game.out({"apply"});
            EXPECT_EQ(game.read(game_core), replaced(update, "SPEED=4", "SPEED=5"));
        }
        game.out({"revert"});
        EXPECT_EQ(game.read(game_core), update);
    }
}

TEST(Mini, PatchesDefaultAndLocalisationFilesOfTheInstall) {
    const Playground install;
    const auto utf16 = [](const std::string& text) { return "\xFF\xFE" + *transcode(text, utf8, utf16le); };
    install.write("game", {{"DefaultGameCore.ini", stock_core},
                           {"INT/XComGame.int", utf16("[Text]\r\nHi=\"Hello\"\r\n")}});
    install.write("a", {{"xcomgamecore.MINI", "SPEED=5"}, {"XComGame.int.mini", "Hi=\"Привет\""}});
    const Ran ran = run_modweave({"mini", install.path("a"), install.path("game")});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err,
                AllOf(HasSubstr("so this patches DefaultGameCore.ini"), HasSubstr("ignores this file")));
    EXPECT_EQ(install.read("game/DefaultGameCore.ini"), replaced(stock_core, "SPEED=4", "SPEED=5"));
    EXPECT_EQ(install.read("game/INT/XComGame.int"), utf16("[Text]\r\nHi=\"Привет\"\r\n"));
}

TEST(Mini, FindsTheConfigFolderOnWindowsLinuxAndProton) {
    for (const std::string folder : {"moved/My Games/XCOM - Enemy Within/XComGame/Config",
                                     "data/feral-interactive/XCOM/XEW/WritableFiles",
                                     "steam/steamapps/compatdata/200510/pfx/drive_c/users/steamuser/"
                                     "Documents/My Games/XCOM - Enemy Within/XComGame/Config"}) {
        const Scratch home;
        home.write("", {{folder + "/XComGameCore.ini", stock_core}, {"a/XComGameCore.mini", "SPEED=5"}});
        const Ran ran = run_modweave({"mini", home.path("a")}, system_disk(), [&](cli::Surroundings& around) {
            around.user_folders = [&] {
                return UserFolders{home.path("moved"), home.path("data"), {home.path("steam")}};
            };
        });
        EXPECT_THAT(home.read(folder + "/XComGameCore.ini"), HasSubstr("SPEED=5")) << ran;
    }
}

TEST(Mini, SaysWhichValuesAHandEditHidesAndHowToLetThemWin) {
    const Xcom game;
    game.out(game.download("a", "SPEED=9\nCOST=1\nRANGE=2"));
    game.write(game_core, replaced(game.read(game_core), "CAPACITY=1", "CAPACITY=8"));
    game.out({"apply"});
    EXPECT_THAT(game.run(game.download("b", "CAPACITY=3")).err,
                HasSubstr("your own edit hides the value that b gives to key game.core/capacity"));
    game.out({"revert"});
    game.out({"apply"});
    EXPECT_THAT(game.read(game_core), HasSubstr("CAPACITY=3"));
}

TEST(Mini, TakesAModThatAlsoHasPatchesForTheLocalisationFolder) {
    const Xcom game;
    game.write("both/XComGame.int.mini", "Title=New");
    EXPECT_EQ(game.run({"mini", game.path("both")}).status, 1);
    const Ran ran = game.run(game.download("both", "SPEED=9"));
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, HasSubstr("it belongs in the game's Localization folder"));
    EXPECT_THAT(game.read(game_core), HasSubstr("SPEED=9"));
}

TEST(Mini, NeverTakesAFileThatACrashEmptiedForTheOriginal) {
    for (const std::string& left : {std::string(), std::string(64, '\0')}) {
        const Xcom game;
        game.out(game.download("a", "SPEED=9"));
        game.write(game_core, left);
        game.out({"apply"});
        EXPECT_EQ(game.read(game_core), replaced(stock_core, "SPEED=4", "SPEED=9"));
        game.write(game_core, left);
        game.out({"revert"});
        EXPECT_EQ(game.read(game_core), stock_core);
    }
}

}  // namespace
}  // namespace modweave::test
