#include <wx/filepicker.h>
#include <wx/init.h>

#include <future>

#include "desktop/driver.hpp"

namespace modweave::test {
namespace {

using namespace desktop;

class Window : public ::testing::Test {
protected:
    static void SetUpTestSuite() {
        wxApp::SetInstance(new wxApp);
        int no_arguments = 0;
        ASSERT_TRUE(wxEntryStart(no_arguments, static_cast<char**>(nullptr))) << "there is no display";
        wxSetAssertHandler([](const wxString& file, int line, const wxString&, const wxString& condition,
                              const wxString& message) {
            ADD_FAILURE() << (file + ": " + condition + ": " + message).utf8_string() << ", line " << line;
        });
    }
    static void TearDownTestSuite() { wxEntryCleanup(); }
};

std::string download(const Scratch& scratch, const std::string& name, const Members& members) {
    return install_of(scratch, name, deflated_zip(members)).back();
}

TEST_F(Window, InstallsOrdersCombinesAppliesAndReverts) {
    const Bloodlines game;
    Driver window(game, game.path("game"));
    window.drop(download(game, "heavy-1.0.zip", {{"Vampire/" + katana, item("215", "9")}}));
    window.drop(download(game, "cheap & sharp.zip", {{katana, item("100")}}));
    EXPECT_EQ(game.read(mods_folder + "heavy/" + katana), item("215", "9"));
    EXPECT_EQ(window.text("What happened"), "Installed cheap & sharp (1 file).\n");

    window.drag(1, 0);
    EXPECT_EQ(game.read(load_order_file), "cheap & sharp\r\nheavy\r\n");
    EXPECT_EQ(window.text("Mods"), "cheap & sharp | 1 |  |  | On\nheavy | 2 |  |  | On\n");

    window.command(first_page_id + 1);
    window.choose("Mods in conflict", 1);
    EXPECT_EQ(window.text("Mods in conflict"), "All mods |  | \ncheap & sharp | 0 | 1\nheavy | 1 | 0\n");
    EXPECT_EQ(window.text("Files in conflict"), katana + " | Whole file | cheap & sharp, heavy\n");
    EXPECT_EQ(window.text("Values"),
              "item_worth, in weapondata | Combining would save it | 215 | 100 | ► 215\n"
              "weight, in weapondata | No change is lost | 3 | 3 | ► 9\n");
    window.choose("Values", 1);
    EXPECT_THAT(window.text("About the value"),
                AllOf(HasSubstr("will read: 9"), HasSubstr("heavy: 9  (" + katana + ", line 4)")));
    EXPECT_THAT(window.text("What combining would save"), HasSubstr("would save 1 change"));

    window.command(combine_id);
    EXPECT_THAT(window.dialogs, HasSubstr("Which version of the game"));
    EXPECT_EQ(window.text("Files in conflict"), "");

    window.command(apply_id);
    EXPECT_EQ(game.read("game/Modweave/" + katana), item("100", "9"));
    EXPECT_THAT(window.text("State"), HasSubstr("applied and up to date"));
    window.command(revert_id);
    EXPECT_FALSE(game.exists("game/Modweave"));
    EXPECT_EQ(game.read("game/Vampire/" + katana), item("215"));
}

TEST_F(Window, CombinesAgainstTheVersionThatThePlayerNames) {
    const Bloodlines game;
    game.write("old/" + katana, item("50"));
    game.mod("a", {{katana, item("50", "1")}});
    game.mod("b", {{katana, item("50", "2")}});
    Driver window(game, game.path("game"));
    window.fill_in = [&](wxDialog& dialog) {
        dynamic_cast<wxDirPickerCtrl&>(*dialog.FindWindow(wxDirPickerCtrlNameStr))
            .GetTextCtrl()
            ->SetValue(wxString::FromUTF8(game.path("old")));
    };
    window.command(combine_id);
    EXPECT_EQ(window.text("Values"), "weight, in weapondata | b wins | 3 | 1 | ► 2\n");
    window.command(apply_id);
    EXPECT_EQ(game.read("game/Modweave/" + katana), item("215", "2"));
}

TEST_F(Window, ListsWhatEachOfManyModsSaysOfAValue) {
    const Bloodlines game;
    for (int i = 0; i < 9; ++i)
        game.mod(formatted("m{}", i),
                 {{katana_merge, sets(i < 2 ? "weight" : "item_worth", i < 2 ? std::to_string(i) : "7")}});
    EXPECT_THAT(Driver(game, game.path("game")).text("Values"),
                ::testing::StartsWith("weight, in weapondata | m1 wins | 3 | ► 1 (m1)   0 (m0)\nitem_worth, "
                                      "in weapondata | No change is lost"));
}

TEST_F(Window, SaysWhyAModIsOffAndKeepsProfiles) {
    const Bloodlines game;
    game.mod("a", {{katana_merge, "WeaponData {"}});
    game.mod("b", {{"mod.ini", mod_ini("Bee\x1b", "2", "requires = a")}});
    game.write("game/Bin/loader/blse/config/modweave-profiles/R&B.ini", "on = a\non = b");
    Driver window(game, game.path("game"));
    EXPECT_THAT(window.text("Problems"), HasSubstr("Error | a | item_w_katana.txt | "));
    EXPECT_EQ(window.menus().FindItem(first_profile_id)->GetItemLabelText(), "R&B");

    window.tick(0);
    EXPECT_EQ(window.text("Mods"),
              "a |  |  |  | Switched off\nb |  | Bee\\x1b | 2 | Off: requires a, which is switched off\n");
    EXPECT_FALSE(window.menus().IsChecked(first_profile_id));
    window.command(first_profile_id);
    EXPECT_EQ(game.read(load_order_file), "a\r\nb\r\n");
}

TEST_F(Window, AsksBeforeASaveLosesItsItems) {
    const Bloodlines game;
    game.mod("swords", {{"blse/items.txt", "item_w_sword item_w_katana"}});
    game.write("game/Vampire/save/quick.sav", save_holding({"item_w_sword"}));
    Driver window(game, game.path("game"));
    window.button = wxID_CANCEL;
    window.tick(0);
    EXPECT_THAT(window.dialogs, HasSubstr("quick.sav holds item_w_sword"));
    EXPECT_TRUE(window.table("Mods").IsItemChecked(0));
    window.button = wxID_OK;
    window.command(remove_id);
    EXPECT_FALSE(game.exists(mods_folder + "swords"));
    window.command(restore_id);
    EXPECT_TRUE(game.exists(mods_folder + "swords"));
}

TEST_F(Window, InstallsTheLoaderAndAsksBeforeRemovingIt) {
    const Bloodlines game;
    const std::string loader = "game/Bin/loader/modweave.vtm";
    game.write("program/modweave.vtm", "MZ loaded_vampire");
    game.write("game/Vampire/save/quick.sav", save_holding({"item_w_sword"}));
    Driver window(game, game.path("game"));
    window.command(add_loader_id);
    EXPECT_THAT(window.dialogs, HasSubstr("Install the Unofficial Patch"));
    game.write("game/loader.dll", "");
    window.command(add_loader_id);
    EXPECT_THAT(window.text("State"), HasSubstr("nothing to apply"));
    for (const int button : {wxID_CANCEL, wxID_OK}) {
        window.button = button;
        window.command(drop_loader_id);
        EXPECT_EQ(game.exists(loader), button == wxID_CANCEL);
    }
}

TEST_F(Window, AsksWhichFolderAndSaysWhatToDoAboutAnError) {
    const Bloodlines game;
    Driver window(game, game.path("game"));
    window.drop(install_of(game, "page.zip", "<html>").back());
    EXPECT_THAT(window.dialogs, AllOf(HasSubstr("Expected a zip, 7z or rar archive"),
                                      HasSubstr(". If it is one of those, download it again")));
    window.fill_in = [](wxDialog& dialog) { dynamic_cast<Table&>(*dialog.FindWindow("Details")).choose(1); };
    window.drop(download(game, "Bells.zip", {{"Loud/sound/a.wav", "loud"}, {"Soft/sound/a.wav", "soft"}}));
    EXPECT_EQ(game.files(mods_folder), (Scratch::Files{{"Bells - Soft/sound/a.wav", "soft"}}));
}

TEST_F(Window, FindsTheGameAndTakesAFolderOfMinisToXcom) {
    const Bloodlines game;
    const std::string core = "My Games/XCOM - Enemy Within/XComGame/Config/XComGameCore.ini";
    game.write("Steam/steamapps/appmanifest_2600.acf", R"("AppState" { "installdir" "VtMB" })");
    game.copy_in(game.path("game"), "Steam/steamapps/common/VtMB");
    UserFolders user{game.path(), {}, {game.path("Steam")}};
    {
        Driver window(game, "", user);
        EXPECT_EQ(window.dialogs, "");
        window.command(play_id);
        EXPECT_EQ(join(window.started, " "), "steam -applaunch 2600 -game Modweave");

        game.write(core, stock_core);
        game.write("Fast/XComGameCore.mini", "SPEED=9");
        window.button = wxID_CANCEL;
        window.drop(game.path("Fast"));
        EXPECT_EQ(window.dialogs, "Fast changes 1 value.\nXComGameCore.ini | speed, in game.core | 4 | 9\n");
        EXPECT_EQ(game.read(core), stock_core);
        window.button = wxID_OK;
        window.drop(game.path("Fast"));
        EXPECT_EQ(game.read(core), replaced(stock_core, "SPEED=4", "SPEED=9"));
    }
    EXPECT_EQ(Driver(game, "", user).text("Mods"), "Fast | 1 |  |  | On\n");
}

/// Holds up the first file that is written in a folder called sound.
class SlowDisk : public FailingDisk {
public:
    void write(const std::string& path, const Slices& bytes, const WriteOptions& options) override {
        if (path.find("/sound/") != npos && !is_waiting.exchange(true)) go_on.get_future().wait();
        system_disk().write(path, bytes, options);
    }

    std::atomic<bool> is_waiting = false;
    std::promise<void> go_on;
};

TEST_F(Window, AnswersWhileTheDiskIsBusyAndCancels) {
    const Bloodlines game;
    game.mod("a", {{"sound/a.wav", "a"}});
    SlowDisk disk;
    Driver window(game, game.path("game"), {}, disk);
    window.press(apply_id);
    window.wait_until([&] { return disk.is_waiting.load(); });
    EXPECT_EQ(window.text("State"), "Applying...\n");
    window.press(stop_id);
    disk.go_on.set_value();
    window.settle();
    EXPECT_EQ(window.text("What happened"), "Cancelled.\n");
    window.command(revert_id);
    EXPECT_FALSE(game.exists("game/Modweave"));
}

}  // namespace
}  // namespace modweave::test
