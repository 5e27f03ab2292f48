#include "support/corpus.hpp"

#include "base/encoding.hpp"
#include "helpers.hpp"

namespace modweave::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

const std::string vanilla = "enemy-within/defaultgamecore.ini";
const std::string beta13 = "long-war-beta13/defaultgamecore.ini";
const std::string tweaked = "long-war-beta13-tweaked/defaultgamecore.ini";
const std::string beta14 = "long-war-beta14/defaultgamecore.ini";
const std::string long_war = "long-war-1.0/DefaultGameCore.ini";
const std::string generated = "long-war-1.0-generated/XComGameCore.ini";
const std::string core = "key xcomgame.xgtacticalgamecore/";

class IniCorpus : public CorpusTest {
protected:
    static SourcePtr file(const std::string& path) { return decode(corpus_file("xcom/" + path)); }
    static std::string text(const std::string& path) { return std::string(file(path)->text()); }
};

TEST_F(IniCorpus, AnEmptyPatchReturnsEveryByte) {
    for (const std::string& path : corpus_files("xcom")) {
        EXPECT_TRUE(mini(text(path), {"; nothing\n"}).text == text(path)) << path;
    }
}

TEST_F(IniCorpus, ADefaultFileAndTheOneGeneratedFromItHaveTheSameValues) {
    EXPECT_TRUE(values_of(file(long_war)) == values_of(file(generated)));
    EXPECT_EQ(
        ini::diff(file("long-war-1.0/DefaultGameData.ini"), file("long-war-1.0-generated/XComGameData.ini"))
            .patch,
        "");
}

TEST_F(IniCorpus, EveryKindOfInstructionDoesWhatItMeansOnEveryStockFile) {
    const auto armor = [](const std::string& type, const std::string& health) {
        return "Armors=( ABILITIES[0]=0, ABILITIES[1]=0, ABILITIES[2]=0, ABILITIES[3]=0, Properties[0]=0, "
               "Properties[1]=0, Properties[2]=0, Properties[3]=0, strName=\"\", iType=" +
               type + ", iHPBonus=" + health +
               ", iDefenseBonus=0, iFlightFuel=0, iWillBonus=0, iLargeItems=1, iSmallItems=1, "
               "iMobilityBonus=0 )";
    };
    const std::string patch =
        "UPLINK_CAPACITY=7\nArmors= & kevlar : " + armor("eItem_ArmorKevlar", "33") +
        "; mine\nArmors= & kevlar : iWillBonus=11, iMobilityBonus=12\n(3) SAT_HELP_DEFECT=0.77\n"
        "(3/22) Armors=( : " +
        armor("eItem_Cardboard", "44") + "\n[XComGame.XGTacticalGameCore]\n(1/1) Brand_New=5\n";
    for (const std::string& path : {vanilla, beta13, beta14, long_war, generated}) {
        SCOPED_TRACE(path);
        const Patched once = mini(text(path), {patch});
        ASSERT_FALSE(once.failed) << once.messages;
        EXPECT_TRUE(mini(once.text, {patch}).text == once.text);
        std::map<std::string, std::string> after;
        for (const Edit& edit : once.edits) after[edit.address] = edit.after.value_or("removed");
        EXPECT_EQ(after[core + "uplink_capacity"], "7");
        EXPECT_EQ(after[core + "armors[itype=eitem_armorkevlar]/ihpbonus"], "33");
        EXPECT_EQ(after[core + "armors[itype=eitem_armorkevlar]/iwillbonus"], "11");
        EXPECT_EQ(after[core + "sat_help_defect#3"], "0.77");
        EXPECT_EQ(after[core + "armors[itype=eitem_cardboard]"], whole_block);
        EXPECT_EQ(after[core + "brand_new"], "5");
        EXPECT_EQ(std::ranges::count(once.text, '\n'), std::ranges::count(text(path), '\n') + 2);
        EXPECT_THAT(describe(mini(once.text, {"(3) Armors : iHPBonus=1"}).edits),
                    ElementsAre(EndsWith("cardboard]/ihpbonus: 44 -> 1")));
        EXPECT_THAT(mini(text(path), {"Steam_Vent=3"}).messages, HasSubstr("NUM_STARTING_STEAM_VENTS"));
    }
}

TEST_F(IniCorpus, TheDiffOfEachRealPairGivesTheEditedFilesValues) {
    const std::vector<std::pair<std::string, std::string>> pairs{
        {beta13, tweaked},
        {long_war, "long-war-1.0-player-a/DefaultGameCore.ini"},
        {long_war, "long-war-1.0-player-b/DefaultGameCore.ini"},
        {"xcom2/XComGame.ini", "enemy-within/defaultengine.ini"}};
    for (const auto& [base, edited] : pairs) {
        SCOPED_TRACE(edited);
        const Patched result = mini(text(base), {ini::diff(file(base), file(edited)).patch});
        EXPECT_FALSE(result.failed) << result.messages;
        EXPECT_EQ(ini::diff(make_source("a.ini", result.text), file(edited)).patch, "");
        EXPECT_TRUE(values_of(make_source("a.ini", result.text)) == values_of(file(edited)));
    }
}

TEST_F(IniCorpus, TweaksToOneVersionChangeTheSameThingsInTheNext) {
    const std::string patch = ini::diff(file(beta13), file(tweaked)).patch;
    const auto outcomes = [&](const std::string& path) {
        const Patched result = mini(text(path), {patch});
        EXPECT_EQ(result.messages, "");
        std::vector<std::string> lines;
        lines.reserve(result.edits.size());
        for (const Edit& edit : result.edits)
            lines.push_back(edit.address + '=' + edit.after.value_or("removed"));
        return lines;
    };
    EXPECT_LT(patch.size(), 2000U);
    EXPECT_EQ(outcomes(beta14), outcomes(beta13));
}

TEST_F(IniCorpus, RevertingKeepsAHandEditAndEveryOtherByte) {
    const SourcePtr written = file(tweaked);
    const std::string from = "iType=eChar_ExaltSniper,";
    const std::string to = from + " Mine=1,";
    const FileVersion edit{written, make_source("found", replaced(text(tweaked), from, to)), true};
    const std::string reverted = text_of(ini::combine(file(beta13), {&edit, 1}).text);
    EXPECT_EQ(ini::diff(file(beta13), make_source("a.ini", reverted)).patch,
              "[XComGame.XGTacticalGameCore]\nCharacters= & iType=eChar_ExaltSniper : +Mine=1\n");
    EXPECT_TRUE(replaced(reverted, ", Mine=1", "") == text(beta13));
}

}  // namespace
}  // namespace modweave::test
