#include "extender/scripted.hpp"
#include "extender/served_files.hpp"

namespace modweave::test {
namespace {

using Files = Scripted;

TEST_F(Files, AProvidedFileLiesOverEveryModsAndUnderTheMerges) {
    install.mod("a", {{katana, item("1")}, {"scripts/a.lst", "a"}});
    install.mod("b", {{katana_merge, sets("weight", "9")}});
    EXPECT_EQ(value("map(blse.mod_file, ('VData\\\\items/item_w_katana.txt', 'scripts/a.lst', "
                    "'dlg/clerk.dlg', '../x'))"),
              "['(merged)', 'a', None, None]");
    run("path = 'vdata/items/item_w_katana.txt'\nblse.provide_file(path, 'old')");
    EXPECT_EQ(value(R"((blse.provide_file(path, 'WeaponData { "weight" "5" }'), blse.mod_file(path)))"),
              "(1, '(provided)')");
    EXPECT_EQ(read(katana), R"(WeaponData { "weight" "9" })");
    EXPECT_EQ(value("blse.provide_file(path, None)"), "1");
    EXPECT_EQ(read(katana), item("1", "9"));
}

TEST_F(Files, ANewFileGetsItsMergesAndFiltersAndCanGoAgain) {
    install.mod("a", {{"blse/merge/scripts/new.lst.append", "more"}});
    run("blse.add_file_filter('scripts/n?w.*', lambda path, data: data + '!')\n"
        "blse.provide_file('SCRIPTS/new.lst', 'a\\0b\\n')\nblse.provide_file('scripts/other.lst', 'x')");
    EXPECT_EQ(read("scripts/new.lst"), std::string("a\0b\nmore!", 9));
    EXPECT_EQ(core->view.get("scripts/new.lst").path, "scripts/new.lst");
    EXPECT_FALSE(core->view.diagnostics().has_errors());
    run("blse.provide_file('scripts/new.lst', None)");
    EXPECT_EQ(core->view.find("scripts/new.lst"), nullptr);
    EXPECT_EQ(read("scripts/other.lst"), "x");
}

TEST_F(Files, PathsOutsideTheGameAndThePlayersOwnAreRefused) {
    for (const char* path : {"../x", "/x", "C:/x", "", "save/a.sav", "Python/x.py", "cfg/config.cfg",
                             "dlls/vampire.dll", "scripts", "scripts/keys.lst/x"})
        EXPECT_EQ(value(formatted("blse.provide_file('{}', 'x')", path)), "RuntimeError") << path;
    EXPECT_EQ(value("blse.provide_file('a/b', 5)"), "TypeError");
    EXPECT_EQ(value("blse.add_file_filter('../*', len)"), "RuntimeError");
    EXPECT_EQ(value("blse.add_file_filter('a/b', 'text')"), "TypeError");
    EXPECT_EQ(value("blse.add_map_filter(None)"), "TypeError");
}

TEST_F(Files, FiltersRunInOrderAfterTheMergesAndOnlyOnTheirFiles) {
    install.mod("a", {{"blse/merge/scripts/keys.lst.append", "three"}});
    EXPECT_EQ(value("blse.add_file_filter('Scripts\\\\*.LST', lambda path, data: data.upper())"), "1");
    run("blse.add_file_filter('scripts/keys.lst', lambda path, data: path + "
        "data[-5:])\nblse.add_file_filter('s*', lambda *any: None)");
    EXPECT_EQ(read("scripts/keys.lst"), "scripts/keys.lstTHREE");
    EXPECT_TRUE(is_plain_copy(core->view, core->view.get(katana)));
}

TEST_F(Files, AFilterThatFailsOrGivesNoTextChangesNothing) {
    run("blse.add_file_filter('*', lambda path, data: 1 / 0)\nblse.add_file_filter('*', lambda path, data: "
        "[data])");
    EXPECT_EQ(read(katana), item("215"));
    EXPECT_THAT(take_log(), AllOf(HasSubstr("Traceback"), HasSubstr("ZeroDivisionError"),
                                  HasSubstr("a string or None, saw list")));
}

TEST_F(Files, AFilterMayAskAboutItsOwnFileAndProvideIt) {
    run("def f(path, data):\n    blse.provide_file(path, 'later')\n    blse.add_file_filter(path, f)\n"
        "    return str(blse.item_info('item_w_katana')[3])\nblse.add_file_filter('vdata/*', f)");
    EXPECT_EQ(read(katana), "215");
    frame();
    EXPECT_EQ(value("blse.mod_file('vdata/items/item_w_katana.txt')"), "'(provided)'");
}

TEST_F(Files, AnotherThreadGetsTheFileWithoutTheFilter) {
    run("blse.add_file_filter('*', lambda path, data: 'x')");
    std::thread([&] { EXPECT_EQ(read(katana), item("215")); }).join();
    EXPECT_THAT(take_log(), HasSubstr("on another thread"));
}

TEST_F(Files, StatsKeepTheirSizes) {
    std::string stats = "S {";
    for (const auto& [group, count] :
         {std::pair("Attributes", 35), {"Abilities", 13}, {"Disciplines", 17}, {"ActiveDisciplines", 17}})
        stats += formatted(" {} {{ {} }}", group, join(std::vector<std::string>(count, "Stat { }"), " "));
    install.write("game/Vampire/vdata/system/stats.txt", stats);
    run("blse.provide_file('vdata/system/stats.txt', 'S { }')\n"
        "blse.add_file_filter('*/stats.txt', lambda path, data: data.replace(' Disciplines {', ' Disciplines "
        "{ Stat { }'))");
    EXPECT_EQ(read("vdata/system/stats.txt"), stats);
    EXPECT_THAT(take_log(),
                AllOf(HasSubstr("Attributes has 0"), HasSubstr("Disciplines has 18 Stat entries")));
}

TEST_F(Files, MapFiltersChainAndOneThatWouldStopTheGameIsLeftOut) {
    EXPECT_EQ(value(R"(blse.add_map_filter(lambda map, text: text + '{\n"classname" "%s"\n}\n' % map))"),
              "1");
    run(R"(for bad in ('{ "origin" "0" }', '{', '{ "classname" "%s" }' % ('x' * 300)):
    blse.add_map_filter(lambda map, text, bad=bad: text + bad)
blse.add_map_filter(lambda map, text: '')
blse.add_map_filter(lambda map, text: 5))");
    Diagnostics faults;
    EXPECT_EQ(core->files.filter_map("shop", make_source("shop", world), faults)->text(),
              world + "{\n\"classname\" \"shop\"\n}\n");
    EXPECT_EQ(faults.all().size(), 5U);
}

TEST_F(Files, ConflictsAreListedWithTheWinnerLastWithoutRunningFilters) {
    install.mod("a", {{"sound/x.wav", "1"}, {katana_merge, sets("weight", "1")}});
    install.mod("b", {{"sound/x.wav", "2"}, {katana_merge, sets("weight", "2")}});
    run("blse.add_file_filter('*', lambda path, data: blse.log(path))");
    EXPECT_EQ(value("blse.mod_conflicts()"),
              "['sound/x.wav: a < b', 'vdata/items/item_w_katana.txt: key weapondata/weight: a < b']");
}

class Dialogue : public Scripted {
protected:
    Dialogue() {
        install.write("game/Vampire/" + nurse, row(1, "Sit.", "#") + row(2, "", "") + row(3, "No.", "0") +
                                                   row(4, "", "") + row(5, "Next.", "#") +
                                                   row(6, "Bye.", "0") + row(7, "Last.", "#"));
    }

