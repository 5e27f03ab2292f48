#include "extender/scripted.hpp"

namespace modweave::test {
namespace {

using Items = Scripted;

TEST_F(Items, InfoComesFromTheRecordOrElseFromTheFile) {
    install.mod("a", {{katana_merge, sets("printname", "Filed")},
                      {"vdata/items/item_g_rose.txt", "W { }"},
                      {"vdata/items/item_g_rose - old.txt", ""}});
    EXPECT_EQ(value("blse.item_info('item_w_katana')"),
              "('Filed', '!!! Missing printname on weapon', '', 215, 215, 3, 8, '')");
    EXPECT_EQ(value("(blse.item_info('item_w_none'), blse.item_classes(), blse.item_files())"),
              "(None, [], ['item_g_rose', 'item_w_katana'])");
    game.load_item("item_w_katana", "Loaded", 7);
    EXPECT_EQ(value("blse.item_info('item_w_katana')"), "('Loaded', '', '', 7, 0, 0, 0, '')");
}

TEST_F(Items, SettingChangesBothCopiesAndResettingBringsBackTheGamesValues) {
    const std::string stock = game.load_item("item_w_katana", "Katana", 215);
    game.load_item("item_w_katana", "Katana", 215);
    EXPECT_EQ(value("[blse.set_item('item_w_katana', field, value) for field, value in (('price', 5), "
                    "('price', 1000000000L),"
                    "('name', 'K \"1\"'), ('description', 7), ('sell_price', '2'), ('weight', 0), "
                    "('ammo_name', 'Air'),"
                    "('ammo_description', 'Thin'), ('ammo_price', 9))]"),
              "[1, 1, 1, 1, 1, 1, 1, 1, 1]");
    EXPECT_EQ(value("blse.item_info('item_w_katana')[:6]"), "('K \"1\"', '7', '', 1000000000, 2, 0)");
    const std::string& clients = game.records.back();
    EXPECT_TRUE(game.records.front() == clients);
    EXPECT_EQ(formatted("{} {} {}", &clients[0x2780], &clients[0x2800], read_u32(clients, 0x266c)),
              "Air Thin 9");
    EXPECT_EQ(value("(blse.reset_item('item_w_katana'), blse.reset_item('item_w_katana'), "
                    "blse.reset_item('item_x'))"),
              "(1, 0, 0)");
    EXPECT_EQ(value("blse.item_info('item_w_katana')[:6]"), "('Katana', '', '', 215, 0, 0)");
    EXPECT_EQ(read_u32(clients, 0x2558), read_u32(stock, 0x2558));
}

TEST_F(Items, AChangeWaitsForTheItemAndOutlastsItsReloading) {
    EXPECT_EQ(value("blse.set_item('item_w_katana', 'price', 50)"), "0");
    for (int load = 0; load < 2; ++load) {
        game.records.clear();
        const std::string& record = game.load_item("item_w_katana", "Katana", 215);
        frame();
        EXPECT_EQ(read_u32(record, 0x2558), 50U);
    }
    EXPECT_EQ(value("(blse.reset_item('item_w_katana'), blse.item_info('item_w_katana')[3])"), "(1, 215)");
}

TEST_F(Items, AChangeThatIsResetBeforeTheItemLoadsNeverArrives) {
    EXPECT_EQ(value("(blse.set_item('item_w_katana', 'price', 50), blse.reset_item('item_w_katana'))"),
              "(0, 1)");
    const std::string& record = game.load_item("item_w_katana", "Katana", 215);
    frame();
    EXPECT_EQ(read_u32(record, 0x2558), 215U);
}

TEST_F(Items, BadFieldsAndValuesAreValueErrors) {
    for (const char* bad : {"'colour', 1", "'type', 'x'", "'price', -1", "'price', 1000000001",
                            "'price', 10L**30", "'price', 1.5", "'price', 'dear'", "'price', None",
                            "'name', 'x' * 128", "'description', 'x' * 8192", "'name', 'a\\0'"})
        EXPECT_EQ(value(formatted("blse.set_item('item_w_katana', {})", bad)), "ValueError") << bad;
    EXPECT_EQ(value("blse.set_item('item_w_katana', 'name', 'x' * 127) + blse.set_item('item_w_katana', "
                    "'description', 'x' "
                    "* 8191)"),
              "0");
}

TEST_F(Items, AScriptCanHalveEachPriceExactlyOnce) {
    game.load_item("item_w_katana", "Katana", 200);
    start();
    frame();
    run("def halve(name): blse.set_item(name, 'price', blse.item_info(name)[3] / 2)\n"
        "for name in blse.item_classes(): halve(name)\nblse.subscribe('blse.item_loaded', lambda topic, "
        "data: halve(data))");
    for (int copy = 0; copy < 2; ++copy) {
        game.load_item("item_w_uzi", "Uzi", 80);
        frame();
    }
    EXPECT_EQ(value("[(name, blse.item_info(name)[3]) for name in blse.item_classes()]"),
              "[('item_w_katana', 100), ('item_w_uzi', 40)]");
}

TEST_F(Items, ScriptsAddClassesAndTheLaterRegistrationWins) {
    install.mod("a", {{"blse/items.txt", "item_listed item_w_knife"},
                      {"vdata/items/item_later.txt", "W { }"},
                      {"vdata/items/item_new.txt", "W { }"}});
    EXPECT_EQ(value("(blse.add_item_class('item_new', 'item_listed'), blse.item_class_template('item_new'))"),
              "(1, 'item_w_knife')");
    EXPECT_THAT(run("blse.add_item_class('item_new', 'item_later')"),
                HasSubstr("python has added item_new already"));
    run("blse.add_item_class('item_later', 'item_w_uzi')");
    EXPECT_EQ(core->template_to_create("item_new"), "item_w_uzi");
    core->count_created("item_new");
    EXPECT_EQ(value("blse.added_item_classes()"),
              "[('item_later', 'item_w_uzi', 'python', 0), "
              "('item_listed', 'item_w_knife', 'mod a', 0), ('item_new', 'item_w_uzi', 'python', 1)]");
    EXPECT_EQ(value("blse.item_class_template('item_w_uzi')"), "None");
    for (const char* bad :
         {"'Item_X', 'item_w_uzi'", "'item_w_katana', 'item_w_uzi'", "'item_x', 'item_w_torch'",
          "'item_x', 'item_w_uzzi'", "'item_later', 'item_new'"})
        EXPECT_EQ(value(formatted("blse.add_item_class({})", bad)), "ValueError") << bad;
}

TEST_F(Items, AListedClassOutlivesAScriptThatAddsItAgainAndFails) {
    install.mod("a", {{"blse/items.txt", "item_listed item_w_knife"},
                      {"blse/scripts/a.py",
                       "import blse\nblse.add_item_class('item_listed', 'item_w_uzi')\n"
                       "blse.add_item_class('item_own', 'item_w_uzi')\nprint "
                       "blse.item_class_template('item_listed')\n1/0"}});
    EXPECT_THAT(run(""), HasSubstr("\nitem_w_uzi\n"));
    EXPECT_EQ(value("map(blse.item_class_template, ('item_listed', 'item_own'))"),
              "['item_w_knife', 'item_w_uzi']");
}

TEST_F(Items, AClassWithoutItsFileIsNotCreatedAndLoggedOnce) {
    run("blse.add_item_class('item_new', 'item_w_uzi')");
    EXPECT_EQ(core->template_to_create("item_new"), "");
    EXPECT_THAT(take_log(), HasSubstr("there is no file vdata/items/item_new.txt"));
    EXPECT_EQ(core->template_to_create("item_new") + take_log(), "");
}

TEST_F(Items, AChangeIsInTheFileWhenTheGameLoadsItAndCanStillBeReset) {
    run("blse.set_item('item_w_katana', 'price', 50)\nblse.set_item('item_w_katana', 'name', 'A \"K\"')");
    const auto served = bloodlines::read_item_data(make_source("", read(katana))).value();
    using enum bloodlines::ItemField;
    EXPECT_EQ(served[price], bloodlines::ItemValue(50));
    EXPECT_EQ(served[sell_price], bloodlines::ItemValue(215));
    EXPECT_EQ(served[name], bloodlines::ItemValue("A \"K\""));
    const std::string& record = game.load_item("item_w_katana", "A \"K\"", 50);
    frame();
    run("blse.reset_item('item_w_katana')");
    EXPECT_EQ(read_u32(record, 0x2558), 215U);
    EXPECT_EQ(read(katana), item("215"));
    EXPECT_THAT(run("blse.set_item('item_w_katanna', 'price', 1)"), HasSubstr("no item 'item_w_katanna'"));
}

}  // namespace
}  // namespace modweave::test
