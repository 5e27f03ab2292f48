// Installing and removing are stopped at every one of their disk calls in turn.

#include "base/paths.hpp"
#include "manage/downloads.hpp"

namespace modweave::test {
namespace {

const Scratch::Files first_version = {{"mod.ini", mod_ini("M", "1")}, {katana, item("1")}};
const Scratch::Files second_version = {
    {"mod.ini", mod_ini("M", "2")}, {katana, item("2")}, {"sound/m.wav", "m"}};

/// All that a player can see of the mods.
std::string state_of(const Bloodlines& game) {
    return game.out({"list"}) + game.out({"cat", katana}) + game.run({"cat", "sound/m.wav"}).out;
}

/// `prepare` sets the scene and gives the command.
void expect_old_or_new_state(const std::function<Words(const Bloodlines&)>& prepare,
                             FailingDisk::Fault fault = FailingDisk::Fault::death) {
    const Bloodlines undisturbed;
    const Words whole_run = prepare(undisturbed);
    const std::string old_state = state_of(undisturbed);
    const bool had_first = undisturbed.exists(mods_folder + "m");
    FailingDisk counting;
    ASSERT_EQ(undisturbed.run(whole_run, counting).status, 0);
    const std::string new_state = state_of(undisturbed);
    ASSERT_NE(old_state, new_state);

    for (const std::size_t call : counting.calls_to_fail(fault)) {
        if (::testing::Test::HasFailure()) return;
        SCOPED_TRACE(formatted("call {}", call));
        const Bloodlines game;
        const Words command = prepare(game);
        FailingDisk disk(call, fault);
        game.run(command, disk);
        ASSERT_TRUE(disk.has_failed());
        if (state_of(game) == old_state) game.out(command);
        EXPECT_EQ(state_of(game), new_state);
        const Scratch::Files files = game.files("game/Bin");
        EXPECT_TRUE(!had_first ||
                    std::ranges::any_of(files, [](const auto& file) { return file.second == item("1"); }));
    }
}

void add_first_version(const Bloodlines& game) {
    game.mod("m", first_version);
    game.mod("z", {{"sound/z.wav", "z"}});
    game.write(load_order_file, "m\nz\n");
}

TEST(Stopping, AnInstallLeavesTheOldStateOrTheNew) {
    expect_old_or_new_state([](const Bloodlines& game) {
        game.mod("z", {{katana, item("26")}});
        return install_of(game, "m.zip", stored_zip(under("", second_version)));
    });
}

TEST(Stopping, AnUpgradeLeavesTheOldStateOrTheNew) {
    const auto prepare = [](const Bloodlines& game) {
        add_first_version(game);
        return install_of(game, "m.zip", stored_zip(under("", second_version)));
    };
    expect_old_or_new_state(prepare);
    expect_old_or_new_state(prepare, FailingDisk::Fault::refusal);
}

TEST(Stopping, ARemovalLeavesTheOldStateOrTheNew) {
    expect_old_or_new_state([](const Bloodlines& game) {
        add_first_version(game);
        return Words{"remove", "m"};
    });
}

TEST(Stopping, UndoingARemovalLeavesTheOldStateOrTheNew) {
    expect_old_or_new_state([](const Bloodlines& game) {
        add_first_version(game);
        game.out({"remove", "m"});
        return Words{"remove", "--undo"};
    });
}

}  // namespace
}  // namespace modweave::test
