#include "support/failing_disk.hpp"
#include "support/playground.hpp"

namespace modweave::test {
namespace {

const std::string applied = "game/Modweave/";

/// Without Modweave's own records.
Scratch::Files applied_files(const Scratch& game) {
    Scratch::Files files = game.files(applied);
    std::erase_if(files, [](const auto& file) { return file.first.starts_with(".modweave/"); });
    return files;
}

TEST(Apply, BuildsASeparateFolderAndNeverChangesTheGame) {
    const Bloodlines game;
    game.write("game/Vampire/pack000.vpk",
               made_up_pack({{"vdata/packed.txt", "A { k \"1\" }"}, {"sound/a.wav", "a"}}));
    game.write("game/Unofficial_Patch",
               {{"dlls/vampire.dll", "code"}, {"save/quick.sav", "progress"}, {katana, item("250")}});
    game.mod("a", {{katana_merge, sets("weight", "1")},
                   {"blse/merge/vdata/packed.txt", "A { k 2 }"},
                   {"blse/scripts/a.py", ""}});
    const auto patch = game.files("game/Unofficial_Patch");
    const auto stock = game.files("game/Vampire");
    EXPECT_EQ(game.run({"status"}).status, 1);
    game.out({"apply", "--dry-run"});
    EXPECT_FALSE(game.exists(applied));

    const Ran ran = game.run({"apply"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("-game Modweave"));
    EXPECT_THAT(ran.err, HasSubstr("a needs the in-game loader for its scripts"));
    EXPECT_EQ(applied_files(game), (Scratch::Files{{"dlls/vampire.dll", "code"},
                                                   {"save/quick.sav", "progress"},
                                                   {katana, item("250", "1")},
                                                   {"vdata/packed.txt", "A { k \"2\" }"}}));
    EXPECT_EQ(game.run({"status"}).status, 0);
    EXPECT_EQ(game.files("game/Unofficial_Patch"), patch);
    EXPECT_EQ(game.files("game/Vampire"), stock);
}

TEST(Apply, NeverCopiesTheStockPacks) {
    const Bloodlines game;
    game.write("game/Vampire/pack000.vpk", made_up_pack({{"sound/a.wav", "a"}}));
    game.out({"apply"});
    EXPECT_EQ(applied_files(game).size(), 4U);
    EXPECT_FALSE(game.exists(applied + "pack000.vpk"));
}

TEST(Apply, StillHoldsWhenTheClocksMoveEveryFilesTimeByAnHour) {
    const Bloodlines game;
    game.out({"apply"});
    const auto shift = [&](FileTime seconds) {
        const std::string file = game.path(applied + katana);
        const FileTime time = system_disk().stat(file)->modified + seconds * 1'000'000'000;
        system_disk().copy(file, game.path("shifted"), {.modified = time});
        system_disk().rename(game.path("shifted"), file);
    };
    shift(-3600);
    EXPECT_EQ(game.run({"status"}).status, 0);
    shift(2);
    EXPECT_EQ(game.run({"status"}).status, 1);
}

TEST(Apply, TakesAwayWhatPythonCompiledFromAModuleThatGoes) {
    const Bloodlines game;
    game.mod("a", {{"python/a.py", "x = 1"}});
    game.out({"apply"});
    game.write(applied + "python", {{"a.pyc", "compiled"}, {"mine.pyc", "the player's"}});
    game.out({"apply"});
    EXPECT_TRUE(game.exists(applied + "python/a.pyc"));
    game.out({"disable", "a"});
    game.out({"apply"});
    EXPECT_EQ(game.files(applied + "python"), (Scratch::Files{{"mine.pyc", "the player's"}}));
}

TEST(Apply, WritesOnlyWhatChanged) {
    const Bloodlines game;
    game.mod("a", {{katana_merge, sets("weight", "1")}, {"sound/a.wav", "a"}});
    game.out({"apply"});
    FailingDisk counting;
    EXPECT_EQ(game.run({"apply"}, counting).status, 0);
    EXPECT_THAT(counting.written(), ::testing::IsEmpty());

    game.mod("a", {{katana_merge, sets("weight", "22")}});
    game.remove(mods_folder + "a/sound");
    EXPECT_THAT(game.out({"apply"}), HasSubstr("1 file written, 1 removed, 3 unchanged"));
    EXPECT_EQ(game.read(applied + katana), item("215", "22"));
    EXPECT_FALSE(game.exists(applied + "sound"));
}

TEST(Apply, FollowsAGameUpdate) {
    const Bloodlines game;
    game.mod("a", {{katana_merge, sets("weight", "1")}});
    game.out({"apply"});
    game.write("game/Vampire/" + katana, item("9999"));
    const Ran status = game.run({"status"});
    EXPECT_EQ(status.status, 1);
    EXPECT_THAT(status.out, HasSubstr(katana + ": the game's file was updated"));
    game.out({"apply"});
    EXPECT_EQ(game.read(applied + katana), item("9999", "1"));
}

TEST(Apply, SetsAsideWhatItDidNotWrite) {
    const Bloodlines game;
    game.write(applied + "dlg/clerk.dlg", "someone's own");
    game.out({"apply"});
    game.write(applied + katana, "the game's scripts wrote this");
    game.out({"apply"});
    EXPECT_EQ(game.read(applied + katana), item("215"));
    EXPECT_EQ(game.files(applied + "modweave-set-aside"),
              (Scratch::Files{{"changed/" + katana, "the game's scripts wrote this"},
                              {"found/dlg/clerk.dlg", "someone's own"}}));
}

TEST(Apply, AndRevertNeverTouchSavesOrSettings) {
    const Bloodlines game;
    game.write("game/Vampire", {{"save/quick.sav", "old"}, {"cfg/config.cfg", "old"}});
    game.out({"apply"});
    const Scratch::Files own = {{"save/quick.sav", "new"},
                                {"save/auto.sav", "new"},
                                {"cfg/config.cfg", "new"},
                                {"screens/1.tga", "new"}};
    game.write(applied, own);
    game.out({"apply"});
    EXPECT_THAT(game.run({"revert"}).err, HasSubstr("Modweave/save"));
    EXPECT_EQ(game.files(applied), own);
    game.out({"apply"});
    EXPECT_EQ(game.read(applied + "save/quick.sav"), "new");
}

TEST(Revert, LeavesNothingBehind) {
    const Bloodlines game;
    const auto before = game.files();
    game.out({"apply"});
    game.out({"revert"});
    EXPECT_EQ(game.files(), before);
    EXPECT_FALSE(game.exists(applied));
}

TEST(Apply, IsRefusedWhileBlseIsInstalled) {
    const Bloodlines game;
    game.write("game/Bin/loader/BLSE.vtm", "");
    const Ran ran = game.run({"apply"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("modweave convert"));
    EXPECT_FALSE(game.exists(applied));
}

TEST(Apply, IsRefusedWhileAnotherRunHoldsTheLock) {
    const Bloodlines game;
    game.out({"apply"});
    auto lock = system_disk().try_lock(game.path(applied + ".modweave/lock"));
    for (const char* command : {"apply", "revert"})
        EXPECT_THAT(game.run({command}).err, HasSubstr("another Modweave"));
    lock.reset();
    game.out({"revert"});
}

TEST(Apply, ChangesNothingWhenItsJournalIsDamagedOrNewer) {
    const Bloodlines game;
    game.out({"apply"});
    const std::string path = applied + ".modweave/journal";
    const std::string journal = game.read(path);
    const auto before = applied_files(game);
    for (std::size_t size = 0; size < journal.size(); size += 7) {
        game.write(path, journal.substr(0, size));
        EXPECT_THAT(game.run({"revert"}).err, HasSubstr("damaged")) << size;
    }
    game.write(path, replaced(journal, "folder 1", "folder 2"));
    EXPECT_THAT(game.run({"apply"}).err, HasSubstr("a later Modweave"));
    EXPECT_EQ(applied_files(game), before);
}

}  // namespace
}  // namespace modweave::test
