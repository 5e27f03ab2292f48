#include "containers/mdl.hpp"
#include "support/corpus.hpp"
#include "support/made_up_model.hpp"
#include "support/playground.hpp"

namespace modweave::test {
namespace {

class Animated : public Bloodlines {
public:
    Animated() {
        write("game/Vampire",
              {{"models/a guard.mdl", made_up_model({"models/shared.mdl"}, {"wave"})},
               {"models/shared.mdl", made_up_model({"models/idles.mdl"})},
               {"pack000.vpk", made_up_pack({{"models/thug.mdl", made_up_model({"models\\Shared.mdl"})},
                                             {"models/idles.mdl", made_up_model({}, {"Idle", "sit"})},
                                             {"models/broken.mdl", "junk"}})}});
        mod("dance", {{"models/dance.mdl", made_up_model({}, {"idle", "wave"})}});
    }

    void declare(const std::string& lines) const { mod("dance", {{"blse/animations.txt", lines}}); }
    std::string includes(const std::string& path) const { return join(mdl::includes(*model(path)), " "); }
    std::string sequences(const std::string& path) const {
        return join(mdl::sequence_names(*model(path)), " ");
    }

private:
    SourcePtr model(const std::string& path) const { return make_source(path, out({"cat", path})); }
};

TEST(Animations, AModelGetsTheFileAsItsLastIncludeOnce) {
    const Animated game;
    game.declare(
        "\"models\\A Guard.mdl\" models/dance.mdl # why not\n\"models/a guard.mdl\" models/dance.mdl add");
    EXPECT_EQ(game.includes("models/a guard.mdl"), "models/shared.mdl models/dance.mdl");
    EXPECT_EQ(game.sequences("models/a guard.mdl"), "wave");
    EXPECT_EQ(game.includes("models/thug.mdl"), "models\\Shared.mdl");
}

TEST(Animations, ASharedTargetMeansTheModelsThatIncludeIt) {
    const Animated game;
    game.declare("models/shared.mdl models/dance.mdl");
    EXPECT_EQ(game.includes("models/thug.mdl"), "models\\Shared.mdl models/dance.mdl");
    EXPECT_EQ(game.includes("models/shared.mdl"), "models/idles.mdl");
}

TEST(Animations, ReplacingHidesNamesakesInAllThatASharedTargetIncludes) {
    const Animated game;
    game.declare("models/shared.mdl models/dance.mdl REPLACE");
    EXPECT_EQ(game.sequences("models/idles.mdl"), "Idle@orig sit");
    EXPECT_EQ(game.sequences("models/a guard.mdl"), "wave");
    game.mod("later", {{"models/later.mdl", made_up_model({}, {"idle"})},
                       {"blse/animations.txt", "models/shared.mdl models/later.mdl replace"}});
    EXPECT_EQ(game.sequences("models/dance.mdl"), "idle@orig wave");
    EXPECT_EQ(game.sequences("models/later.mdl"), "idle");
}

TEST(Animations, ReplacingInOneModelHidesOnlyItsOwnAndTakesThemOutOfTheirActivity) {
    const Animated game;
    game.declare("\"models/a guard.mdl\" models/dance.mdl replace");
    EXPECT_EQ(game.sequences("models/a guard.mdl"), "wave@orig");
    EXPECT_EQ(game.sequences("models/idles.mdl"), "Idle sit");
    const std::string bytes = game.out({"cat", "models/a guard.mdl"});
    const std::uint32_t record = read_u32(bytes, 276);
    EXPECT_EQ(bytes.at(record + read_u32(bytes, record + 4)), '\0');
    EXPECT_EQ(read_u32(bytes, record + 16), 0U);
}

TEST(Animations, EachLineThatIsNotUnderstoodIsNamedAndChangesNothing) {
    const Animated game;
    game.declare(
        "models/thug.mdl\nmodels/thug.mdl models/dance.mdl swap\nmodels/thug.mdl models/danse.mdl\n"
        "models/thug.mdl models/broken.mdl\nmodels/idles.mdl models/thug.mdl\n\"models/thug.mdl x\nthug "
        "dance");
    const Ran ran = game.run({"check", "dance"});
    for (const char* expected :
         {"animations.txt:1:1: error: expected a model, an animation", "saw 'swap' after them",
          "did you mean 'models/dance.mdl'", "expected a Bloodlines model", "would then include itself",
          ":6:1: error: this quote is not closed", ":7:1: error: expected a model's path"})
        EXPECT_THAT(ran.err, HasSubstr(expected));
    EXPECT_EQ(game.run({"cat", "models/thug.mdl"}).out, made_up_model({"models\\Shared.mdl"}));
}

TEST(Animations, ApplyWritesTheModelAndFollowsTheList) {
    const Animated game;
    game.declare("models/thug.mdl models/dance.mdl");
    game.out({"apply"});
    EXPECT_THAT(game.read("game/Modweave/models/thug.mdl"), HasSubstr("models/dance.mdl"));
    game.declare("models/thug.mdl models/idles.mdl");
    game.out({"apply"});
    EXPECT_THAT(game.read("game/Modweave/models/thug.mdl"),
                AllOf(HasSubstr("idles.mdl"), Not(HasSubstr("dance"))));
    game.declare("");
    game.out({"apply"});
    EXPECT_FALSE(game.exists("game/Modweave/models/thug.mdl"));
}

TEST(Models, OneCutShortIsRefused) {
    const std::string whole = made_up_model({"models/x.mdl"});
    for (std::size_t size = 0; size < whole.find("x.mdl") + 6; ++size)
        ASSERT_THROW(mdl::includes(*make_source("m", whole.substr(0, size))), Error) << size;
}

/// Each include's path, the record's other numbers and its bones' bytes, read without the library.
std::vector<std::string> whole_includes(std::string_view bytes) {
    std::vector<std::string> found;
    const std::size_t remap_size = 56 * read_u32(bytes, 240);
    for (std::uint32_t i = 0; i < read_u32(bytes, 404); ++i) {
        const std::uint32_t record = read_u32(bytes, 408) + 116 * i;
        const std::string_view remap =
            bytes.substr(std::uint32_t{record + read_u32(bytes, record + 16)}, remap_size);
        EXPECT_EQ(remap.size(), remap_size);
        const std::string_view path = bytes.substr(std::uint32_t{record + read_u32(bytes, record)});
        found.push_back(formatted("{}|{}{}{}", path.substr(0, path.find('\0')), bytes.substr(record + 4, 12),
                                  bytes.substr(record + 20, 96), remap));
    }
    return found;
}

using RealModels = CorpusTest;

TEST_F(RealModels, ReadBackWholeWithTheirOldIncludesAndTheNewOne) {
    int models = 0;
    for (const std::string& path : corpus_files("bloodlines")) {
        if (!path.ends_with(".mdl")) continue;
        ++models;
        const SourcePtr model = corpus_file("bloodlines/" + path);
        const std::string bytes(mdl::with_include(*model, "models/new.mdl").view());
        std::vector<std::string> before = whole_includes(model->text());
        std::vector<std::string> after = whole_includes(bytes);
        ASSERT_THAT(after.back(), testing::StartsWith("models/new.mdl|")) << path;
        // The new record is laid out as the game's own are.
        EXPECT_TRUE(before.empty() || after.back().ends_with(before[0].substr(before[0].find('|')))) << path;
        after.pop_back();
        EXPECT_TRUE(after == before) << path;
        EXPECT_EQ(read_u32(bytes, 140), bytes.size());
        std::string rest = bytes.substr(0, model->text().size());
        for (const std::size_t word : {140, 404, 408}) write_u32(rest, word, read_u32(model->text(), word));
        EXPECT_TRUE(rest == model->text()) << path;
    }
    EXPECT_GE(models, 4);
}

}  // namespace
}  // namespace modweave::test
