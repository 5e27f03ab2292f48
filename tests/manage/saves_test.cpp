#include "manage/downloads.hpp"

namespace modweave::test {
namespace {

const std::string sword_list = "item_w_sword item_w_katana\n";
const std::string with_sword = save_holding({"player", "item_w_katana", "item_w_sword"});
const std::string without_sword = save_holding({"player", "item_w_katana"});

class SavedGame : public Bloodlines {
public:
    SavedGame() {
        mod("base", {{"sound/a.wav", "a"}});
        mod("swords", {{"vdata/items/item_w_sword.txt", item("9")},
                       {"blse/items.txt", sword_list},
                       {"mod.ini", "[mod]\nrequires = base"}});
    }

    void save(const std::string& relative, const std::string& bytes, int hour) const {
        write("game/" + relative, "");
        remove("game/" + relative);
        system_disk().write(path("game/" + relative), Slices(Bytes(bytes)),
                            {.modified = hour * FileTime{3'600'000'000'000}});
    }
};

TEST(Saves, StopEveryChangeThatTakesTheirItemsAway) {
    const std::string upgrade = stored_zip({{"swords/sound/b.wav", "b"}});
    for (Words command : std::vector<Words>{{"remove", "swords"},
                                            {"disable", "swords"},
                                            {"disable", "base"},
                                            {"profile", "use", "bare"},
                                            {}}) {
        const SavedGame game;
        game.write("game/Bin/loader/blse/config/modweave-profiles/bare.ini", "on = base");
        game.save("Vampire/SAVE/quick.sav", with_sword, 1);
        if (command.empty()) command = install_of(game, "a.zip", upgrade);
        expect_refusal(game, command, "quick.sav holds item_w_sword, from mod swords");
        command.emplace_back("--force");
        game.out(command);
        game.write("game/Bin/loader/blse.vtm", "");
        expect_refusal(game, {"play"}, "quick.sav holds item_w_sword");
    }
}

TEST(Saves, StopNoChangeThatLeavesTheirItems) {
    const SavedGame game;
    game.save("Vampire/save/quick.sav", with_sword, 1);
    game.out(install_of(game, "more.zip", stored_zip({{"blse/items.txt", sword_list}})));
    game.out({"remove", "swords"});
    game.save("Vampire/save/quick.sav", without_sword, 1);
    game.out({"remove", "more"});
}

TEST(Saves, AreNotCalledSafeWhenInDoubt) {
    const SavedGame game;
    game.mod("coded", {{"blse/scripts/coded.py", ""}});
    game.save("Vampire/save/odd.sav", "not a save", 1);
    game.save("Vampire/save/axe.sav", save_holding({"item_w_axe"}), 1);
    expect_refusal(game, {"disable", "swords"},
                   "odd.sav could not be read in full, and may hold item_w_sword");
    expect_refusal(game, {"disable", "coded"}, "axe.sav holds item_w_axe, which the code of coded may add");
}

TEST(Saves, MakeNewMapPatchesComeWithANote) {
    const SavedGame game;
    const std::string note = "will miss the maps that a saved game has already visited";
    game.mod("doors", {{"blse/maps/shop.txt", ""}});
    game.out({"disable", "doors"});
    EXPECT_THAT(game.run({"enable", "doors", "--dry-run"}).err, Not(HasSubstr(note)));
    game.save("Vampire/save/quick.sav", without_sword, 1);
    EXPECT_THAT(game.run({"enable", "doors"}).err, HasSubstr(note));
    EXPECT_THAT(game.run({"move", "doors", "--first"}).err, Not(HasSubstr(note)));
}

TEST(Saves, StopPlayingWithoutTheirItems) {
    const SavedGame game;
    const std::string ready = "the mods are ready";
    game.save("Vampire/save/quick.sav", with_sword, 1);
    expect_refusal(game, {"play"}, "from swords, which needs the in-game loader");
    game.write("game/Bin/loader/blse.vtm", "");
    EXPECT_THAT(game.run({"play"}).err, HasSubstr(ready));
    game.write(load_order_file, "-swords\n");
    expect_refusal(game, {"play"}, "needs swords, which is off");
    game.remove(mods_folder + "swords");
    expect_refusal(game, {"play"}, "no installed mod adds it");
    EXPECT_THAT(game.run({"play", "--force"}).err, HasSubstr(ready));
}

TEST(Saves, ThatAreNewerAreOfferedAndOverwriteNone) {
    const SavedGame game;
    game.save("Vampire/save/quick.sav", "first night", 1);
    game.run({"play"});
    game.save("Modweave/save/quick.sav", "second night", 2);
    game.save("Modweave/save/haven.sav", "third night", 3);
    EXPECT_THAT(game.run({"play"}).err, Not(HasSubstr("newer saves")));

    game.write("game/Bin/loader/blse.vtm", "");
    expect_refusal(game, {"play"}, "the game will start in Vampire, and Modweave has newer saves");
    expect_refusal(game, {"play", "--leave-saves"}, "the mods are ready");
    game.run({"play", "--copy-saves"});
    EXPECT_EQ(game.files("game/Vampire/save"), (Scratch::Files{{"quick.sav", "first night"},
                                                               {"quick_2.sav", "second night"},
                                                               {"haven.sav", "third night"}}));
    EXPECT_THAT(game.run({"play"}).err, Not(HasSubstr("newer saves")));
}

}  // namespace
}  // namespace modweave::test
