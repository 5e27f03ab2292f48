#include "manage/archive_reader.hpp"
#include "manage/downloads.hpp"

namespace modweave::test {
namespace {

TEST(New, StartsAModThatPassesTheCheck) {
    const Bloodlines bloodlines;
    const Xcom xcom;
    for (const Playground* game : std::vector<const Playground*>{&bloodlines, &xcom}) {
        game->out({"new", "мой мод"});
        EXPECT_EQ(game->out({"list"}), "   1  мой мод 1.0\n");
        EXPECT_EQ(game->out({"check", "мой мод"}), "No problems found.\n");
        expect_refusal(*game, {"new", "мой мод"}, "of this name already");
        expect_refusal(*game, {"new", "nul"}, "cannot be a mod's name");
    }
}

TEST(Pack, MakesAZipThatInstallsAndThatUnpacksIntoTheGame) {
    const Bloodlines author;
    Scratch::Files files = {
        {"mod.ini", mod_ini("Cheap", "1.2")}, {katana_merge, sets("item_worth", "1")}, {"sound/меч.wav", ""}};
    author.mod("cheap", files);
    author.mod("cheap", {{".git/HEAD", "x"}, {"sound/Thumbs.db", "x"}});
    author.write(load_order_file, "-cheap\n");
    author.out({"pack", "cheap", "-o", author.path()});
    const std::string zip = author.path("cheap-1.2.zip");

    const Bloodlines player;
    player.out({"install", zip});
    EXPECT_EQ(player.files(mods_folder + "cheap"), files);

    const Bloodlines by_hand;
    manage::ArchiveReader reader(system_disk(), zip, 850);
    while (const auto entry = reader.next())
        reader.read(*entry, [&](std::string_view text) {
            by_hand.write("game/" + entry->name.value(), std::string(text));
        });
    EXPECT_EQ(by_hand.files(mods_folder + "cheap"), files);
    EXPECT_EQ(by_hand.out({"cat", katana}), item("1"));
}

TEST(Pack, TakesFilesOfAnyDateAndLeavesOutWhatPythonCompiled) {
    const Bloodlines game;
    game.mod("a", {{"python/a.py", ""}, {"python/a.pyc", ""}, {"python/b.pyc", ""}});
    constexpr FileTime in_2040 = 2'210'000'000'000'000'000;
    system_disk().write(game.path(mods_folder + "a/python/late.py"), {}, {.modified = in_2040});
    EXPECT_THAT(game.out({"pack", "a", "-o", game.path("a.zip")}), HasSubstr("(3 files)"));
}

TEST(Pack, PacksNoModWithErrorsEvenIfItIsNotInstalled) {
    const Bloodlines game;
    game.write("work/cheap/" + katana_merge, "WeaponData {");
    const Ran ran = game.run({"pack", game.path("work/cheap"), "-o", game.path("out.zip")});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("item_w_katana.txt:1:"));
    EXPECT_FALSE(game.exists("out.zip"));
    expect_refusal(game, {"pack", game.path("work/cheap"), "-o", game.path("work/cheap/out.zip")},
                   "inside the mod");
}

}  // namespace
}  // namespace modweave::test
