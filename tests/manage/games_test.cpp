#include "base/paths.hpp"
#include "games/steam.hpp"
#include "manage/downloads.hpp"

namespace modweave::test {
namespace {

/// As Steam writes a path on this system.
std::string steam_spelling(const std::string& path) {
    return manage::runs_windows_programs ? join(split(path, '/'), R"(\\)") : path;
}

class Machine : public Scratch {
public:
    void add_app(const std::string& library, std::string_view app, const std::string& folder,
                 const Files& files) const {
        write(formatted("{}/steamapps/appmanifest_{}.acf", library, app),
              formatted("\"AppState\"\n{{\n\t\"appid\"\t\t\"{}\"\n\t\"LauncherPath\"\t\t\"C:"
                        "\\\\Steam\\\\steam.exe\"\n"
                        "\t\"installdir\"\t\t\"{}\"\n\t\"UserConfig\"\n\t{{"
                        "\n\t\t\"language\"\t\t\"english\"\n\t}}\n}}\n",
                        app, folder));
        write(formatted("{}/steamapps/common/{}", library, folder), files);
    }

    void list_libraries(const std::string& steam, const Words& paths) const {
        std::string text = "\"libraryfolders\"\n{\n";
        for (const std::string& library : paths) {
            text += formatted(
                "\t\"{}\"\n\t{{\n\t\t\"path\"\t\t\"{}\"\n\t\t\"label\"\t\t\"\"\n\t\t\"contentid\"\t\t\"81\"\n"
                "\t\t\"apps\"\n\t\t{{\n\t\t\t\"2600\"\t\t\"3071\"\n\t\t}}\n\t}}\n",
                &library - paths.data(), library);
        }
        write(steam + "/steamapps/libraryfolders.vdf", text + "}\n");
    }

    Ran run(Words words) {
        FailingDisk never_failing;
        return run_modweave(std::move(words), never_failing, [&](cli::Surroundings& surroundings) {
            surroundings.user_folders = [&] { return user; };
            surroundings.start_program = [&](const manage::Launch& launch) { started = launch.words; };
        });
    }

