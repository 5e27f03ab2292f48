#include <set>

#include "games/workspace.hpp"
#include "support/corpus.hpp"
#include "support/playground.hpp"
#include "view/builder.hpp"
#include "view/conflicts.hpp"

namespace modweave::test {
namespace {

class RealBloodlines : public CorpusTest {
protected:
    void install(std::string_view only_below, std::initializer_list<const char*> mods) const {
        game.write("game/Vampire/readme.txt", "");
        game.copy_in(corpus_path(join_path("bloodlines/game/Unofficial_Patch", only_below)),
                     join_path("game/Unofficial_Patch", only_below));
        for (const std::string mod : mods)
            game.copy_in(corpus_path(join_path("bloodlines/mods/" + mod, only_below)),
                         join_path(mods_folder + mod, only_below));
    }

    Playground game;
};

using Values = std::map<std::string, std::string>;

Values values_in(const SourcePtr& file) {
    Values values;
    for (const Value& value : format_named("keyvalues").read(file)->values())
        values[value.address] = value.text;
    return values;
}

/// A name and a value, wherever they stand: a block's number moves when a twin before it goes.
std::set<std::string> pairs_in(const Values& values) {
    std::set<std::string> pairs;
    for (const auto& [address, text] : values) {
        const std::string_view name = file_name(address);
        pairs.insert(formatted("{}={}", name.substr(0, name.find_first_of("#[")), text));
    }
    return pairs;
}

/// Gives how many of the earlier mods' changes were kept that the last file lacks.
std::size_t expect_sound_combination(const View& view, const ViewEntry& entry,
                                     const std::vector<Conflict>& conflicts) {
    const Built built = build(view, entry, History::kept);
    const Values result = values_in(make_source("result", built.bytes.joined()));
    const std::set<std::string> pairs = pairs_in(result);
    const Values stock = values_in(entry.game_file()->read(view.disk()));
    const Values last = values_in(entry.winner->read(view.disk()));
    std::set<std::string> offered = pairs_in(stock);
    for (const StoredFile* file : built.mod_files)
        offered.merge(pairs_in(values_in(file->read(view.disk()))));
    EXPECT_THAT(pairs, ::testing::IsSubsetOf(offered));

    std::set<std::string> kept;
    for (const Edit& edit : built.edits) {
        if (!edit.after || edit.after == whole_block) continue;
        const std::string pair = *pairs_in({{edit.address, *edit.after}}).begin();
        const auto at = [&](const Values& values) {
            return values.contains(edit.address) ? std::optional(values.at(edit.address)) : std::nullopt;
        };
        if (at(result) == edit.after && at(last) != edit.after) kept.insert(edit.address);
        const bool is_named = std::ranges::any_of(conflicts, [&](const Conflict& conflict) {
            return conflict.path == entry.path &&
                   (conflict.address.empty() || is_within(edit.address, conflict.address));
        });
        const bool holds =
            at(result) ? at(result) == edit.after || (edit.address.find('#') != npos && pairs.contains(pair))
                       : pairs.contains(pair);
        EXPECT_TRUE(holds || (edit.source->mod() != entry.winner->mod() && is_named))
            << edit.source->mod() << " lost " << edit.address;
    }
    return kept.size();
}

TEST_F(RealBloodlines, ItemModsCombineInAnyOrderAndEveryLossIsNamed) {
    install("vdata/items", {"free_view", "kt4313", "plus"});
    game.out({"combine", "on", "--all"});
    std::array order = {std::string("free_view"), std::string("kt4313"), std::string("plus")};
    std::size_t most_kept = 0;
    do {
        game.write(load_order_file, join(order, "\n"));
        Workspace workspace({system_disk()}, {game.path("game")});
        const View& view = workspace.view();
        const std::vector<Conflict> conflicts = find_conflicts(view).conflicts;
        std::size_t kept = 0;
        for (const ViewEntry* entry : view.select([](const ViewEntry& any) {
                 return any.mod_files().size() > 1 && any.game_file() != nullptr;
             })) {
            SCOPED_TRACE(formatted("{} with {}", entry->path, join(order, " < ")));
            kept += expect_sound_combination(view, *entry, conflicts);
        }
        most_kept = std::max(most_kept, kept);
    } while (std::ranges::next_permutation(order).found);
    EXPECT_GT(most_kept, 200U);
}

TEST_F(RealBloodlines, IsBuiltWithWholeFilesAndPatchesOnTop) {
    install("", {"plus", "kt4313"});
    game.write(mods_folder + "own",
               {{katana_merge, sets("item_worth", "12345")},
                {"blse/merge/vdata/system/stats.txt", "StatData { Disciplines { +Stat { Name Flight } } }"},
                {"blse/merge/vdata/system/experience_table.txt.append", "Mine | A made-up deed | 1"},
                {"blse/maps/sm_pawnshop_1.txt", "add:\n" + entity("made_up", "1")}});
    game.write(load_order_file, "own\nplus\nkt4313\n");
    const Ran ran = game.run({"build", "--out", game.path("built")});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("Disciplines has 18 Stat entries"));
    Values expected = values_in(corpus_file("bloodlines/mods/kt4313/" + katana));
    expected["key weapondata/item_worth"] = "12345";
    EXPECT_EQ(values_in(make_source("built", game.read("built/" + katana))), expected);
    EXPECT_THAT(game.read("built/vdata/system/stats.txt"), Not(HasSubstr("Flight }")));
    EXPECT_THAT(game.read("built/vdata/system/experience_table.txt"),
                ::testing::EndsWith("\nMine | A made-up deed | 1"));
    EXPECT_THAT(game.out({"patch", game.path("built/maps/sm_pawnshop_1.bsp"), "--entities"}),
                ::testing::EndsWith(entity("made_up", "1")));
}

}  // namespace
}  // namespace modweave::test
