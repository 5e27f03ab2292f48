#include "mods/version.hpp"
#include "support/playground.hpp"

namespace modweave::test {
namespace {

Scratch::Files with_ini(const std::string& lines) {
    return {{"mod.ini", "[mod]\n" + lines}};
}

TEST(Versions, ComparePartByPartAsNumbers) {
    EXPECT_TRUE(std::is_gt(compare_versions("1.10", "1.9")));
    EXPECT_TRUE(std::is_gt(compare_versions("b0.5.48", "b0.5.9")));
    EXPECT_TRUE(std::is_eq(compare_versions("v1.0", "1")));
    EXPECT_TRUE(std::is_lt(compare_versions("1.99999999999999999999", "2")));
}

TEST(LoadOrder, PutsNewFoldersLastByNameButAfterWhatTheyNeed) {
    const Bloodlines game;
    for (const char* name : {"zebra", "Bee", "cat", "old"}) game.mod(name, with_ini(""));
    game.mod("ant", with_ini("requires = CAT\n"));
    game.write(load_order_file, "# mine\nZEBRA # first\n-old\n");
    const auto before = game.files();
    EXPECT_EQ(game.out({"list"}),
              "   1  zebra\n off  old: switched off in loadorder.txt\n   2  Bee\n   3  cat\n   4  ant\n");
    EXPECT_EQ(game.files(), before);
    game.out({"apply"});
    EXPECT_EQ(game.read(load_order_file), "# mine\nZEBRA # first\n-old\nBee\ncat\nant\n");
}

TEST(LoadOrder, ReadsAlikeHoweverItWasSaved) {
    const Bloodlines game;
    for (const char* name : {"a", "мод", "c"}) game.mod(name, with_ini(""));
    const std::string clean = "мод\n-c\na\n";
    for (const std::string& saved :
         {clean, std::string("\xEF\xBB\xBFмод  \r\n\r\n- C\r\nA"), std::string("мод\r-c\ra\r"),
          "\xFF\xFE" + *transcode(clean, utf8, utf16le)}) {
        game.write(load_order_file, saved);
        EXPECT_EQ(game.out({"list"}), "   1  мод\n off  c: switched off in loadorder.txt\n   2  a\n");
    }
}

TEST(LoadOrder, KeepsALineWhoseFolderIsMissing) {
    const Bloodlines game;
    game.mod("katana", with_ini(""));
    game.write(load_order_file, "katanna\r\n");
    EXPECT_THAT(game.run({"apply"}).err,
                AllOf(HasSubstr("loadorder.txt:1:1: warning"), HasSubstr("'katana'")));
    EXPECT_EQ(game.read(load_order_file), "katanna\r\nkatana\r\n");
}

TEST(Requirements, ThatAreNotMetSwitchAModOffWithTheReason) {
    const Bloodlines game;
    game.mod("base", with_ini("version = 1.9\n"));
    game.mod("fine", with_ini("requires = base >= 1.2\nrequires_blse = b0.5.49\n"));
    game.mod("greedy", with_ini("requires = base >= 1.10\n"));
    game.mod("heir", with_ini("requires = greedy\n"));
    game.mod("lonely", with_ini("requires = nobody\n"));
    game.mod("modern", with_ini("requires_blse = b0.5.100\n"));
    game.mod("modern", {{katana, item("1")}});
    EXPECT_EQ(game.out({"list"}),
              "   1  base 1.9\n   2  fine\n"
              " off  greedy: requires base 1.10 or newer, but its version is 1.9\n"
              " off  heir: requires greedy, which is off itself\n"
              " off  lonely: requires nobody, which is missing\n"
              " off  modern: requires BLSE b0.5.100, and Modweave stands in for b0.5.49\n");
    EXPECT_EQ(game.out({"cat", katana}), item("215"));
    EXPECT_EQ(game.run({"check"}).status, 1);
}

TEST(Requirements, InACircleAllLoadWithAWarning) {
    const Bloodlines game;
    game.mod("a", with_ini("requires = b, a\n"));
    game.mod("b", with_ini("requires = a\n"));
    const Ran ran = game.run({"list"});
    EXPECT_EQ(ran.out, "   1  a\n   2  b\n");
    EXPECT_THAT(ran.err, AllOf(HasSubstr("a requires b, which comes later"), HasSubstr("a requires itself")));
}

TEST(ModIni, ThatIsBrokenIsNamedByLineAndTheModIsOff) {
    const Bloodlines game;
    game.mod("a", with_ini("name = A\nversion 2\n"));
    const Ran ran = game.run({"list"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("mod.ini:3:1: error"));
    EXPECT_THAT(ran.out, HasSubstr(" off  a: mod.ini is broken on line 3"));
}

TEST(ModIni, MayBePastedFromAWebPage) {
    const Bloodlines game;
    game.mod("a", with_ini("version\u00A0=\u00A02\nname = Voilà\n"));
    EXPECT_EQ(game.out({"list"}), "   1  a 2 (Voilà)\n");
}

TEST(ModIni, WithAHiddenExtensionIsPointedOut) {
    const Bloodlines game;
    game.mod("a", {{"mod.ini.txt", "[mod]\n"}});
    EXPECT_THAT(game.run({"list"}).err, HasSubstr("remove the last .txt"));
}

TEST(ModIni, IsGivenAsJsonAndStaysText) {
    const Bloodlines game;
    game.mod("a", with_ini("name = \"Caf\xE9\" \x1B[31m {}\nversion = 2 ; new\nauthor = Me\n"));
    EXPECT_EQ(game.out({"list", "--json"}), R"([
  {
    "folder": "a",
    "name": "\"Caf\u00e9\" \u001b[31m {}",
    "version": "2",
    "author": "Me",
    "description": "",
    "requires": "",
    "requires_blse": "",
    "position": 1,
    "loaded": 1,
    "reason": ""
  }
]
)");
    EXPECT_THAT(game.out({"list"}), AllOf(HasSubstr("Café"), Not(HasSubstr("\x1B"))));
}

TEST(LoadOrder, AModThatIsSwitchedOffNeverLoadsWithoutAWord) {
    const Bloodlines game;
    game.mod("heavy_steel", {{"mod.ini",
                              "[mod]\nversion =\xC2\xA0"
                              "1\xC2\xA0"}});
    for (const char* order : {"-heavy_steel\xC2\xA0\n", "\xA0-heavy_steel", "# mine\r-heavy_steel\r\n"}) {
        game.write(load_order_file, order);
        EXPECT_THAT(game.out({"list"}), HasSubstr("off  heavy_steel 1:")) << order;
    }
    game.write(load_order_file, "-heavy_steal\n-long_gone\n");
    EXPECT_THAT(game.run({"list"}).err,
                AllOf(HasSubstr("did you mean 'heavy_steel'?"), Not(HasSubstr("long_gone"))));
}

#ifndef _WIN32
TEST(LoadOrder, LeavesOutAFolderWhoseNameItCannotHold) {
    const Bloodlines game;
    for (const char* name : {"two\nlines", "padded ", "caf\xE9", "good"})
        game.mod(name, {{"sound/a.wav", ""}});
    game.out({"combine", "on", "--all"});
    EXPECT_EQ(game.out({"list"}), "   1  good, combined\n");
    EXPECT_THAT(game.run({"list"}).err, HasSubstr("loadorder.txt cannot hold its name"));
}
#endif

}  // namespace
}  // namespace modweave::test