    std::string texts(const std::string& path) {
        const SourcePtr text = make_source(path, read(path));
        std::string found;
        for (const auto& [number, kept] : dialogue::rows_kept(*text))
            found += formatted("{}{} ", number, kept[dialogue::male_text]);
        return found;
    }

    const std::string nurse = "dlg/clinic/nurse.dlg";
};

TEST_F(Dialogue, TheLaterConversationOrRowWins) {
    EXPECT_EQ(
        value(
            R"([blse.add_dialog('my/guard.dlg', '{2}{Go.}{}{0}\n{1}{%s}{}{#}' % text) for text in ('Halt.', 'Stop.')])"),
        "[1, 1]");
    EXPECT_EQ(texts("my/guard.dlg"), "1Stop. 2Go. ");
    EXPECT_EQ(value("[blse.extend_dialog(name, '{10000}{%s}{}{#}' % name) for name in ('nurse', "
                    "'Clinic/Nurse.dlg')]"),
              "[1, 1]");
    EXPECT_THAT(texts(nurse), testing::EndsWith("7Last. 10000Clinic/Nurse.dlg "));
}

TEST_F(Dialogue, RepliesTakeFreeNumbersAndNoRowIsRenumbered) {
    EXPECT_EQ(value("[blse.add_dialog_reply('nurse', line, '{0}{Hi.}{}{0}') for line in (1, 7)]"), "[1, 1]");
    EXPECT_EQ(value("blse.add_dialog_reply('nurse', 1, '{}{First.}{}{0}', 1)"), "1");
    const std::string all = "1Sit. 2First. 3No. 4Hi. 5Next. 6Bye. 7Last. 8Hi. ";
    EXPECT_EQ(texts(nurse), all);
    EXPECT_THAT(value("blse.add_dialog_reply('nurse', 5, '{0}{Hi.}{}{0}')"),
                AllOf(HasSubstr("no free number"), testing::EndsWith("\n0")));
    EXPECT_EQ(texts(nurse), all);
}

TEST_F(Dialogue, BadInputGivesZeroAndItsReason) {
    for (const auto& [call, reason] : {std::pair("add_dialog('a/b.txt', '{1}{Hi}')", "ends in .dlg"),
                                       {"add_dialog('a/b.dlg', 'Hi')", "in line 1 of the rows"},
                                       {"extend_dialog('nurse', '{9}{Hi}')", "from 10000 on"},
                                       {"extend_dialog('dlg/clinic/nurs', '{10000}{Hi}')", "did you mean"},
                                       {"add_dialog_reply('nurse', 3, '{0}{Hi}')", "no NPC line 3"},
                                       {"add_dialog_reply('nurse', 1, '{0}{Hi}{}{#}')", "expected a reply"}})
        EXPECT_THAT(value(formatted("blse.{}", call)), AllOf(HasSubstr(reason), testing::EndsWith("\n0")));
}

TEST_F(Files, PythonImportsModulesWithTheirMerges) {
    install.write(
        "game/Vampire/python",
        {{"util.py", "n = 1\n"}, {"pack/__init__.py", "import inner\n"}, {"pack/inner.py", "n = 1\n"}});
    install.mod("a", {{"blse/merge/python/util.py.append", "n = 2\n"},
                      {"blse/merge/python/pack/inner.py.append", "n = 3\n"}});
    start();
    extender::ServedFiles served(*core, install.path("cache"), false);
    scripts.reset();
    scripts.emplace(*core, served.build_merged_modules());
    run("import util, pack");
    EXPECT_EQ(value("(util.n, pack.inner.n)"), "(2, 3)");
}

TEST_F(Files, APatchThatWouldStopTheGameTakesNoOtherModsWithIt) {
    install.mod("a", {{"blse/maps/shop.cfg", "add:\n" + entity(std::string(300, 'x'), "1")}});
    install.mod("b", {{"blse/maps/shop.txt", "add:\n" + entity("gate", "1")}});
    start();
    extender::ServedFiles served(*core, install.path("cache"), false);
    EXPECT_EQ(served.level_entities("shop", world), world + entity("gate", "1"));
    EXPECT_THAT(take_log(), HasSubstr("shop.cfg: error: this patch is left out"));
}

TEST_F(Files, AFileThatTheGuardRefusesIsNoModsFile) {
    install.write("game/Vampire/vdata/system/stats.txt", "StatData { }");
    install.mod("a", {{"vdata/system/stats.txt", "StatData { Disciplines { } }"}});
    EXPECT_EQ(value("blse.mod_file('vdata/system/stats.txt')"), "None");
}

}  // namespace
}  // namespace modweave::test
