#include "base/lines.hpp"
#include "support/corpus.hpp"
#include "support/playground.hpp"

namespace modweave::test {
namespace {

class RealXcom : public CorpusTest {
protected:
    static std::string game_core_of(const std::string& version) {
        for (const std::string& name : corpus_files("xcom/" + version)) {
            if (ends_with_nocase(name, "GameCore.ini"))
                return std::string(corpus_file(formatted("xcom/{}/{}", version, name))->text());
        }
        ADD_FAILURE() << version;
        return {};
    }

    /// The values of a key, without spaces or comments.
    static std::vector<std::string> rows_of(const std::string& text, const std::string& key) {
        std::vector<std::string> rows;
        for (const std::string_view whole : split_lines(text)) {
            std::string line(whole.substr(0, whole.find(';')));
            std::erase_if(line, is_space);
            if (line.starts_with(key + "=")) rows.push_back(line.substr(key.size() + 1));
        }
        return rows;
    }

    static std::string kevlar_of(const std::vector<std::string>& armors) {
        const auto found = std::ranges::find_if(
            armors, [](const std::string& armor) { return contains_nocase(armor, "kevlar"); });
        return found == armors.end() ? "" : *found;
    }

    static constexpr std::array stock_versions = {"enemy-within", "long-war-beta13", "long-war-beta14",
                                                  "long-war-1.0", "long-war-1.0-generated"};
};

TEST_F(RealXcom, TakesEachKindOfInstructionOnceAndIsRestored) {
    for (const char* version : stock_versions) {
        SCOPED_TRACE(version);
        const std::string stock = game_core_of(version);
        const Xcom game;
        game.write(game_core, stock);
        std::vector<std::string> armors = rows_of(stock, "Armors");
        const std::string whole_line =
            "(strName=\"\",iType=eItem_ArmorKevlar,iHPBonus=3,iWillBonus=0,iMobilityBonus=3)";
        const std::string added = replaced(kevlar_of(armors), "eItem_ArmorKevlar", "eItem_ArmorMadeUp");
        const auto command =
            game.download("a", formatted("UPLINK_CAPACITY=7\nArmors= & kevlar : Armors={}\nArmors= & kevlar "
                                         ": iWillBonus=100, iMobilityBonus=50\n"
                                         "(3) SAT_HELP_DEFECT=0.77\n(3/22) Armors=( : "
                                         "Armors={}\n[XComGame.XGTacticalGameCore]\n(1/1) Made_up=123\n",
                                         whole_line, added));
        game.out(command);
        const std::string patched = game.read(game_core);

        *std::ranges::find(armors, kevlar_of(armors)) =
            replaced(whole_line, "iWillBonus=0,iMobilityBonus=3", "iWillBonus=100,iMobilityBonus=50");
        armors.insert(armors.begin() + 2, added);
        std::vector<std::string> defects = rows_of(stock, "SAT_HELP_DEFECT");
        defects.at(2) = "0.77";
        EXPECT_EQ(rows_of(patched, "Armors"), armors);
        EXPECT_EQ(rows_of(patched, "SAT_HELP_DEFECT"), defects);
        EXPECT_THAT(rows_of(patched, "UPLINK_CAPACITY"), ::testing::ElementsAre("7"));
        EXPECT_THAT(rows_of(patched, "Made_up"), ::testing::ElementsAre("123"));
        EXPECT_EQ(split_lines(patched).size(), split_lines(stock).size() + 2);

        game.out(command);
        EXPECT_TRUE(game.read(game_core) == patched);
        EXPECT_TRUE(game.out({"patch", game.path(game_core), game.path("a/XComGameCore.mini")}) == patched);
        game.out({"revert"});
        EXPECT_TRUE(game.read(game_core) == stock);
    }
}

TEST_F(RealXcom, TakesARowAndAFieldFromEachOfTwoModsInEitherOrder) {
    const std::string stock = game_core_of("long-war-beta13");
    const std::vector<std::string> armors = rows_of(stock, "Armors");
    const auto new_row = [&](std::string_view name) {
        return replaced(kevlar_of(armors), "ArmorKevlar", name);
    };
    for (const bool is_reversed : {false, true}) {
        const Xcom game;
        game.write(game_core, stock);
        const auto a =
            game.download("a", "Armors= & kevlar : iWillBonus=71\n(23/22) Armors=( : Armors=" + new_row("A"));
        const auto b =
            game.download("b", "Armors= & kevlar : iHPBonus=72\n(23/22) Armors=( : Armors=" + new_row("B"));
        game.out(is_reversed ? b : a);
        game.out(is_reversed ? a : b);
        const std::vector<std::string> result = rows_of(game.read(game_core), "Armors");
        std::vector<std::string> expected = armors;
        *std::ranges::find(expected, kevlar_of(armors)) = kevlar_of(result);
        expected.insert(expected.end(), {new_row("A"), new_row("B")});
        EXPECT_THAT(result, ::testing::UnorderedElementsAreArray(expected));
        EXPECT_THAT(kevlar_of(result), AllOf(HasSubstr("iWillBonus=71,"), HasSubstr("iHPBonus=72,")));
        EXPECT_EQ(game.out({"conflicts"}), "");
    }
}

}  // namespace
}  // namespace modweave::test
