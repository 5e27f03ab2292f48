#include "support/playground.hpp"

namespace modweave::test {
namespace {

TEST(Patch, AppliesEachPatchInTurnAndCanReplaceItsBase) {
    const Playground files;
    files.write("",
                {{"base.txt", item("215")}, {"a", sets("item_worth", "1")}, {"b", sets("item_worth", "2")}});
    const std::string base = files.path("base.txt");
    EXPECT_EQ(files.out({"patch", base, files.path("a"), files.path("b")}), item("2"));
    EXPECT_THAT(files.out({"patch", base, files.path("a"), "--json"}),
                AllOf(HasSubstr(R"("before": "215")"), HasSubstr(R"("line": 3)")));
    EXPECT_EQ(files.out({"patch", base, files.path("a"), "-o", base}), "");
    EXPECT_EQ(files.read("base.txt"), item("1"));
}

TEST(Patch, TakesTheFormatFromTheOptionOverTheExtension) {
    const Playground files;
    files.write("", {{"core.txt", stock_core}, {"p", "SPEED=5"}});
    EXPECT_EQ(files.out({"patch", files.path("core.txt"), files.path("p"), "--format", "ini"}),
              replaced(stock_core, "SPEED=4", "SPEED=5"));
    EXPECT_EQ(files.run({"patch", files.path("core.txt"), files.path("missing")}).status, 2);
}

TEST(Diff, OfEachFormatPatchesTheBaseIntoTheEditedFile) {
    const Playground files;
    for (const auto& [ending, base, edited] : std::vector<std::array<std::string, 3>>{
             {".txt", item("215"), item("100")},
             {".dlg", row(1, "Hello.", "#", "x"), row(1, "Evening.", "#", "x")},
             {".ent", world + entity("door", "1"), world + entity("door", "0")},
             {".bsp", made_up_map(world + entity("door", "1")), made_up_map(world + entity("gate", "1"))},
             {".ini", stock_core, replaced(stock_core, "iHP=4", "iHP=5")}}) {
        files.write("", {{"base" + ending, base}, {"edited" + ending, edited}});
        files.out(
            {"diff", files.path("base" + ending), files.path("edited" + ending), "-o", files.path("patch")});
        EXPECT_EQ(files.out({"patch", files.path("base" + ending), files.path("patch")}), edited)
            << files.read("patch");
    }
}

TEST(Diff, RefusesFilesThatNoPatchCanJoin) {
    const Playground files;
    files.write("", {{"a.txt", item("1")},
                     {"a.ini", stock_core},
                     {"a.bsp", made_up_map(world)},
                     {"b.bsp", made_up_map(world, "doors")}});
    const Ran formats = files.run({"diff", files.path("a.txt"), files.path("a.ini")});
    EXPECT_EQ(formats.status, 2);
    EXPECT_THAT(formats.err, HasSubstr("same format"));
    const Ran maps = files.run({"diff", files.path("a.bsp"), files.path("b.bsp")});
    EXPECT_EQ(maps.status, 1);
    EXPECT_EQ(maps.out, "");
    EXPECT_THAT(maps.err, HasSubstr("more than their entities"));
}

TEST(Diff, NeverOverwritesWhatItCompares) {
    const Scratch scratch;
    scratch.write("", {{"a.txt", "A { k 1 }"}, {"b.txt", "A { k 2 }"}});
    EXPECT_EQ(
        run_modweave({"diff", scratch.path("a.txt"), scratch.path("b.txt"), "-o", scratch.path("b.txt")})
            .status,
        2);
    EXPECT_EQ(scratch.read("b.txt"), "A { k 2 }");
}

TEST(Patch, ShowsControlSequencesAsTextOnATerminal) {
    const Scratch scratch;
    scratch.write("a.txt",
                  "A { k \"\x1b[31m\xE2\x80"
                  "\xAE\" }\r\n");
    const Ran ran = run_modweave({"patch", scratch.path("a.txt")}, system_disk(),
                                 [](cli::Surroundings& around) { around.out_is_terminal = true; });
    EXPECT_EQ(ran.out, "A { k \"\\x1b[31m\\u202e\" }\n");
}

}  // namespace
}  // namespace modweave::test