    UserFolders user;
    Words started;
};

const Scratch::Files stock_game = {{"Vampire/" + katana, item("215")}, {"vampire.exe", ""}};

TEST(Games, AreFoundInEverySteamLibrary) {
    Machine machine;
    machine.user.steam_roots = {machine.path("no Steam"), machine.path("Steam"), machine.path("Steam")};
    machine.list_libraries("Steam", {steam_spelling(machine.path("Steam")), R"(Q:\\)",
                                     steam_spelling(machine.path("диск/ゲーム"))});
    machine.add_app("диск/ゲーム", "2600", "Vampire The Masquerade - Bloodlines", stock_game);
    machine.add_app("Steam", "200510", "XCom-Enemy-Unknown",
                    {{"xew/xcomgame/config/defaultgamecore.ini", ""}});
    const std::string proton =
        "Steam/steamapps/compatdata/200510/pfx/drive_c/users/steamuser/Documents/My Games/"
        "XCOM - Enemy Within/XComGame/Config";
    machine.write(proton + "/XComGameCore.ini", "");
    EXPECT_EQ(machine.run({"games"}).out,
              formatted("Vampire: The Masquerade - Bloodlines (Steam)\n    {}\nXCOM: Enemy Within, your "
                        "settings (Steam)\n    {}\n"
                        "XCOM: Enemy Within, the game's defaults (Steam)\n    {}\n",
                        machine.path("диск/ゲーム/steamapps/common/Vampire The Masquerade - Bloodlines"),
                        machine.path(proton),
                        machine.path("Steam/steamapps/common/XCom-Enemy-Unknown/xew/xcomgame/config")));
}

TEST(Games, AreFoundPastALibraryThatCannotBeReached) {
    struct WithLockedDrive : FailingDisk {
        std::optional<FileInfo> stat(const std::string& path) override {
            if (path.find("locked") != npos) throw DiskError(path, "the drive is locked");
            return FailingDisk::stat(path);
        }
    } disk;
    Machine machine;
    machine.user.steam_roots = {machine.path("Steam")};
    machine.list_libraries("Steam",
                           {steam_spelling(machine.path("locked")), steam_spelling(machine.path("open"))});
    machine.add_app("open", "2600", "Bloodlines", stock_game);
    EXPECT_THAT(steam_libraries(disk, machine.user), ::testing::Contains(machine.path("open/steamapps")));
}

TEST(Games, AreFoundInAnOldSteamsList) {
    Machine machine;
    machine.user.steam_roots = {machine.path("Steam")};
    machine.write(
        "Steam/SteamApps/libraryfolders.vdf",
        formatted(
            "\"LibraryFolders\"\r\n{{\r\n\t\"TimeNextStatsReport\"\t\t\"16\"\r\n\t\"1\"\t\t\"{}\"\r\n}}\r\n",
            steam_spelling(machine.path("second"))));
    machine.add_app("second", "2600", "VtMB", stock_game);
    EXPECT_THAT(machine.run({"games", "--json"}).out, HasSubstr("/second/steamapps/common/VtMB\""));
}

TEST(Games, AreFoundThroughGog) {
    Machine machine;
    for (const char* place : {"registered", "карта/VtMB", "shelf/a", "shelf/b/drive_c/GOG Games/VtMB"})
        machine.write(place, stock_game);
    machine.write("shelf/another game/game.exe", "");
    machine.write("heroic.json",
                  formatted(R"({{"installed": [7, {{"appName": "1", "install_path": "{}"}}]}})",
                            machine.path("карта/VtMB")));
    machine.write("broken.json", "{");
    machine.user.gog_games = {machine.path("registered"), machine.path("uninstalled")};
    machine.user.heroic_lists = {machine.path("broken.json"), machine.path("heroic.json")};
    machine.user.gog_shelves = {machine.path("shelf")};
    const std::string found = machine.run({"games"}).out;
    EXPECT_THAT(found, AllOf(HasSubstr("/registered\n"), HasSubstr("карта/VtMB\n"), HasSubstr("shelf/a\n"),
                             HasSubstr("Games/VtMB\n")));
    EXPECT_EQ(std::ranges::count(found, '\n'), 8);
}

TEST(Games, TheBaseFolderAndCodePageAreRemembered) {
    const Bloodlines game;
    game.write("game/Unofficial_Patch/" + katana, item("1"));
    expect_refusal(game, {"games", "--game-folder", "Vampyre"}, "did you mean 'Vampire'");
    game.out({"cat", katana, "--game-folder", "Vampire"});
    EXPECT_EQ(game.out({"cat", katana}), item("1"));
    game.out({"apply", "--game-folder", "Vampire"});
    EXPECT_EQ(game.out({"games", "--codepage", "1251"}), "Base folder: Vampire. Code page: 1251.\n");
    EXPECT_EQ(game.out({"cat", katana}), item("215"));
}

TEST(Play, StartsOnFreshFilesOrWithALoaderOnTheBase) {
    for (const std::string steam : {"Steam", "com.valvesoftware.Steam/Steam"}) {
        Machine machine;
        const std::string game = steam + "/steamapps/common/VtMB";
        machine.user.steam_roots = {machine.path(steam)};
        machine.add_app(steam, "2600", "VtMB", stock_game);
        machine.write(
            game, {{"Bin/loader/blse/mods/a/" + katana, item("1")}, {"Unofficial_Patch/cfg/user.cfg", ""}});
        std::string program = steam == "Steam" ? "steam -applaunch 2600"
                                               : "flatpak run com.valvesoftware.Steam -applaunch 2600";
        if (manage::runs_windows_programs) program = machine.path(game + "/Vampire.exe");

        EXPECT_EQ(machine.run({"-C", machine.path(game), "play", "--dry-run"}).status, 0);
        EXPECT_TRUE(machine.started.empty() && !machine.exists(game + "/Modweave"));
        machine.run({"-C", machine.path(game), "play"});
        EXPECT_EQ(join(machine.started, " "), program + " -game Modweave");
        EXPECT_EQ(machine.read(formatted("{}/Modweave/{}", game, katana)), item("1"));

        machine.write(game + "/Bin/loader/blse.vtm", "");
        machine.run({"-C", machine.path(game), "play"});
        EXPECT_EQ(join(machine.started, " "), program + " -game Unofficial_Patch");
    }
}

TEST(Play, AppliesXcomsModsAndStartsItThroughSteam) {
    Machine machine;
    machine.user.steam_roots = {machine.path("Steam")};
    machine.user.documents = machine.path("Documents");
    const std::string config = "Documents/My Games/XCOM - Enemy Within/XComGame/Config";
    machine.add_app("Steam", "200510", "XCOM", {{"XEW/XComGame/Config/DefaultGameCore.ini", ""}});
    machine.write(config,
                  {{"XComGameCore.ini", stock_core}, {"modweave/mods/a/XComGameCore.mini", "SPEED=9"}});
    machine.run({"-C", machine.path(config), "play"});
    EXPECT_THAT(join(machine.started, " "), AllOf(HasSubstr("steam"), HasSubstr(" -applaunch 200510")));
    EXPECT_THAT(machine.read(config + "/XComGameCore.ini"), HasSubstr("SPEED=9"));
}

TEST(Play, NeverStartsAnotherCopyOfTheGame) {
    Machine machine;
    machine.user.steam_roots = {machine.path("Steam")};
    machine.add_app("Steam", "2600", "VtMB", stock_game);
    machine.write("disc/Vampire/" + katana, item("215"));
    const Ran ran = machine.run({"-C", machine.path("disc"), "play"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("with the arguments: -game Modweave"));
    EXPECT_TRUE(machine.started.empty());
}

TEST(Play, SaysSoWhenTheProgramCannotBeStarted) {
    const Scratch scratch;
    EXPECT_THROW(manage::start_program({{scratch.path("missing.exe")}}), Error);
}

}  // namespace
}  // namespace modweave::test
