#include <gmock/gmock.h>

#include "maps.hpp"

namespace modweave::test {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Diff diff_of(const std::string& base, const std::string& edited) {
    return entities::diff(make_source("base", base), make_source("edited", edited));
}

/// On one line, with ' for ".
std::string patch_between(const std::vector<std::string>& base, const std::vector<std::string>& edited) {
    std::string patch;
    for (const char c : diff_of(map_of(base), map_of(edited)).patch) {
        if (!is_space(c)) {
            patch += c == '"' ? '\'' : c;
        } else if (!patch.ends_with(' ')) {
            patch += ' ';
        }
    }
    return std::string(trim(patch));
}

TEST(MapDiff, IsEmptyWhenOnlyOrderAndTheCaseOfKeysDiffer) {
    EXPECT_EQ(patch_between({"classname=a|x=1", "classname=b"}, {"classname=b", "X=1|classname=a"}), "");
}

TEST(MapDiff, FindsAnEntityByNameElseByClassAndPlace) {
    EXPECT_EQ(patch_between({"classname=a|targetname=n|x=1|y=1", "classname=b|origin=1|x=1"},
                            {"classname=a|targetname=n|x=2|y=1", "classname=c"}),
              "filter: { 'classname' 'b' 'origin' '1' } modify: { match: { 'targetname' 'n' } replace: { 'x' "
              "'2' } } "
              "add: { 'classname' 'c' }");
}

TEST(MapDiff, NarrowsASharedNameByWhatTellsTheEntitiesApart) {
    const std::string first = "classname=a|targetname=n|origin=1";
    EXPECT_EQ(patch_between({first, "classname=a|targetname=n|origin=2"}, {first}),
              "filter: { 'targetname' 'n' 'origin' '2' }");
}

TEST(MapDiff, SeesAMovedEntityAsAChange) {
    EXPECT_EQ(patch_between({"classname=a|origin=1|x=1"}, {"classname=a|origin=2|x=1"}),
              "modify: { match: { 'classname' 'a' 'origin' '1' } replace: { 'origin' '2' } }");
}

TEST(MapDiff, LeavesUnchangedOutputsUnsaid) {
    EXPECT_EQ(
        patch_between({"classname=a|OnUse=p,Go|OnUse=q,Go?"}, {"classname=a|OnUse=p,Go|OnUse=r,Go"}),
        "modify: { match: { 'classname' 'a' } delete: { 'OnUse' 'q,Go?' } insert: { 'OnUse' 'r,Go' } }");
}

TEST(MapDiff, NeedsModweaveOnlyForTwinsWithDifferentFatesAndValuesLikePatterns) {
    const std::string twin = "classname=a";
    EXPECT_EQ(patch_between({twin, twin, twin}, {twin}), "filter: { 'classname' 'a' '@nth' '2' '@nth' '3' }");
    EXPECT_TRUE(diff_of(map_of({twin, twin}), map_of({twin})).needs_modweave);
    EXPECT_EQ(patch_between({twin, twin}, {}), "filter: { 'classname' 'a' }");
    EXPECT_FALSE(diff_of(map_of({twin, twin}), map_of({})).needs_modweave);
    EXPECT_EQ(patch_between({"classname=a|x=b*", "classname=a|x=bc"}, {"classname=a|x=bc"}),
              "filter: { 'classname' 'a' 'x' '/^b\\*$/' }");
}

TEST(MapDiff, RefusesDamageThatAPatchCannotExpressAndNamesItsLine) {
    const auto refusal = [](const std::string& edited) { return [=] { diff_of(map_of({}), edited); }; };
    EXPECT_THAT(refusal(map_of({"origin=1"})),
                ThrowsMessage<Error>(HasSubstr("edited:4:1: error: a patch cannot")));
    EXPECT_THAT(refusal(map_of({"classname=a\nb"})),
                ThrowsMessage<Error>(HasSubstr("edited:5:1: error: the quotes")));
    EXPECT_THAT(refusal(entity("classname=a")), ThrowsMessage<Error>(HasSubstr("to be worldspawn")));
}

TEST(MapDiff, AcceptsDamageThatDidNotChange) {
    const std::string damaged = map_of({"origin=a\nb"});
    EXPECT_EQ(diff_of(damaged, damaged + entity("classname=a")).patch,
              with_quotes("add:\n{ 'classname' 'a' }\n"));
}

TEST(MapDiff, TurnsAnyMapIntoAnyEditOfIt) {
    for_all(250, [] {
        const std::vector<std::string> entities = random_entities();
        const std::string base = map_of(entities);
        const std::string edited = map_of(randomly_edited(entities));
        const std::string patch = diff_of(base, edited).patch;
        const Patched result = patched(entities::read, base, {patch});
        const std::string evidence = base + "to\n" + edited + "by\n" + patch + result.messages;
        require(meaning(result.text) == meaning(edited) && result.messages.empty(), evidence);
        require(patch.empty() == (meaning(base) == meaning(edited)), evidence);
    });
}

}  // namespace
}  // namespace modweave::test
