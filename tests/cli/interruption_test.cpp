// Each command is failed, and stopped, at every one of its disk calls in turn.

#include <set>

#include "support/failing_disk.hpp"
#include "support/playground.hpp"

namespace modweave::test {
namespace {

using Words = std::vector<std::string>;

/// What a game looks like, but for the times and paths in Modweave's own records.
Scratch::Files state_of(const Scratch& game) {
    Scratch::Files files = game.files("game");
    for (auto& [path, text] : files) {
        if (path.find("modweave/") != npos) text = std::to_string(text.size());
    }
    return files;
}

/// `prepare` sets the scene and gives the command. `recover` gets the game in each state that a fault leaves,
/// once for each way to go on.
template <typename Game>
void at_every_disk_call(
    const std::function<Words(const Game&)>& prepare,
    const std::function<void(const Game&, const Words& command, bool goes_back)>& recover) {
    std::optional<Game> game;
    Words command;
    const auto run_with = [&](FailingDisk disk) {
        if (!game) command = prepare(game.emplace());
        game->run(command, disk);
        return disk;
    };
    const FailingDisk whole_run = run_with(FailingDisk());
    game.reset();
    std::set<Scratch::Files> states;
    for (const auto fault : {FailingDisk::Fault::refusal, FailingDisk::Fault::death}) {
        for (const std::size_t call : whole_run.calls_to_fail(fault)) {
            if (::testing::Test::HasFailure()) return;
            SCOPED_TRACE(formatted("call {}, fault {}", call, static_cast<int>(fault)));
            ASSERT_TRUE(run_with(FailingDisk(call, fault)).has_failed());
            if (states.insert(state_of(*game)).second) {
                recover(*game, command, false);
                game.reset();
                run_with(FailingDisk(call, fault));
                recover(*game, command, true);
            }
            game.reset();
        }
    }
    EXPECT_GT(states.size(), 5U);
}

void prepare_bloodlines(const Bloodlines& game) {
    game.write("game/Vampire/save/quick.sav", "progress");
    game.mod("a", {{katana_merge, sets("weight", "1")}, {"sound/a.wav", "a"}});
    game.write("game/Modweave/dlg/clerk.dlg", "someone's own");
}

void prepare_applied_bloodlines(const Bloodlines& game) {
    prepare_bloodlines(game);
    game.out({"apply"});
    game.write("game/Modweave",
               {{"save/quick.sav", "later progress"}, {"scripts/keys.lst", "rewritten by the game"}});
    game.mod("a", {{katana_merge, sets("weight", "22")}});
    game.remove(mods_folder + "a/sound");
}

bool holds_somewhere(const Scratch::Files& files, const std::string& text) {
    return std::ranges::any_of(files, [&](const auto& file) { return file.second == text; });
}

void recover_bloodlines(const Bloodlines& game, const Words& /*command*/, bool goes_back) {
    const bool was_applied = !game.exists(mods_folder + "a/sound");
    game.out({goes_back ? "revert" : "apply"});
    Scratch::Files files = game.files("game/Modweave");
    EXPECT_TRUE(holds_somewhere(files, "someone's own"));
    EXPECT_EQ(holds_somewhere(files, "rewritten by the game"), was_applied);
    EXPECT_EQ(game.read("game/Vampire/" + katana), item("215"));
    if (was_applied || !goes_back) {
        EXPECT_EQ(files["save/quick.sav"], was_applied ? "later progress" : "progress");
    }
    std::erase_if(files, [](const auto& file) {
        return file.first.starts_with("modweave-set-aside/") || file.first.starts_with("save/") ||
               file.first == ".modweave/journal" || file.second == "someone's own";
    });
    Scratch::Files expected;
    if (!goes_back) {
        expected = game.files("game/Vampire");
        expected.erase("save/quick.sav");
        expected[katana] = item("215", was_applied ? "22" : "1");
        if (!was_applied) expected["sound/a.wav"] = "a";
    }
    EXPECT_EQ(files, expected);
}

TEST(Interrupted, FirstApplyOfBloodlinesLosesNothing) {
    at_every_disk_call<Bloodlines>(
        [](const Bloodlines& game) {
            prepare_bloodlines(game);
            return Words{"apply"};
        },
        recover_bloodlines);
}

TEST(Interrupted, LaterApplyOrRevertOfBloodlinesLosesNothing) {
    for (const char* command : {"apply", "revert"}) {
        at_every_disk_call<Bloodlines>(
            [&](const Bloodlines& game) {
                prepare_applied_bloodlines(game);
                return Words{command};
            },
            recover_bloodlines);
    }
}

/// After the fault the game must read whole files; `own` is the file without the mod.
void recover_xcom(const Xcom& game, const Words& command, bool goes_back, const std::string& own,
                  std::string_view speed) {
    EXPECT_THAT(game.read(game_core), ::testing::EndsWith("iHP=4, iWill=0)\r\n"));
    if (!goes_back) {
        game.out(command.front() == "mini" ? command : Words{"apply"});
        EXPECT_EQ(game.read(game_core), replaced(own, "SPEED=4", speed));
        EXPECT_EQ(game.read("game/XComGame.ini"), "[Game]\r\nHINTS=0\r\n");
    }
    game.out({"revert"});
    Scratch::Files files = game.files("game");
    std::erase_if(files, [](const auto& file) { return file.first.starts_with("modweave/"); });
    EXPECT_EQ(files, (Scratch::Files{{"XComGameCore.ini", own}, {"XComGame.ini", "[Game]\r\nHINTS=1\r\n"}}));
}

Words download_for_two_files(const Xcom& game, const std::string& patch) {
    game.write("a/XComGame.mini", "HINTS=0");
    return game.download("a", patch);
}

TEST(Interrupted, FirstMiniLosesNothing) {
    at_every_disk_call<Xcom>([](const Xcom& game) { return download_for_two_files(game, "SPEED=5"); },
                             [](const Xcom& game, const Words& command, bool goes_back) {
                                 recover_xcom(game, command, goes_back, stock_core, "SPEED=5");
                             });
}

TEST(Interrupted, UpgradeOrRevertOfXcomKeepsAHandEdit) {
    for (const bool reverts : {false, true}) {
        at_every_disk_call<Xcom>(
            [&](const Xcom& game) {
                game.out(download_for_two_files(game, "SPEED=5"));
                game.write(game_core, replaced(game.read(game_core), "COST=7", "COST=0"));
                return reverts ? Words{"revert"} : game.download("a", "SPEED=66");
            },
            [&](const Xcom& game, const Words& command, bool goes_back) {
                recover_xcom(game, command, goes_back, replaced(stock_core, "COST=7", "COST=0"),
                             reverts ? "SPEED=5" : "SPEED=66");
            });
    }
}

TEST(Interrupted, ApplyAfterAnXcomUpdateKeepsTheUpdate) {
    const std::string update = replaced(stock_core, "COST=7", "COST=8");
    at_every_disk_call<Xcom>(
        [&](const Xcom& game) {
            game.out(download_for_two_files(game, "SPEED=5"));
            game.write(game_core, update);
            return Words{"apply"};
        },
        [&](const Xcom& game, const Words& command, bool goes_back) {
            recover_xcom(game, command, goes_back, update, "SPEED=5");
        });
}

}  // namespace
}  // namespace modweave::test
