#include "games/bloodlines/item_data.hpp"

#include "support/corpus.hpp"
#include "support/playground.hpp"

namespace modweave::test {
namespace {

std::string fields_of(const std::string& text) {
    std::vector<std::string> texts;
    const auto data = bloodlines::read_item_data(make_source("item.txt", text));
    for (const auto& value : data.value().values) texts.push_back(bloodlines::as_text(value));
    return join(texts, "|");
}

const std::string missing = "!!! Missing printname on weapon";

TEST(ItemData, AnEmptyBlockGivesTheGamesDefaults) {
    EXPECT_EQ(fields_of("Anything { }"), formatted("{0}|{0}||0|0|0|8||||0", missing));
}

TEST(ItemData, TheSellPriceIsThePriceUnlessItIsGiven) {
    EXPECT_THAT(fields_of(R"(W { "item_worth" "-1" })"), HasSubstr("|-1|-1|"));
    EXPECT_THAT(fields_of(R"(W { "item_worth" "70" "player_sell" "15" })"), HasSubstr("|70|15|"));
}

TEST(ItemData, TheFirstRootAndTheFirstKeyCountInAnyCase) {
    EXPECT_THAT(fields_of(R"(W { "PrintName" "a \"b\"" "printname" "c" } W { "weight" "9" })"),
                AllOf(testing::StartsWith("a \"b\"|"), HasSubstr("|0|0|0|8|")));
}

TEST(ItemData, NumbersAreReadByTheirStart) {
    EXPECT_THAT(
        fields_of(R"(W { "item_worth" " 12 dollars" "player_sell" "1e3" "weight" "2.9" item_flags 1e1 })"),
        HasSubstr("|12|1|2|10|"));
}

TEST(ItemData, TextsAreCutToTheGamesRoom) {
    EXPECT_THAT(fields_of(formatted(R"(W {{ "printname" "{}" }})", std::string(200, 'x'))),
                testing::StartsWith(std::string(127, 'x') + "|"));
}

TEST(ItemData, AmmunitionHasTextsOnlyWithAType) {
    EXPECT_THAT(fields_of(R"(W { Magazine { "ammoprintname" "Shells" } })"), testing::EndsWith("|||123"));
    EXPECT_THAT(fields_of(R"(W { Magazine { "Type" "Buck" "ammoprintname" "Shells" "ammo_worth" "5" } })"),
                testing::EndsWith("|Shells|" + missing + "|5"));
}

TEST(ItemsCommand, ShowsItemsThroughTheModsAndLeavesOutCopies) {
    const Bloodlines game;
    game.write("game/Vampire/vdata/items/item_w_katana - hunter.txt", item("1"));
    game.mod("cheap",
             {{katana_merge, sets("item_worth", "100")}, {"vdata/items/Item_G_Rose.TXT", item("4")}});
    EXPECT_THAT(game.out({"items"}),
                AllOf(HasSubstr("item_g_rose "), HasSubstr(" 100  !!!"), Not(HasSubstr("hunter"))));
    EXPECT_THAT(
        game.out({"items", "ITEM_W_KATANA", "--json"}),
        AllOf(HasSubstr("\"price\": 100"), HasSubstr("\"sell_price\": 100"), HasSubstr("\"flags\": 8")));
    const Ran slip = game.run({"items", "item_w_katna"});
    EXPECT_EQ(slip.status, 2);
    EXPECT_THAT(slip.err, HasSubstr("did you mean 'item_w_katana'"));
}

TEST(ItemsCommand, AnItemFileInUtf16IsAnErrorSinceTheGameCannotReadIt) {
    const Bloodlines game;
    game.mod("wide", {{katana, "\xFF\xFE" + *transcode(item("1"), utf8, utf16le)}});
    EXPECT_THAT(game.run({"items"}).err, HasSubstr("save it as ANSI"));
    EXPECT_THAT(game.run({"check"}).err, HasSubstr("error: the game finds no item"));
}

TEST(ItemsCommand, RefusesOtherGames) {
    EXPECT_THAT(Xcom().run({"items"}).err, HasSubstr("is for Bloodlines"));
}

using RealItems = CorpusTest;

TEST_F(RealItems, TheRevolverReadsAsInTheGame) {
    const Ran ran =
        run_modweave({"-C", corpus_path("bloodlines/game"), "items", "item_w_thirtyeight", "--json"});
    EXPECT_THAT(ran.out, AllOf(HasSubstr("\"weapon_firearm\""), HasSubstr("\"price\": 70"),
                               HasSubstr("\"sell_price\": 15"), HasSubstr("\"weight\": 3"),
                               HasSubstr("\"flags\": 0"), HasSubstr("i_ThirtyEight.mdl")));
    EXPECT_EQ(run_modweave({"-C", corpus_path("bloodlines/game"), "items"}).err, "");
}

}  // namespace
}  // namespace modweave::test
