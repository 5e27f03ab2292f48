// Whole runs of the stand-in game, with the real loader in it.

#include <windows.h>

#include "base/paths.hpp"
#include "extender/native.hpp"
#include "support/playground.hpp"
#include "support/python.hpp"

namespace modweave::test {
namespace {

class Loader : public PythonTest {
protected:
    Loader() {
        game.copy_in(built("stand_in"), "game");
        game.write("game/loader.dll", "");
        game.out({"loader", "install"});
    }

    void SetUp() override {
        PythonTest::SetUp();
        if (!python_library().empty()) copy(python_library(), "game/Bin/vampire_python21.dll");
    }

    static std::string built(const std::string& name) { return join_path(extender::program_folder(), name); }
    void copy(const std::string& from, const std::string& to) const {
        game.write(to, std::string(system_disk().read(from).view()));
    }
    void script(const std::string& code) const {
        game.mod("scripted", {{"blse/scripts/scripted.py", "import blse\n" + code}});
    }
    std::string log() const { return game.read("game/Bin/loader/blse/blse.log"); }

    void install_examples() const {
        game.remove("game/Vampire/vdata");
        game.copy_in(EXAMPLES "/game", "game");
        game.copy_in(EXAMPLES "/mods", "game/Bin/loader/blse/mods");
        game.copy_in(EXAMPLES "/sword", mods_folder + "sword");
        game.copy_in(EXAMPLES "/plugin", mods_folder + "tally");
        copy(built("tally.dll"), mods_folder + "tally/blse/plugins/tally.dll");
    }

