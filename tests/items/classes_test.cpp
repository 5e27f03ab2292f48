#include "games/bloodlines/item_classes.hpp"
#include "games/bloodlines/stock_items.hpp"
#include "games/workspace.hpp"
#include "support/playground.hpp"

namespace modweave::test {
namespace {

const std::string sword_file = "vdata/items/item_w_sword.txt";

std::string templates_in(const Bloodlines& game) {
    Workspace workspace({system_disk()}, {game.path("game")});
    Diagnostics ignored;
    const bloodlines::ItemClasses classes(workspace.view(), ignored);
    std::string found;
    for (const auto* added : classes.all())
        found += formatted("{}={} ", added->name, classes.template_of(added->name));
    return found;
}

TEST(ItemClasses, TheGameHas202OfWhich184AreTemplates) {
    EXPECT_EQ(bloodlines::stock_item_classes().size(), 202U);
    EXPECT_TRUE(std::ranges::is_sorted(bloodlines::stock_item_classes()));
    EXPECT_EQ(std::ranges::count_if(bloodlines::stock_item_classes(), bloodlines::is_stock_template), 184);
}

TEST(ItemClasses, NamesHave6To63PlainCharacters) {
    using bloodlines::is_item_class_name;
    EXPECT_TRUE(is_item_class_name("item_x") && is_item_class_name("item_" + std::string(58, '9')));
    for (const std::string& bad :
         {"item_" + std::string(59, 'a'), {"item_"}, {"item_W"}, {"item_a-b"}, {"sword_1"}})
        EXPECT_FALSE(is_item_class_name(bad)) << bad;
}

TEST(ItemClasses, TemplatesChainThroughLaterLinesAndModsAndTheLaterLineWins) {
    const Bloodlines game;
    game.mod("a", {{"blse/items.txt", "item_a item_b # soon\nitem_b item_c// later\nitem_c item_w_knife\n"}});
    game.mod("b", {{"BLSE/Items.txt", "item_c\tItem_W_Katana"}});
    EXPECT_EQ(templates_in(game), "item_a=item_w_katana item_b=item_w_katana item_c=item_w_katana ");
    EXPECT_THAT(game.run({"check"}).err, HasSubstr("mod a adds item_c too"));
    game.write(load_order_file, "a\n-b\n");
    EXPECT_THAT(templates_in(game), HasSubstr("item_a=item_w_knife"));
}

TEST(ItemClasses, TheListReadsAlikeHoweverItIsSaved) {
    const std::string text = "// mine\r\n\r\n  item_w_sword   item_w_katana  \r\n";
    for (const std::string& saved :
         {text, "\xEF\xBB\xBF" + text, "\xFF\xFE" + *transcode(text, utf8, utf16le)}) {
        const Bloodlines game;
        game.mod("a", {{"blse/items.txt", saved}});
        EXPECT_EQ(templates_in(game), "item_w_sword=item_w_katana ");
    }
}

TEST(ItemClasses, EachFaultyLineIsNamedAndTheOthersCount) {
    const Bloodlines game;
    game.mod("a",
             {{sword_file, item("1")},
              {"blse/items.txt",
               "item_one\nSword item_w_katana\nitem_w_knife item_w_katana\nitem_x item_w_remington_m_700\n"
               "item_y item_w_katna\nitem_p item_q\nitem_q item_p\nitem_w_sword item_w_katana\nitem_z "
               "item_w_knife\n"}});
    const Ran ran = game.run({"check", "a"});
    EXPECT_EQ(ran.status, 1);
    for (const char* expected :
         {"items.txt:1:1: error: expected a new class and its template", ":2:1: error: expected the name",
          ":3:1: error: the game has the class", ":4:1: error: item_w_remington_m_700 cannot be",
          "use item_w_steyr_aug", ":5:1: error: neither the game nor a mod has the template",
          "did you mean 'item_w_katana'", ":7:1: error: item_q would be its own template",
          ":9:1: error: the class item_z has no item file"})
        EXPECT_THAT(ran.err, HasSubstr(expected));
    EXPECT_THAT(ran.err, Not(HasSubstr(":8:")));
}

TEST(ItemClasses, AMerchantMayOnlySellItemsThatExist) {
    const Bloodlines game;
    game.write("game/Vampire/vdata/system/vendors.txt",
               R"(V { Vendor { "Name" "Al" VendorItem { "Name" "item_old_slip" } } })");
    game.mod("a", {{sword_file, item("1")},
                   {"blse/merge/vdata/system/vendors.txt",
                    "V { Vendor {\n+VendorItem { \"Name\" \"item_w_sword\" }\n+VendorItem { \"Name\" "
                    "\"item_w_knife\" } } }"}});
    const Ran ran = game.run({"check"});
    EXPECT_EQ(ran.out, "1 error, 0 warnings.\n");
    EXPECT_THAT(ran.err,
                AllOf(HasSubstr("vendors.txt:2:"), HasSubstr("sells 'item_w_sword', but there is no such")));
    game.write("game/Vampire/" + sword_file, item("2"));
    EXPECT_EQ(game.out({"check"}), "0 errors, 1 warning.\n");
    game.mod("a", {{"blse/items.txt", "item_w_sword item_w_katana"}});
    EXPECT_EQ(game.out({"check"}), "No problems found.\n");
}

TEST(SwordExample, PassesCheckAndReachesEveryFile) {
    const Playground game;
    game.copy_in(EXAMPLES "/game", "game");
    game.copy_in(EXAMPLES "/sword", mods_folder + "sword");
    EXPECT_EQ(game.out({"check", "sword"}), "No problems found.\n");
    EXPECT_THAT(game.out({"items", "item_w_night_blade"}),
                AllOf(HasSubstr("900"), HasSubstr("item_w_katana, added by sword")));
    EXPECT_THAT(game.out({"cat", "vdata/system/vendors.txt"}), HasSubstr("item_w_night_blade"));
    EXPECT_THAT(game.out({"cat", "vdata/system/quests_santamonica.txt"}), HasSubstr("A Blade for the Night"));
    EXPECT_THAT(game.out({"cat", "dlg/santa monica/clerk.dlg"}), HasSubstr("Anything sharp"));
    EXPECT_THAT(game.out({"cat", "--entities", "maps/sm_pawnshop_1.bsp"}), HasSubstr("\"night_blade\""));
}

}  // namespace
}  // namespace modweave::test
