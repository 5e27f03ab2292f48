#include "support/playground.hpp"
#include "support/python.hpp"

namespace modweave::test {
namespace {

const Scratch::Files scripted_mod = {{"blse/scripts/sale.py", R"(import blse
print 'hello'
blse.provide_file('scripts/new.lst', 'new')
blse.add_file_filter('vdata/*', lambda path, data: data.replace('215', '99'))
blse.add_file_filter('dlg/*', lambda path, data: None)
blse.add_map_filter(lambda map, text: text.replace('"door"', '"%s_door"' % map))
blse.set_item('item_w_katana', 'weight', 7)
)"}};

TEST(WithoutRunScripts, NoCodeRunsAndEachCommandSaysWhoseDidNot) {
    const Bloodlines game;
    game.mod("sale", scripted_mod);
    for (const std::vector<std::string>& words :
         std::vector<std::vector<std::string>>{{"cat", katana},
                                               {"why", katana},
                                               {"check"},
                                               {"check", "sale"},
                                               {"items"},
                                               {"build", "--out", game.path("out")}}) {
        const Ran ran = game.run(words);
        EXPECT_EQ(ran.status, 0);
        EXPECT_THAT(ran.err, AllOf(HasSubstr("the scripts of sale were not run"), Not(HasSubstr("hello"))));
        EXPECT_THAT(ran.out, Not(HasSubstr(" 99")));
    }
    const Ran ran = game.run({"check", "--run-scripts", game.path("game/Vampire/" + katana)});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("cannot load this library"));
}

class RunScripts : public PythonTest {
protected:
    Ran run(std::vector<std::string> words) const {
        words.insert(words.end(), {"--run-scripts", python_library()});
        return game.run(std::move(words));
    }

    Bloodlines game;
};

TEST_F(RunScripts, CommandsShowProvidedFilesAndFilters) {
    game.mod("sale", scripted_mod);
    const Ran ran = run({"cat", katana});
    EXPECT_EQ(ran.out, item("99", "7"));
    EXPECT_THAT(ran.err, HasSubstr("sale.py: note: hello"));
    EXPECT_THAT(run({"cat", "--entities", "maps/shop.bsp"}).out, HasSubstr("shop_door"));
    EXPECT_THAT(run({"why", katana}).out,
                AllOf(HasSubstr("sale, filter: "), HasSubstr("game: \"215\""), HasSubstr("sale: \"99\"")));
    EXPECT_THAT(run({"items", "item_w_katana", "--json"}).out,
                AllOf(HasSubstr("\"price\": 99"), HasSubstr("\"weight\": 7")));
    EXPECT_EQ(run({"check"}).out, "No problems found.\n");
    run({"build", "--out", game.path("out")});
    EXPECT_THAT(game.files("out"),
                testing::ElementsAre(testing::Key("maps/shop.bsp"), testing::Pair("scripts/new.lst", "new"),
                                     testing::Pair(katana, item("99", "7"))));
}

TEST_F(RunScripts, CheckCountsTheScriptsFaultsAndTheirClasses) {
    game.mod("bad", {{"blse/scripts/bad.py",
                      "import blse\nblse.add_item_class('item_x', 'item_w_uzi')\n"
                      "blse.add_file_filter('*.lst', lambda path, data: oops)\nnothing()"}});
    const Ran ran = run({"check", "bad"});
    EXPECT_EQ(ran.out, "3 errors, 0 warnings.\n");
    EXPECT_THAT(ran.err, AllOf(HasSubstr("bad.py:4:1: error"),
                               HasSubstr("bad.py:3:1: error: the filter for scripts/keys.lst"),
                               HasSubstr("item_x has no item file")));
}

TEST_F(RunScripts, WhatIsSetInAnItemWinsOverFiltersAndNamesItsMod) {
    game.mod("a", {{"blse/scripts/a.py", "import blse\nblse.set_item('item_w_katana', 'weight', 5)"}});
    game.mod("b", {{"blse/scripts/b.py",
                    "import blse\nblse.set_item('item_w_katana', 'weight', 7)\n"
                    "blse.add_file_filter('vdata/*', lambda path, data: data.replace('7', '8'))"}});
    EXPECT_THAT(run({"why", katana, "weight"}).out,
                AllOf(HasSubstr("weight = \"7\""), HasSubstr("b: \"7\""), Not(HasSubstr("a: "))));
}

}  // namespace
}  // namespace modweave::test