    /// Types the lines into the game's console, and gives what it prints.
    std::string play(const std::vector<std::string>& lines, const std::string& options = "") const {
        game.write("game", {{"commands.txt", join(lines, "\n")}, {"console.txt", ""}});
        std::string command =
            formatted("\"{}\" {}", extender::c_library_path(game.path("game/Vampire.exe")).value(), options);
        STARTUPINFOA start{sizeof start};
        PROCESS_INFORMATION process{};
        EXPECT_TRUE(CreateProcessA(nullptr, command.data(), nullptr, nullptr, FALSE, DETACHED_PROCESS,
                                   nullptr, nullptr, &start, &process));
        if (WaitForSingleObject(process.hProcess, 60'000) != WAIT_OBJECT_0)
            TerminateProcess(process.hProcess, 1);
        DWORD status = 1;
        GetExitCodeProcess(process.hProcess, &status);
        CloseHandle(process.hThread);
        CloseHandle(process.hProcess);
        EXPECT_EQ(status, 0U) << game.read("game/console.txt");
        return game.read("game/console.txt");
    }

    /// The game is no Unicode program, so its folder's name must fit the code page.
    Bloodlines game{"café"};
};

const std::vector<std::string> sword_run = {
    "map sm_pawnshop_1", "frame", "client_sees night_blade", "player.PickUp('night_blade')", "frame",
    "item_classes",      "tally"};
const std::string sword_story =
    "func_door_rotating front_door 200\nitem_w_night_blade night_blade \nclient item_w_night_blade: Night "
    "Blade for 900\n"
    "quest Night Blade 2\ntext 3: %s The Night Blade is yours.\n"
    "item_w_night_blade, like item_w_katana, from mod sword: 1 created\n1 picked up\n";

TEST_F(Loader, TheExampleModsWorkFromTheirFoldersAloneAndGoWithThem) {
    install_examples();
    const Scratch::Files stock = game.files("game/Vampire");
    EXPECT_EQ(play(sword_run), sword_story);
    EXPECT_THAT(log(), AllOf(HasSubstr("plugin tally: note: tally.dll: loaded (tally 1.0)"),
                             Not(HasSubstr("turned off")), Not(HasSubstr("error"))));
    EXPECT_THAT(
        play({"cat vdata/system/vendors.txt", "cat dlg/santa monica/clerk.dlg", "blse"}),
        AllOf(HasSubstr("item_w_night_blade"), HasSubstr("We never close"), HasSubstr("Anything sharp"),
              HasSubstr("1 plugin, Python runs"), HasSubstr("  sword 1.0\n"), HasSubstr("2 conflicts")));
    EXPECT_THAT(game.read(load_order_file), HasSubstr("sword"));
    EXPECT_TRUE(game.files("game/Vampire") == stock);

    game.remove("game/Bin/loader/blse/mods");
    EXPECT_EQ(play({"map sm_pawnshop_1", "cat " + katana}),
              "func_door_rotating front_door 100\n" + stock.at(katana) + "\n");
}

TEST_F(Loader, ANewClassNeedsNoCodeButItsFile) {
    game.mod("a", {{"blse/items.txt", "item_w_new item_w_katana\nitem_w_bare item_w_katana"},
                   {"vdata/items/item_w_new.txt", item("7")},
                   {"blse/maps/shop.txt",
                    R"(add: { "classname" "item_w_new" "targetname" "n" } { "classname" "item_w_bare" })"}});
    EXPECT_THAT(play({"map shop", "client_sees n"}),
                AllOf(HasSubstr("item_w_new n \n"), HasSubstr("unknown entity type item_w_bare"),
                      HasSubstr("client item_w_new:  for 7")));
}

TEST_F(Loader, EverythingWorksAgainAfterARestartOfTheEngine) {
    install_examples();
    std::vector<std::string> twice = sword_run;
    twice.emplace_back("_restart");
    twice.insert(twice.end(), sword_run.begin(), sword_run.end());
    EXPECT_EQ(play(twice), sword_story + replaced(replaced(sword_story, "1 created", "2 created"), "1 picked",
                                                  "2 picked"));
}

TEST_F(Loader, AModsMovieIsPlayedInThePlaceOfTheGames) {
    game.write("game/Vampire/media", {{"logo.bik", "the game's logo"}, {"intro.bik", "the game's intro"}});
    game.mod("a", {{"Media/Intro.bik", "a's intro"}});
    EXPECT_EQ(play({"movie vampire\\media\\logo.bik", "movie vampire\\media\\intro.bik"}),
              "the game's logo\na's intro\n");
}

TEST_F(Loader, TheGameOpensAndListsModsFilesAsItsOwn) {
    game.write("game/Patch", {{"scripts/keys.lst", "patched"}, {"sound/own.wav", "own"}});
    game.mod("a", {{"blse/merge/scripts/keys.lst.append", "more"},
                   {"sound/Own.wav", "a"},
                   {"sound/new.wav", "a"},
                   {"sound/deep/er/x.wav", "x"},
                   {"sound/caf\xC3\xA9.mp3", "e"},
                   {"save/a.sav", "no"},
                   {"pack000.vpk", made_up_pack({{"sound/packed.wav", "packed"}})}});
    game.mod("b", {{"sound/new.wav", "from b"}});
    EXPECT_EQ(play({"cat SCRIPTS\\keys.lst", "cat sound/own.wav", "cat_on_thread sound/./deep/../new.wav",
                    "cat sound/packed.wav", "cat sound/caf\xE9.mp3", "cat save/a.sav", "list sound/*.wav",
                    "list sound/d*", "list sound/deep/*.*", "list sound/deep/er"},
                   "-game Patch"),
              "patched\r\nmore\na\nfrom b\npacked\ne\nno such file\nnew.wav own.wav packed.wav \ndeep/ \ner/ "
              "\ner/ \n");
    EXPECT_EQ(game.read("game/Bin/loader/blse/cache/files/scripts/keys.lst"), "patched\r\nmore");
    EXPECT_THAT(log(), HasSubstr("conflict: sound/new.wav: a < b"));
}

TEST_F(Loader, WritesGoToTheGamesFolderAndMergesFollowThem) {
    game.mod("a", {{"blse/merge/scripts/keys.lst.append", "more"}, {"scripts/a.lst", "mine"}});
    EXPECT_EQ(play({"cat scripts/keys.lst", "write scripts/keys.lst new", "cat scripts/keys.lst",
                    "write scripts/a.lst x"}),
              "one\r\ntwo\r\nmore\nnew\r\nmore\n");
    EXPECT_EQ(game.read(mods_folder + "a/scripts/a.lst") + game.read("game/Vampire/scripts/a.lst"), "minex");
}

TEST_F(Loader, ThePlayersSettingsHoldAndConflictsAreLoggedWhenAFileIsRead) {
    game.mod("a", {{katana, item("1")}, {"blse/merge/scripts/keys.lst.append", "\xEF\xBB\xBF\xD0\xAF"}});
    game.mod("b", {{katana, item("215", "9")}});
    game.mod("c", {{katana_merge, sets("weight", "7")}});
    game.write("game/Bin/loader/blse/config/modweave.ini", "[modweave]\nformat = 1\ncodepage = 1251\n");
    game.out({"combine", "on", "a", "b"});
    EXPECT_EQ(play({"cat " + katana, "cat scripts/keys.lst"}), item("1", "7") + "\none\r\ntwo\r\n\xDF\n");
    EXPECT_THAT(log(), HasSubstr("key weapondata/weight: b < c"));
}

TEST_F(Loader, FiltersRunAtEachOpeningAndOnlyOnTheMainThread) {
    script(
        "n = []\ndef count(path, data):\n    n.append(1)\n    return 'x' * "
        "len(n)\nblse.add_file_filter('scripts/k*', count)\n"
        "blse.add_file_filter('dlg/*', count)\nblse.provide_file('new/given.txt', 'given')\nprint 'x' * "
        "9000");
    EXPECT_THAT(play({"cat scripts/keys.lst", "hold_open scripts/keys.lst", "cat scripts/keys.lst",
                      "cat new/given.txt", "list new/*", "cat_on_thread dlg/clerk.dlg"}),
                HasSubstr("x\nx\nxxx\ngiven\ngiven.txt \n" + row(1, "Hello.", "#")));
    EXPECT_THAT(log(), HasSubstr("dlg/clerk.dlg is built without this filter"));
}

TEST_F(Loader, AMapFilterThatWouldStopTheGameIsLeftOut) {
    game.mod("a", {{"blse/maps/shop.txt",
                    R"(modify: { match: { "targetname" "door" } insert: { "speed" "5" } })"}});
    script(
        "blse.add_map_filter(lambda map, text: text + '{ \"origin\" \"0\" }')\n"
        "blse.add_map_filter(lambda map, text: text.replace('\"door\"', '\"%s\"' % map))");
    EXPECT_THAT(play({"map shop"}),
                AllOf(HasSubstr("is left out"), testing::EndsWith("\nfunc_door shop 5\n")));
}

TEST_F(Loader, ItemsChangeOnBothSidesBeforeAndAfterTheyLoad) {
    game.mod("a", {{"blse/maps/shop.txt", R"(add: { "classname" "item_w_katana" "targetname" "k" })"}});
    script("print blse.set_item('item_w_katana', 'price', 5), blse.build_id()");
    const std::string show = "FindEntityByName('k').Show()";
    EXPECT_EQ(play({"map shop", "client_sees k", "frame",
                    "print blse.set_item('item_w_katana', 'name', 'Mine')", show, "client_sees k",
                    "print blse.reset_item('item_w_katana'), blse.item_classes()", show, "client_sees k"}),
              "0 1.2\nfunc_door door \nitem_w_katana k \nclient item_w_katana:  for 5\n1\n"
              "server item_w_katana: Mine for 5\nclient item_w_katana: Mine for 5\n1 ['item_w_katana']\n"
              "server item_w_katana:  for 215\nclient item_w_katana:  for 215\n");
}

TEST_F(Loader, ScriptsReachTheWorld) {
    script(
        "def tell(topic, data): print topic[5:], data.replace('\\0', ',')\n"
        "for name in ('level_init', 'level_shutdown', 'item_added', 'item_equipped', 'item_unequipped'): "
        "blse.subscribe('blse.' + name, tell)");
    const std::string console = play({R"(map shop
frame
box = blse.spawn_entity('item_container', (0, 0, 0), 0, [('targetname', 'box'), ('speed', 3)])
print blse.give_item(box, 'item_w_katana'), blse.give_item(None, 'item_w_katana')
print blse.fire_input('door', 'SetSpeed', 7), blse.fire_input(box, 'Fly'), FindEntityByName('door').index
print blse.inventory('box'), blse.item_count(1, 'item_w_katana')
frame
blse.show_text('%n' * 200))"});
    EXPECT_EQ(console,
              "func_door door \n"
              R"(level_init shop,,,0
key speed 3
spawned
1 1
speed 7
1 0 3
['item_w_katana'] 2
item_unequipped player,,item_w_katana,
item_added player,,item_w_katana,
item_added item_container,box,item_w_katana,
item_equipped player,,item_w_katana,
text 4: %s )" + join(std::vector<std::string>(90, "%n"), "") +
                  "\nlevel_shutdown \n");
}

TEST_F(Loader, AnOutfitStaysOnThePlayer) {
    game.write("game/Vampire/vdata/system/clandoc000.txt",
               R"(T { ClanData { General { "Clan" "Brujah" "M_Body0" "models/body.mdl" } } })");
    game.mod("coat", {{"models/coat.mdl", ""}, {"blse/outfits.txt", "[coat]\nmale = models/coat.mdl"}});
    script("");
    EXPECT_THAT(play({"map shop", "frame", "blse.wear_outfit('coat')", "player.SetModel('models/body.mdl')",
                      "frame", "print player.model, G.Modweave_Outfit"}),
                testing::EndsWith("\nmodels/coat.mdl coat\n"));
}

TEST_F(Loader, AFolderThatModsWereAppliedToIsNotPatchedTwice) {
    game.mod("a", {{"blse/merge/scripts/keys.lst.append", "more"},
                   {"blse/maps/shop.txt", R"(add: { "classname" "light" "targetname" "lamp" })"}});
    game.out({"apply"});
    EXPECT_EQ(play({"cat scripts/keys.lst", "map shop"}, "-game Modweave"),
              "one\r\ntwo\r\nmore\nfunc_door door \nlight lamp \n");
}

TEST_F(Loader, ItStandsAsideForBlse) {
    game.mod("a", {{"scripts/keys.lst", "mod"}});
    game.write("game/Bin/loader/blse.asi", "");
    EXPECT_EQ(play({"cat scripts/keys.lst"}), "one\r\ntwo\n");
    EXPECT_THAT(game.read("game/Bin/loader/blse/modweave.log"), HasSubstr("BLSE is installed"));
    EXPECT_FALSE(game.exists("game/Bin/loader/blse/blse.log"));
}

TEST_F(Loader, BrokenSettingsAndPluginsNeverStopTheGame) {
    game.mod("a", {{"blse/plugins/junk.dll", "junk"}, {"blse/plugins/tally.dll", "older"}});
    copy(built("tally.dll"), mods_folder + "b/blse/plugins/Tally.dll");
    EXPECT_THAT(play({"tally"}), AllOf(HasSubstr("junk.dll: cannot load"), HasSubstr("0 picked up")));
    EXPECT_THAT(log(),
                HasSubstr("plugin a: warning: tally.dll: not loaded: b has a plugin with this file name"));
    game.write("game/Bin/loader/blse/config/modweave.ini", "what?");
    EXPECT_EQ(play({"cat scripts/keys.lst"}), "one\r\ntwo\n");
    EXPECT_THAT(log(), AllOf(HasSubstr("modweave.ini:1"), HasSubstr("turned off: everything")));
}

TEST_F(Loader, ItComesBeforeAnotherPluginsHookAndStillCallsIt) {
    copy(built("other_plugin.dll"), "game/Bin/loader/other.vtm");
    game.mod("a", {{"scripts/new.lst", "new"}});
    game.write("game/Vampire/scripts/spied.lst", "old");
    EXPECT_EQ(play({"cat scripts/new.lst", "cat scripts/spied.lst", "_restart", "cat scripts/new.lst"}),
              "new\n(seen) old\nnew\n");
}

TEST_F(Loader, WhatIsMissingOrUnknownTurnsOffOnlyItsOwnFeature) {
    install_examples();
    script("print 'script', blse.build_id()");
    const std::vector<std::string> run = {"cat dlg/santa monica/clerk.dlg", "map sm_pawnshop_1", "frame",
                                          "player.GiveItem('item_w_katana')", "frame"};
    const auto expect = [&](const std::string& option, const std::string& turned_off, const auto& console) {
        EXPECT_THAT(play(run, option), AllOf(HasSubstr("We never close"), console)) << option;
        EXPECT_THAT(log(), HasSubstr("turned off: " + turned_off)) << option;
    };
    const auto all_else =
        AllOf(HasSubstr("script 1.2"), HasSubstr("front_door 200\nitem_w_night_blade night_blade"));
    expect("-unknown_build", "new item classes",
           AllOf(HasSubstr("script None"), HasSubstr("front_door 200\nunknown entity type")));
    expect("-other_code", "changing items", all_else);
    expect("-without VEngineCvar001", "console commands", all_else);
    expect("-without VEngineServer014", "inventories", all_else);
    expect("-without ServerGameDLL002", "map patches", HasSubstr("front_door 100"));
    game.remove("game/Bin/vampire_python21.dll");
    EXPECT_THAT(play({"map sm_pawnshop_1", "frame", "tally"}), HasSubstr("night_blade \n0 picked up"));
    EXPECT_THAT(log(), HasSubstr("turned off: scripts"));
}

}  // namespace
}  // namespace modweave::test
