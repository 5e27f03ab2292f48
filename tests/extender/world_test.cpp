#include "extender/scripted.hpp"
#include "support/made_up_model.hpp"

namespace modweave::test {
namespace {

using World = Scripted;

TEST_F(World, CallsReachTheGame) {
    game.people = {player_with({}), {{2, "npc_cop", "cop"}}};
    EXPECT_EQ(run("blse.show_text('100%')\nblse.show_text('a', 'top')\nblse.show_text('b', 'console')"),
              "text 4 100%\ntext 3 a\ntext 2 b\n");
    EXPECT_EQ(value("blse.show_text('a', 'left')"), "ValueError");
    EXPECT_EQ(run("print blse.spawn_entity('prop', (1, 2, 3.5), 90, {'skin': 1})"),
              "spawn prop z=3.5 yaw=90 skin=1\n2147483655\n");
    EXPECT_EQ(value("blse.spawn_entity('prop', (1, 2))"), "TypeError");
    EXPECT_EQ(value("blse.fire_input('cop', 'SetHealth', 5)"), "input 2 SetHealth 5\n1");
    EXPECT_EQ(value("blse.give_item(None, 'item_w_uzi')"), "give 1 item_w_uzi\n1");
}

TEST_F(World, WithoutALevelTheyReportFailure) {
    EXPECT_EQ(value("(blse.show_text('a'), blse.spawn_entity('x', (0, 0, 0)), blse.fire_input(1, 'Kill'), "
                    "blse.give_item(1, 'item_x'))"),
              "(0, None, 0, 0)");
}

TEST_F(World, AScriptAddsAnimations) {
    install.mod("a", {{"models/a.mdl", made_up_model({})}, {"models/b.mdl", made_up_model({})}});
    EXPECT_EQ(value("blse.add_model_animations('models/a.mdl', 'models/b.mdl')"), "1");
    EXPECT_THAT(read("models/a.mdl"), HasSubstr("models/b.mdl"));
    EXPECT_THAT(value("blse.add_model_animations('models/b.mdl', 'models/a.mdl')"),
                AllOf(HasSubstr("itself"), testing::EndsWith("\n0")));
}

class Outfits : public Scripted {
protected:
    Outfits() {
        install.write(
            "game/Vampire/vdata/system/clandoc000.txt",
            R"(T { ClanData { General { "Clan" "Brujah" "F_Body0" "models/f0.mdl" "F_Body1" "models/f1.mdl" } } })");
        install.mod("a",
                    {{"models/coat.mdl", ""},
                     {"models/gown.mdl", ""},
                     {"blse/outfits.txt",
                      "[coat]\nname = Coat\nfemale = models/gown.mdl\nfemale.brujah = models/coat.mdl"}});
        game.model = "models/f0.mdl";
    }

    std::string after_the_game_picks(const std::string& model) {
        game.model = model;
        frame();
        return game.model;
    }
};

TEST_F(Outfits, OneIsPutBackWhenTheGamePicksABodyAndComesOffAgain) {
    EXPECT_EQ(value("(blse.worn_outfit(), blse.wear_outfit('coat'), blse.worn_outfit())"),
              "(None, 1, 'coat')");
    EXPECT_EQ(game.model, "models/coat.mdl");
    core->level_started({"shop"});
    EXPECT_EQ(after_the_game_picks("models/wolf.mdl"), "models/wolf.mdl");
    EXPECT_EQ(after_the_game_picks("models/F1.mdl"), "models/coat.mdl");
    EXPECT_EQ(value("blse.add_outfit('gown', {'female': 'models/gown.mdl'}) and blse.wear_outfit('gown')"),
              "1");
    EXPECT_EQ(game.model, "models/gown.mdl");
    EXPECT_EQ(
        value("blse.list_outfits()"),
        "[('coat', 'mod a', 'Coat', '', 'models/gown.mdl'), ('gown', 'python', '', '', 'models/gown.mdl')]");
    run("blse.wear_outfit(None)");
    EXPECT_EQ(game.model, "models/F1.mdl");
    EXPECT_EQ(value("blse.wear_outfit('hat')"), "ValueError");
}

TEST_F(Outfits, OneThatASaveNamesAndNoModHasComesOff) {
    run("blse.add_outfit('gown', {'female': 'models/gown.mdl'})\nblse.wear_outfit('gown')");
    start();
    core->level_started({"shop"});
    EXPECT_THAT(frame(), HasSubstr("no mod has the outfit gown"));
    EXPECT_EQ(game.model, "models/f0.mdl");
}

}  // namespace
}  // namespace modweave::test
