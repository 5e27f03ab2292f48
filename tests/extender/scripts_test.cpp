#include "extender/scripted.hpp"

// Python does not free all its memory when it ends.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libpython\nleak:python::Object::function\nleak:python::writer\n";
}

namespace modweave::test {
namespace {

using Scripts = Scripted;

TEST_F(Scripts, RunModByModInLoadOrderAndByNameWithinAMod) {
    install.mod("a", {{"blse/scripts/a2.py", "print 2"},
                      {"blse/scripts/A1.PY", "print 1"},
                      {"blse/scripts/notes.txt", "!"}});
    install.mod("b", {{"blse/scripts/b.py", "import blse\nblse.log(0)"}});
    install.mod("off", {{"blse/scripts/off.py", "print 'off'"}});
    install.mod("unmet", {{"blse/scripts/unmet.py", "print 'unmet'"}, {"mod.ini", "[mod]\nrequires = off"}});
    install.write(load_order_file, "b\na\n-off\n");
    EXPECT_EQ(run(""), "0\n1\n2\n");
}

TEST_F(Scripts, OneThatFailsIsLoggedWithItsTracebackAndStopsNoOther) {
    install.mod("a", {{"blse/scripts/a.py", "def f():\n    raise KeyError('lost')\nf()\n"},
                      {"blse/scripts/b.py", "x = 1\nif x\n"},
                      {"blse/scripts/c.py", "raise SystemExit"},
                      {"blse/scripts/d.py", std::string("x\0=\0", 4)},
                      {"blse/scripts/e.py", "print 'still here'"}});
    EXPECT_THAT(run(""),
                AllOf(HasSubstr("a.py:2:1: error: the script stopped: KeyError"), HasSubstr("line 3, in"),
                      HasSubstr("b.py:2:1: error: the script stopped: SyntaxError"), HasSubstr("SystemExit"),
                      HasSubstr("d.py:1:2: error: expected text"), testing::EndsWith("still here\n")));
}

TEST_F(Scripts, RunAlikeHoweverTheyAreSaved) {
    const std::string code = "if 1:\r\n    print 'ran'  \r\n    ";
    install.mod("a", {{"blse/scripts/a.py", code},
                      {"blse/scripts/b.py", "\xEF\xBB\xBF" + code},
                      {"blse/scripts/c.py", "\xFF\xFE" + *transcode(code, utf8, utf16le)}});
    EXPECT_EQ(run(""), "ran\nran\nran\n");
}

TEST_F(Scripts, TheLaterModsPythonFolderComesFirstWithItsSubFolders) {
    install.mod("a", {{"python/shared.py", "who = 'a'\n"}, {"python/hub/hub.py", "who = 'hub'\n"}});
    install.mod("b", {{"python/shared.py", "who = 'b'\n"}});
    EXPECT_EQ(run("import sys, shared, hub\nprint shared.who, hub.who, sys.path[0][-8], sys.path[0][-6:]"),
              "b hub b python\n");
}

TEST_F(Scripts, ShareOneNamespaceAndRunOnceEvenIfImported) {
    install.mod("a", {{"blse/scripts/a.py", "import z\nprint 'a', z.n"},
                      {"blse/scripts/z.py", "n = 1\nprint 'z'\n"}});
    install.mod("b", {{"blse/scripts/z.py", "n = 2"}, {"blse/scripts/sys.py", "path = None"}});
    EXPECT_THAT(run("import z, sys\nprint z.n, sys.path is not None"),
                AllOf(testing::StartsWith("z\na 1\n"), HasSubstr("a has a script of this name too"),
                      HasSubstr("has a module sys already"), Not(HasSubstr("\nz\n")), HasSubstr("\n2 "),
                      Not(HasSubstr("False"))));
}

TEST_F(Scripts, LeaveTheEndOfThePathAsItWas) {
    install.mod("a", {{"blse/scripts/a.py", "import sys\nprint sys.path[-1][-7:]"}});
    EXPECT_EQ(run("import sys\nprint [entry for entry in sys.path if entry.endswith('scripts')]"),
              "scripts\n[]\n");
}

TEST_F(Scripts, LearnAboutTheMods) {
    install.mod(
        "Base",
        {{"mod.ini",
          "[mod]\nname = The base\nversion = 1.2\nauthor = Me\ndescription = D\nrequires_blse = b0.5.48"}});
    install.mod("late", {{"mod.ini", "[mod]\nname = Late\nrequires = base >= 2"}});
    run("def show(info):\n    rows = info.items()\n    rows.sort()\n    return rows");
    EXPECT_EQ(
        value("show(blse.mod_info('BASE'))"),
        "[('author', 'Me'), ('description', 'D'), ('folder', 'Base'), ('loaded', 1), ('name', 'The base'), "
        "('position', 1), ('reason', ''), ('requires', ''), ('requires_blse', 'b0.5.48'), ('version', "
        "'1.2')]");
    EXPECT_THAT(value("show(blse.mod_info('late'))"),
                AllOf(HasSubstr("('loaded', 0), ('name', 'Late'), ('position', 0)"),
                      Not(HasSubstr("('reason', '')"))));
    EXPECT_EQ(value("blse.mod_info('none')"), "None");
    EXPECT_EQ(value("[(name, open(folder + '/mod.ini').read(5)) for name, folder in blse.mods()]"),
              "[('Base', '[mod]')]");
}

TEST_F(Scripts, AWrongCallIsATypeErrorThatShowsTheRightOne) {
    EXPECT_THAT(run("blse.set_item('a')"),
                HasSubstr("TypeError: expected blse.set_item(classname, field, value), saw 1"));
    EXPECT_THAT(run("blse.item_info(3)"),
                HasSubstr("TypeError: blse.item_info expected a string for classname, saw int"));
}

TEST_F(Scripts, KnowWhetherTheBuildIsRecognised) {
    EXPECT_EQ(value("blse.build_id()"), "'fake'");
    game.lacks = {extender::Feature::files, extender::Feature::item_data, extender::Feature::item_classes,
                  extender::Feature::inventories};
    EXPECT_EQ(value("blse.build_id()"), "None");
    EXPECT_EQ(value("blse.provide_file('a/b', '')"), "RuntimeError");
    EXPECT_EQ(value("blse.add_file_filter('a/b', len)"), "RuntimeError");
    EXPECT_EQ(value("blse.inventory()"), "RuntimeError");
    EXPECT_EQ(value("blse.set_item('item_w_katana', 'price', 1)"), "ValueError");
    EXPECT_EQ(value("blse.add_item_class('item_w_new', 'item_w_katana')"), "0");
}

TEST_F(Scripts, ARestartOfPythonTakesBackAllThatTheyDid) {
    const std::string& record = game.load_item("item_w_katana", "Katana", 215);
    listen({"game_frame"});
    run("blse.set_item('item_w_katana', 'price', 1)\nblse.add_item_class('item_w_new', 'item_w_katana')\n"
        "blse.provide_file('a/b.txt', 'x')\nblse.add_file_filter('scripts/*', lambda path, data: 'x')");
    start();
    EXPECT_EQ(read_u32(record, 0x2558), 215U);
    EXPECT_EQ(value("(blse.added_item_classes(), blse.mod_file('a/b.txt'))"), "([], None)");
    EXPECT_EQ(read("scripts/keys.lst"), "one\r\ntwo");
    EXPECT_EQ(frame(), "");
}

TEST_F(Scripts, ALineThatIsLeftOpenEndsWithItsScript) {
    EXPECT_EQ(run("print 'a',"), "a\n");
    EXPECT_THAT(run("print 'b',\n1/0"), ::testing::StartsWith("b\n"));
}

}  // namespace
}  // namespace modweave::test
