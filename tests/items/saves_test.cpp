#include "games/bloodlines/saves.hpp"

#include "containers/save.hpp"
#include "support/made_up_save.hpp"
#include "support/playground.hpp"

namespace modweave::test {
namespace {

const std::string save_path = "game/Vampire/save/one.sav";
const std::string sword_save = made_up_save({{"hub", {{"worldspawn", "item_w_sold", "item_w_katana"}, {1}}},
                                             {"shop", {{"worldspawn", "player", "Item_W_Sword"}, {}}}});
const Scratch::Files sword_mod = {{"blse/items.txt", "item_w_sword item_w_katana"},
                                  {"vdata/items/item_w_sword.txt", "W { }"}};

TEST(Saves, HoldTheEntitiesOfEveryMapButThoseThatLeftIt) {
    const save::Contents contents = save::read(sword_save);
    EXPECT_EQ(contents.doubt, "");
    EXPECT_EQ(join(contents.classnames, " "), "item_w_katana item_w_sword player worldspawn");
}

TEST(Saves, OneCutAtAnyByteIsNotUnderstood) {
    for (std::size_t size = 0; size < sword_save.size(); ++size)
        ASSERT_NE(save::read(sword_save.substr(0, size)).doubt, "") << size;
}

TEST(Saves, OneWithAnyByteChangedNeverHidesAnItemInSilence) {
    for (std::size_t at = 0; at < sword_save.size(); ++at) {
        std::string damaged = sword_save;
        damaged[at] ^= 2;
        const save::Contents contents = save::read(damaged);
        ASSERT_TRUE(!contents.doubt.empty() || contents.classnames.contains("item_w_sword")) << at;
    }
}

TEST(Saves, AreFoundInEveryGameFolderWithoutTheEmptyOne) {
    const Bloodlines game;
    game.write("game", {{"Vampire/save/a.sav", sword_save},
                        {"Other/SAVE/b.SAV", "x"},
                        {"Vampire/save/Vampire-999.sav", ""}});
    const auto saves = bloodlines::find_saves(system_disk(), game.path("game"));
    ASSERT_EQ(saves.size(), 2U);
    EXPECT_THAT(bloodlines::mod_items_in_save(system_disk(), saves[1]).classes,
                testing::ElementsAre("item_w_sword"));
}

TEST(CheckSave, NamesTheModThatEachItemNeedsAndFailsWhenOneIsMissing) {
    const Bloodlines game;
    game.write(save_path, sword_save);
    const auto verdict = [&] {
        const Ran ran = run_modweave({"check-save", game.path(save_path)});
        return formatted("{} {}", ran.status, ran.out);
    };
    EXPECT_EQ(verdict(), "1 item_w_sword: no installed mod adds it\n");
    game.mod("blades", sword_mod);
    EXPECT_EQ(verdict(), "0 item_w_sword: needs blades\n");
    game.write(load_order_file, "-blades");
    EXPECT_EQ(verdict(), "1 item_w_sword: needs blades, which is off\n");
    game.write(load_order_file, "blades");
    game.remove(mods_folder + "blades/vdata");
    EXPECT_THAT(verdict(), testing::StartsWith("1 item_w_sword: needs blades, which lacks its item file"));
}

TEST(CheckSave, NeverCallsAFileSafeThatItDoesNotUnderstand) {
    const Bloodlines game;
    const std::string plain = made_up_save({{"hub", {{"worldspawn", "item_w_katana"}, {}}}});
    game.write(save_path, plain);
    EXPECT_EQ(game.out({"check-save", game.path(save_path)}), "This save holds no item that a mod adds.\n");
    for (const std::string& bytes : {std::string(), plain + "more", replaced(plain, "JSAVu", "JSAVv")}) {
        game.write(save_path, bytes);
        const Ran ran = game.run({"check-save", game.path(save_path)});
        EXPECT_EQ(ran.status, 2);
        EXPECT_EQ(ran.out, "");
        EXPECT_THAT(ran.err, HasSubstr("not fully understood"));
    }
}

}  // namespace
}  // namespace modweave::test
