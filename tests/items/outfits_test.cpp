#include "games/bloodlines/outfits.hpp"

#include "games/workspace.hpp"
#include "support/corpus.hpp"
#include "support/playground.hpp"

namespace modweave::test {
namespace {

TEST(Outfits, EachFaultIsNamedAndLeavesOutOnlyItsOutfit) {
    const Bloodlines game;
    game.mod("a", {{"models/coat.mdl", ""},
                   {"blse/outfits.txt",
                    "name = x\n[my coat]\nname=y\n[b]\nmale.bruja = models/coat.mdl\n[c]\nmale = "
                    "models/cot.mdl\n[d]\nname = D\n"
                    "[Good]\nMale.Brujah = models\\coat.mdl\nskin = 1\n"}});
    const Ran ran = game.run({"check", "a"});
    for (const char* expected :
         {"outfits.txt:1:1: error: expected an outfit's id", ":2:2: error: expected an outfit's id",
          "did you mean 'male.brujah'", ":7:8: error: neither the game nor a mod has the model",
          ":8:2: error: this outfit has no model", ":12:1: warning: 'skin' has no effect"})
        EXPECT_THAT(ran.err, HasSubstr(expected));
    Workspace workspace({system_disk()}, {game.path("game")});
    Diagnostics ignored;
    const auto outfits = bloodlines::declared_outfits(workspace.view(), ignored);
    ASSERT_EQ(outfits.size(), 1U);
    EXPECT_EQ(outfits[0].id, "good");
    EXPECT_EQ(outfits[0].model_for({"male", "brujah"}), "models/coat.mdl");
    EXPECT_EQ(outfits[0].model_for({"male", "tremere"}), "");
}

using RealClans = CorpusTest;

TEST_F(RealClans, EachBodyKnowsItsClanAndSex) {
    Workspace workspace({system_disk()}, {corpus_path("bloodlines/game")});
    const auto bodies = bloodlines::player_bodies(workspace.view());
    const bloodlines::Body& body =
        bodies.at("models/character/pc/male/toreador/armor0/toreador_male_armor_0.mdl");
    EXPECT_EQ(body.sex + " " + body.clan, "male toreador");
}

}  // namespace
}  // namespace modweave::test
