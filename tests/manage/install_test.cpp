#include <filesystem>

#include "manage/downloads.hpp"
#include "manage/mod_names.hpp"
#include "support/corpus.hpp"

namespace modweave::test {
namespace {

const Scratch::Files blades = {{katana, item("100")}, {"sound/клинок é.wav", "swish"}, {"readme.txt", ""}};

struct Packer {
    const char* ending;
    std::string (*pack)(const Members&);
};

const std::vector<Packer> packers = {{".zip", deflated_zip},
                                     {".ZIP", [](const Members& members) { return stored_zip(members); }},
                                     {".7z", solid_7z},
                                     {".rar", stored_rar4},
                                     {".rar", stored_rar5}};

const Words layouts = {"",
                       "blades/",
                       "Release 1.0/blades/",
                       "Unofficial_Patch/",
                       "blades/vampire/",
                       "Bin/loader/blse/mods/blades/",
                       "wrapper/BIN/Loader/blse/mods/blades/"};

void expect_same_bytes(const Scratch::Files& files, const Packer& packer, const std::string& layout) {
    SCOPED_TRACE(formatted("format {}, layout {}", &packer - packers.data(), layout));
    const Playground game;
    game.write("game/Vampire/pack000.vpk", made_up_pack({}));
    game.out(install_of(game, std::string("blades") + packer.ending, packer.pack(under(layout, files))));
    EXPECT_TRUE(game.files(mods_folder + "blades") == files);
    EXPECT_EQ(game.read(load_order_file), "blades\r\n");
}

TEST(Install, GivesTheSameBytesFromEveryFormatAndLayout) {
    for (const Packer& packer : packers) {
        for (const std::string& layout : layouts) expect_same_bytes(blades, packer, layout);
    }
}

using RealMods = CorpusTest;

TEST_F(RealMods, InstallToTheSameBytesFromEveryFormatAndLayout) {
    std::size_t turn = 0;
    for (const std::string mod : {"free_view", "kt4313", "plus", "french"}) {
        const std::string folder = "bloodlines/mods/" + mod;
        Scratch::Files files;
        for (const std::string& path : corpus_files(folder))
            files[path] = corpus_file(formatted("{}/{}", folder, path))->text();
        ASSERT_GT(files.size(), 10U);
        // Each mod meets every layout and every format, in pairs that differ from mod to mod.
        for (const std::string& layout : layouts)
            expect_same_bytes(files, packers[turn++ % packers.size()], layout);
    }
}

TEST(Install, CopiesAFolderAndLeavesItAsItWas) {
    const Bloodlines game;
    game.write("downloads/blades/Vampire", blades);
    EXPECT_EQ(game.out({"install", game.path("downloads/blades/")}), "Installed blades (3 files).\n");
    EXPECT_EQ(game.files(mods_folder + "blades"), blades);
    EXPECT_EQ(game.files("downloads/blades/Vampire"), blades);
}

TEST(Install, CopesWithBackslashesAndAMacsExtraFiles) {
    const Bloodlines game;
    game.out(install_of(game, "x.zip",
                        stored_zip({{"blades\\", ""},
                                    {"blades\\sound\\a.wav", "a"},
                                    {"./blades/Sound\\b.wav", "b"},
                                    {"__MACOSX/blades/sound/a.wav", "fork"},
                                    {"blades/sound/._a.wav", "fork"},
                                    {"blades/.DS_Store", "view"}})));
    EXPECT_EQ(game.files(mods_folder),
              (Scratch::Files{{"blades/Sound/a.wav", "a"}, {"blades/Sound/b.wav", "b"}}));
}

TEST(Install, ReadsOldArchivesNamesInTheGamesLanguage) {
    for (const Packer& packer : {packers[1], packers[3]}) {
        const Bloodlines game;
        game.out(install_of(game, "a.zip", packer.pack({{"sound/\xAC\xA5\xE7.wav", "a"}}),
                            {"--codepage", "1251"}));
        game.out(install_of(game, "b.zip", packer.pack({{"sound/\x82p\x82\x65.wav", "b"}})));
        EXPECT_EQ(game.files(mods_folder),
                  (Scratch::Files{{"a/sound/меч.wav", "a"}, {"b/sound/épée.wav", "b"}}));
    }
}

TEST(Install, WritesAFileThatIsLargerThanItsBuffer) {
    std::string large;
    for (int i = 0; large.size() < (2 << 20); ++i) large += std::to_string(i);
    for (const std::size_t size : {std::size_t{1} << 20, large.size()})
        expect_same_bytes({{"media/intro.bik", large.substr(0, size)}}, packers[1], "");
}

TEST(Install, LeavesOutWhatWindowsCouldNotHoldAndSaysSo) {
    const Bloodlines game;
    const Ran ran = game.run(install_of(game, "m.zip",
                                        stored_zip({{"sound/a.wav", "small"},
                                                    {"sound/A.wav", "capital"},
                                                    {"sound/aux.wav", "x"},
                                                    {"why?.txt", "x"},
                                                    {"sound/l", "a.wav"}},
                                                   "sound/l")));
    EXPECT_EQ(game.files(mods_folder + "m"), (Scratch::Files{{"sound/A.wav", "capital"}}));
    EXPECT_THAT(ran.err,
                AllOf(HasSubstr("'sound/a.wav' is left out"), HasSubstr("'sound/aux.wav' is left out"),
                      HasSubstr("'why?.txt' is left out"), HasSubstr("it is a link")));
}

TEST(Install, SeesThroughAWrapperThatIsNamedLikeAGameFolder) {
    const Bloodlines game;
    game.out(install_of(game, "a.zip",
                        stored_zip({{"Models/models/a.mdl", "a"}, {"Models/materials/models/a.vmt", "b"}})));
    EXPECT_EQ(game.files(mods_folder + "Models"),
              (Scratch::Files{{"models/a.mdl", "a"}, {"materials/models/a.vmt", "b"}}));
}

TEST(Install, SaysWhatLayOutsideTheMod) {
    const Bloodlines game;
    const Ran ran = game.run(
        install_of(game, "a.zip",
                   stored_zip({{"Vampire/sound/a.wav", "a"}, {"Bin/engine.dll", "b"}, {"readme.txt", "c"}})));
    EXPECT_THAT(ran.err,
                HasSubstr("left out 1 file that a mod's folder has no place for, such as 'Bin/engine.dll'"));
}

TEST(Install, ListsSeveralRootsAndWaitsForAChoice) {
    const Bloodlines game;
    const std::string zip = stored_zip({{"sound/a.wav", "main"}, {"Optional/Loud/sound/a.wav", "loud"}});
    expect_refusal(game, install_of(game, "Bells.zip", zip), "note: .\nmodweave: note: Optional/Loud\n");
    expect_refusal(game, install_of(game, "Bells.zip", zip, {"--root", "Optional/Lord"}),
                   "did you mean 'Optional/Loud'");
    EXPECT_FALSE(game.exists("game/Bin"));
    game.out(install_of(game, "Bells.zip", zip, {"--root", "."}));
    game.out(install_of(game, "Bells.zip", zip, {"--root", "optional\\loud\\"}));
    EXPECT_EQ(game.files(mods_folder),
              (Scratch::Files{{"Bells/sound/a.wav", "main"}, {"Optional - Loud/sound/a.wav", "loud"}}));
}

TEST(Install, RefusesWhatLeadsOutside) {
    const Bloodlines game;
    for (const char* name : {"../x.txt", "sound/../../x.txt", "sound\\..\\..\\x.txt", "/x.txt", "C:/x.txt",
                             "c:x.txt", ".. /x.txt"})
        expect_refusal(game, install_of(game, "a.zip", stored_zip({{"sound/a.wav", "a"}, {name, "x"}})),
                       "leads outside");
    for (const char* target : {"../..", "/somewhere"})
        expect_refusal(
            game,
            install_of(game, "a.zip", stored_zip({{"sound/l", target}, {"sound/l/a.wav", "a"}}, "sound/l")),
            "leads outside");
    EXPECT_FALSE(game.exists("game/Bin"));
}

TEST(Install, RefusesADamagedArchiveAndKeepsTheInstalledVersion) {
    std::string noise;
    for (unsigned i = 1; noise.size() < 4000; i = i * 69069 + 1) noise += static_cast<char>(i >> 24);
    for (const Packer& packer : packers) {
        SCOPED_TRACE(&packer - packers.data());
        const Bloodlines game;
        std::string bytes = packer.pack({{"m/sound/a.wav", "a"}, {"m/sound/b.wav", noise}});
        expect_refusal(game, install_of(game, "m.zip", bytes.substr(0, bytes.size() / 2)),
                       "download it again");
        bytes[bytes.size() / 2] ^= 1;
        expect_refusal(game, install_of(game, "m.zip", bytes), "damaged");
        EXPECT_FALSE(game.exists("game/Bin"));
        game.mod("m", blades);
        expect_refusal(game, install_of(game, "m.zip", bytes), "damaged");
    }
}

TEST(Install, RefusesARarThatEndsBetweenTwoFiles) {
    const Members both = {{"sound/a.wav", "first"}, {"sound/b.wav", "second"}};
    const Bloodlines game;
    for (const auto pack : {stored_rar4, stored_rar5}) {
        const std::string bytes = pack(both);
        for (const std::size_t more : {3, 12, 20})
            expect_refusal(game, install_of(game, "m.rar", bytes.substr(0, bytes.find("first") + 5 + more)),
                           "download it again");
    }
}

TEST(Install, DoesNotTakeAZipInsideARarForTheArchive) {
    expect_same_bytes({{"sound/a.wav", "a"}, {"sources.zip", stored_zip({{"vdata/b.txt", "b"}})}}, packers[4],
                      "");
}

TEST(Install, RefusesWhatIsNoModOrTooLarge) {
    const Bloodlines game;
    expect_refusal(game, install_of(game, "a.zip", stored_zip({{"Bin/loader/blse/config/a.ini", "x"}})),
                   "no Bloodlines mod");
    expect_refusal(game, install_of(game, "a.zip", "<html>Please log in</html>"),
                   "expected a zip, 7z or rar archive");
    expect_refusal(game, install_of(game, "a.zip", ""), "expected a zip, 7z or rar archive");
    expect_refusal(game, install_of(game, "a.zip", stored_zip({{"setup.exe", "x"}})),
                   "no Bloodlines mod was found");
    expect_refusal(game, install_of(game, "a.zip", stored_zip({{"sound/a", "x"}, {"sound/A/b", "y"}})),
                   "both a file and a folder");
    expect_refusal(game,
                   install_of(game, "a.zip", deflated_zip({{"sound/a.wav", std::string(1'000'001, 'x')}}),
                              {"--limit", "1"}),
                   "more than 1 MB, which is the limit");
    expect_refusal(game, {"install", game.path("nothing.zip")}, "no such file");
}

TEST(Install, TakesARarWithAFileLargerThanItsWindow) {
    const Bloodlines game;
    std::string text;
    while (text.size() < 3 + 227 * 18'600) text += "abb";
    game.out(install_of(game, "a.rar", rar4_of_abb("sound/long.wav", text)));
    EXPECT_TRUE(game.read(mods_folder + "a/sound/long.wav") == text);
}

TEST(Install, TakesTheUnicodeNameThatAZipHasBesideOneForDos) {
    const Bloodlines game;
    game.out(install_of(game, "a.zip",
                        stored_zip({{"sound/\x82p\x82"
                                     "e.wav",
                                     "ring"}},
                                   {}, "sound/épée.wav")));
    EXPECT_EQ(game.files(mods_folder + "a"), (Scratch::Files{{"sound/épée.wav", "ring"}}));
}

TEST(Install, UpgradesInPlaceAndCanGoBack) {
    const Bloodlines game;
    const Scratch::Files old = {{"mod.ini", mod_ini("Blades", "1.0")}, {"sound/old.wav", "old"}};
    const Scratch::Files next = {{"mod.ini", mod_ini("Blades", "1.1")}, {"sound/new.wav", "new"}};
    game.out(install_of(game, "Sharp Blades-77-1-0-1600000000.zip", stored_zip(under("", old))));
    game.mod("other", blades);
    game.write(load_order_file, "-Sharp Blades # mine\nother\n");
    EXPECT_EQ(game.out(install_of(game, "renamed by the browser.7z", solid_7z(under("", next)))),
              "Replaced Sharp Blades 1.0 with 1.1 (2 files).\n");
    EXPECT_EQ(game.files(mods_folder + "Sharp Blades"), next);
    game.out({"remove", "--undo"});
    EXPECT_EQ(game.files(mods_folder + "Sharp Blades"), old);
    EXPECT_EQ(game.read(load_order_file), "-Sharp Blades # mine\nother\n");
}

#ifndef _WIN32
TEST(Install, KeepsOldVersionsOnTheDriveOfAModsFolderThatIsALink) {
    const Bloodlines game;
    game.write("other drive/a/sound/a.wav", "old");
    game.write(load_order_file, "a\n");
    std::filesystem::create_directory_symlink(game.path("other drive"),
                                              game.path("game/Bin/loader/blse/mods"));
    game.out(install_of(game, "a.zip", stored_zip({{"sound/a.wav", "new"}})));
    EXPECT_EQ(game.files("other drive"),
              (Scratch::Files{{"a/sound/a.wav", "new"}, {".removed/a/sound/a.wav", "old"}}));
    game.out({"remove", "--undo"});
    EXPECT_EQ(game.out({"cat", "sound/a.wav"}), "old");
    EXPECT_EQ(game.out({"list"}), "   1  a\n");
}
#endif

TEST(Install, AsksBeforeReplacingADifferentModOfTheSameName) {
    const Bloodlines game;
    game.mod("fixes", {{"mod.ini", mod_ini("Door fixes", "1")}});
    const std::string zip = stored_zip({{"fixes/mod.ini", mod_ini("Sound fixes", "1")}});
    expect_refusal(game, install_of(game, "a.zip", zip), "another mod, 'Door fixes'");
    game.out(install_of(game, "a.zip", zip, {"--name", "sounds"}));
    game.out(install_of(game, "a.zip", zip, {"--replace"}));
    EXPECT_EQ(game.out({"list"}), "   1  fixes 1 (Sound fixes)\n   2  sounds 1 (Sound fixes)\n");
}

TEST(Install, NamesAModAlikeInEveryRelease) {
    for (const char* name : {"My Mod-12-1-0-1600000000", "My Mod 1.2-12-1-2a-1600000000 (1)", "My Mod v2",
                             "My Mod_1.0b", "My Mod - 1.10.3", "My Mod-main", "My Mod"})
        EXPECT_EQ(manage::undecorated_name(name), "My Mod") << name;
    for (const char* name : {"Episode 2", "kt4313", "1.5x damage", "faster 1.5x reload", "1.0", "weapon_38"})
        EXPECT_EQ(manage::undecorated_name(name), name);
}

TEST(Install, SaysWhyTheNewModIsOffAndADryRunLeavesNothing) {
    const Bloodlines game;
    const Ran ran = game.run(install_of(
        game, "a.zip", stored_zip({{"mod.ini", mod_ini("A", "2", "requires = b")}}), {"--dry-run"}));
    EXPECT_EQ(ran.out, "Would install a 2 (1 file).\n");
    EXPECT_THAT(ran.err, HasSubstr("a is off: requires b, which is missing"));
    EXPECT_FALSE(game.exists("game/Bin"));
}

TEST(Install, OffersToMakeAWholeGameFolderTheBase) {
    const Bloodlines game;
    const std::string zip =
        stored_zip({{"Big Quest/dlls/vampire.dll", "code"}, {"Big Quest/" + katana, item("7")}});
    expect_refusal(game, install_of(game, "a.zip", zip), "--as-base");
    game.out(install_of(game, "a.zip", zip, {"--as-base"}));
    EXPECT_EQ(game.read("game/Big_Quest/dlls/vampire.dll"), "code");
    EXPECT_EQ(game.out({"cat", katana}), item("7"));
    expect_refusal(game, install_of(game, "a.zip", zip, {"--as-base"}), "is taken");
}

TEST(Install, AppliesAnXcomModAtOnceAndTakesOnlyItsPatches) {
    const Xcom game;
    const std::string zip =
        stored_zip({{"Fast/XComGameCore.mini", "SPEED=9"}, {"Fast/XComGameCore.ini", "a backup"}});
    EXPECT_EQ(game.out(install_of(game, "a.zip", zip, {"--dry-run"})),
              "Would install Fast (1 file).\nXComGameCore.ini: key game.core/speed: 4 -> 9\n");
    EXPECT_FALSE(game.exists("game/modweave"));
    game.out(install_of(game, "a.zip", zip));
    EXPECT_EQ(game.read(game_core), replaced(stock_core, "SPEED=4", "SPEED=9"));
    EXPECT_THAT(
        game.out(install_of(game, "Fast.zip", stored_zip({{"XComGameCore.mini", "COST=1"}}), {"--dry-run"})),
        AllOf(HasSubstr("speed: 9 -> 4"), HasSubstr("cost: 7 -> 1")));
    for (const auto& [command, is_on] : {std::pair<Words, bool>{{"disable", "fast"}, false},
                                         {{"enable", "fast"}, true},
                                         {{"remove", "fast"}, false},
                                         {{"remove", "--undo"}, true}}) {
        game.out(command);
        EXPECT_EQ(game.read(game_core) != stock_core, is_on) << command.front();
    }
}

TEST(Install, TakesNoXcomModWithErrors) {
    const Xcom game;
    const Ran ran =
        game.run(install_of(game, "a.zip", stored_zip({{"Fast/XComGameCore.mini", "COST=1\nSPED=9"}})));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("a.zip/Fast/XComGameCore.mini:2:"));
    EXPECT_FALSE(game.exists("game/modweave"));
}

}  // namespace
}  // namespace modweave::test
