#include "manage/comparison.hpp"

#include "manage/downloads.hpp"
#include "manage/survey.hpp"
#include "support/corpus.hpp"

namespace modweave::test {
namespace {

struct Tally {
    std::size_t promised = 0, marked = 0, contested = 0;
};

Tally compare_every_conflict(const Playground& game) {
    Workspace workspace({system_disk()}, {game.path("game")});
    const ConflictReport report = manage::survey(workspace).conflicts;
    std::set<std::string> paths;
    for (const Conflict& conflict : report.conflicts) paths.insert(conflict.path);
    Tally tally{report.combining_would_save};
    for (const std::string& path : paths) {
        for (const manage::ComparedValue& value :
             manage::compare(workspace.view(), workspace.view().get(path)).values) {
            tally.marked += value.combining_would_save ? 1 : 0;
            tally.contested += value.is_contested() ? 1 : 0;
            EXPECT_EQ(value.winner ? value.says.at(*value.winner).value : value.stock, value.outcome)
                << path << ": " << value.address;
        }
    }
    return tally;
}

using RealConflicts = CorpusTest;

TEST_F(RealConflicts, MarkAsWinnerTheValueThatTheGameReads) {
    const Playground game;
    game.write("game/Vampire/cfg/config.cfg", "");
    game.copy_in(corpus_path("bloodlines/game/Unofficial_Patch/vdata/items"),
                 "game/Unofficial_Patch/vdata/items");
    for (const char* mod : {"plus", "kt4313", "free_view"})
        game.copy_in(corpus_path(formatted("bloodlines/mods/{}/vdata/items", mod)),
                     formatted("{}{}/vdata/items", mods_folder, mod));
    const Tally before = compare_every_conflict(game);
    game.out({"combine", "on", "--all"});
    const Tally after = compare_every_conflict(game);
    EXPECT_GT(before.marked, before.promised / 2);
    EXPECT_LE(before.marked, before.promised);
    EXPECT_EQ(after.marked, 0U);
    EXPECT_LT(after.contested, before.contested);
}

}  // namespace
}  // namespace modweave::test
