#include "support/made_up_save.hpp"
#include "support/playground.hpp"

namespace modweave::test {
namespace {

const std::string installed_loader = "game/Bin/loader/modweave.vtm";

class WithLoaderFile : public Bloodlines {
public:
    WithLoaderFile() { write("modweave.vtm", "MZ loaded_vampire"); }
    Ran install() const { return run({"loader", "install", "--from", path("modweave.vtm")}); }
};

TEST(LoaderCommand, ExplainsWhatIsMissingWithoutAPluginLoader) {
    const WithLoaderFile game;
    EXPECT_THAT(game.install().err, AllOf(HasSubstr("no plugin loader"), HasSubstr("Unofficial Patch")));
    EXPECT_FALSE(game.exists(installed_loader));
    EXPECT_THAT(game.run({"loader", "status"}).err, HasSubstr("note: this game has no plugin loader"));
    game.write("game/Bin/loader/BLSE.vtm", "");
    EXPECT_THAT(game.install().err, HasSubstr("BLSE is installed"));
}

TEST(LoaderCommand, InstallsAndRemovesOneFile) {
    const WithLoaderFile game;
    game.write("game/Bin/loader/mods_helper.vtm", "");
    const Scratch::Files before = game.files("game");
    game.out({"loader", "install", "--dry-run", "--from", game.path("modweave.vtm")});
    EXPECT_EQ(game.run({"loader", "install", "--from", game.path("game/Vampire/" + katana)}).status, 2);
    EXPECT_EQ(game.files("game"), before);
    EXPECT_EQ(game.install().status, 0);
    EXPECT_THAT(game.out({"loader", "--json"}), HasSubstr("\"active\": true"));
    game.out({"loader", "remove"});
    EXPECT_EQ(game.files("game"), before);
}

TEST(LoaderCommand, KeepsTheLoaderForASaveThatNeedsIt) {
    const WithLoaderFile game;
    game.write("game",
               {{"loader.dll", ""}, {"Vampire/save/a.sav", made_up_save({{"hub", {{"item_w_sword"}, {}}}})}});
    game.install();
    EXPECT_THAT(game.run({"loader", "remove"}).err, HasSubstr("a.sav holds item_w_sword"));
    EXPECT_TRUE(game.exists(installed_loader));
    game.out({"loader", "remove", "--force"});
    EXPECT_FALSE(game.exists(installed_loader));
}

}  // namespace
}  // namespace modweave::test
