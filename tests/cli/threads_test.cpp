#include "common/threads.hpp"

#include "support/playground.hpp"

namespace modweave::test {
namespace {

/// `scripts/test threads` runs this under ThreadSanitizer.
TEST(Threads, GiveTheSameResultsAsOne) {
    const Bloodlines game;
    for (int number = 0; number < 40; ++number) {
        const std::string path = formatted("vdata/items/item_g_{}.txt", number);
        game.write("game/Vampire/" + path, item("1"));
        game.write(formatted("game/Vampire/maps/m{}.bsp", number), made_up_map(world + entity("door", "1")));
        game.mod(formatted("a{}", number % 7),
                 {{path, item("2")}, {formatted("sound/{}/a.wav", number), "a"}});
        game.mod("b", {{path, item("3", "9")}, {"blse/merge/" + path, sets("infomodel", "models/none.mdl")}});
    }
    game.mod("b", {{"blse/maps/global_filters.cfg", R"(filter: { "targetname" "/^d/" })"}});
    game.out({"combine", "on", "--all"});
    game.out({"apply"});
    const auto results = [&](const Parallel& parallel) {
        std::vector<std::string> all;
        for (std::vector<std::string> words :
             std::vector<std::vector<std::string>>{{"revert"},
                                                   {"list"},
                                                   {"conflicts"},
                                                   {"check"},
                                                   {"apply"},
                                                   {"status"},
                                                   {"build", "--out", game.path("out/built")},
                                                   {"convert", "b", "--out", game.path("out/small")}}) {
            words.insert(words.end(), {"-C", game.path("game")});
            const Ran ran = run_modweave(words, system_disk(),
                                         [&](cli::Surroundings& around) { around.host.parallel = parallel; });
            EXPECT_EQ(ran.status, 0) << ran;
            all.push_back(ran.out);
            if (words.front() == "check") all.push_back(ran.err);
        }
        for (const auto& [path, text] : game.files("out")) all.push_back(path + text);
        game.remove("out");
        return all;
    };
    EXPECT_EQ(results(on_threads), results(one_by_one));
}

}  // namespace
}  // namespace modweave::test
