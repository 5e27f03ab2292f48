#include <numeric>
#include <random>

#include "manage/downloads.hpp"
#include "manage/sorting.hpp"

namespace modweave::test {
namespace {

class Ordered : public Bloodlines {
public:
    explicit Ordered(const std::string& order, const std::map<std::string, std::string>& needs = {}) {
        for (const std::string name : {"a", "b", "c", "d"})
            mod(name, {{"mod.ini", "[mod]\nrequires = " + (needs.contains(name) ? needs.at(name) : "")}});
        write(load_order_file, order);
    }

    std::string after(const Words& command) const {
        out(command);
        return read(load_order_file);
    }
};

TEST(Order, SwitchingKeepsCommentsAndLinesWithoutAFolder) {
    const Ordered game("\xEF\xBB\xBF# mine\r\n  a # sharp\r\n- B\r\n\r\ngone\r\nc");
    EXPECT_EQ(game.after({"disable", "A", "d"}),
              "\xEF\xBB\xBF# mine\r\n  -a # sharp\r\n- B\r\n\r\ngone\r\nc\r\n-d\r\n");
    EXPECT_EQ(game.after({"enable", "a", "b"}),
              "\xEF\xBB\xBF# mine\r\n  a # sharp\r\nB\r\n\r\ngone\r\nc\r\n-d\r\n");
    EXPECT_EQ(game.out({"enable", "a"}), "That is switched on already.\n");
    expect_refusal(game, {"disable", "a", "bb"}, "did you mean 'b'");
    EXPECT_EQ(game.out({"disable", "a", "--dry-run"}), "Would disable a.\n");
    EXPECT_THAT(game.out({"list"}), HasSubstr("1  a"));
}

TEST(Order, AFileInUtf16StaysSo) {
    const auto utf16 = [](std::string_view text) {
        return "\xFF\xFE" + transcode(text, utf8, utf16le).value();
    };
    const Ordered game(utf16("a # меч\r\nb\r\nc\r\nd\r\n"));
    EXPECT_EQ(game.after({"move", "a", "--last"}), utf16("b\r\nc\r\nd\r\na # меч\r\n"));
}

TEST(Order, MovingTakesTheLinesOwnCommentAlong) {
    const Ordered game("# top\na # first\nb\n# weapons\nc\nd");
    EXPECT_EQ(game.after({"move", "a", "--before", "c"}), "# top\nb\n# weapons\na # first\nc\nd");
    EXPECT_EQ(game.after({"move", "d", "--after", "b"}), "# top\nb\nd\n# weapons\na # first\nc\n");
    EXPECT_EQ(game.after({"move", "c", "--first"}), "# top\nc\nb\nd\n# weapons\na # first\n");
    EXPECT_EQ(game.out({"move", "a", "--last"}), "It is there already.\n");
    expect_refusal(game, {"move", "a"}, "expected one of");
}

TEST(Order, AModThatIsListedTwiceMovesAllTheSame) {
    EXPECT_EQ(Ordered("a\nb\n-a # again\nc\nd\n").after({"move", "a", "--last"}), "b\n# again\nc\nd\na\n");
}

TEST(Order, SaysWhatElseAChangeDoes) {
    const Ordered game("a\nb\nc\nd\n", {{"b", "a"}});
    EXPECT_THAT(game.run({"move", "a", "--last"}).err, HasSubstr("b requires a, which comes later"));
    EXPECT_THAT(game.run({"disable", "a"}).err, HasSubstr("b is off: requires a"));
    EXPECT_THAT(game.run({"enable", "a"}).err, HasSubstr("b now has what it requires"));
}

TEST(Order, RemovingCanBeUndoneInItsPlace) {
    const Ordered game("a\n-b\nc # keep this\nd\n");
    const Scratch::Files mods = game.files(mods_folder);
    EXPECT_EQ(game.after({"remove", "a", "b"}), "c # keep this\nd\n");
    EXPECT_EQ(game.after({"remove", "c"}), "# keep this\nd\n");
    EXPECT_FALSE(game.exists(mods_folder + "c"));
    for (int i = 0; i < 3; ++i) game.out({"remove", "--undo"});
    EXPECT_EQ(game.read(load_order_file), "# keep this\na\n-b\nc\nd\n");
    EXPECT_EQ(game.files(mods_folder), mods);
    game.out({"remove", "c"});
    game.out({"remove", "a"});
    EXPECT_EQ(game.after({"remove", "--undo", "C"}), "# keep this\n-b\nc\nd\n");
    expect_refusal(game, {"remove", "--undo", "d"}, "no removed mod 'd'");
}

TEST(Sort, MovesTheOneModThatIsInTheWay) {
    EXPECT_EQ(Ordered("# top\na\nb\nc\nd # base\n", {{"a", "d"}, {"b", "d"}}).after({"sort"}),
              "# top\nd # base\na\nb\nc\n");
    EXPECT_EQ(Ordered("a\nb\nc\nd\n", {{"a", "b, c"}}).after({"sort"}), "b\nc\na\nd\n");
    EXPECT_EQ(Ordered("a\nb\nc\nd\n", {{"b", "a"}}).out({"sort"}), "No mod has to move.\n");
}

TEST(Sort, NamesACycleAndSortsTheRest) {
    const Ordered game("d\na\nb\nc\n", {{"a", "b"}, {"b", "a"}, {"d", "b, c"}});
    EXPECT_THAT(game.run({"sort"}).err, HasSubstr("no order suits them all: a, b\n"));
    EXPECT_EQ(game.read(load_order_file), "a\nb\nc\nd\n");
}

TEST(Sort, NoOrderThatMeetsTheNeedsTakesFewerMoves) {
    using Numbers = std::vector<std::size_t>;
    constexpr std::size_t count = 6;
    std::mt19937 random(7);
    for (int round = 0; round < 60; ++round) {
        Numbers order(count);
        std::iota(order.begin(), order.end(), 0);
        Numbers rank = order;
        std::ranges::shuffle(rank, random);
        std::vector<Numbers> needs(count);
        for (std::size_t pair = 0; pair < count * count; ++pair) {
            if (rank[pair / count] > rank[pair % count] && random() % 3 == 0)
                needs[pair / count].push_back(pair % count);
        }
        const auto meets_needs = [&](const Numbers& tried) {
            return std::ranges::all_of(tried, [&](const std::size_t& mod) {
                return std::ranges::all_of(
                    needs[mod], [&](std::size_t other) { return &*std::ranges::find(tried, other) < &mod; });
            });
        };
        std::size_t most_staying = 0;
        do {
            Numbers ends;  // Of the rising runs of each length.
            for (const std::size_t mod : meets_needs(order) ? order : Numbers()) {
                const auto end = std::ranges::lower_bound(ends, mod);
                (end == ends.end() ? ends.emplace_back() : *end) = mod;
            }
            most_staying = std::max(most_staying, ends.size());
        } while (std::ranges::next_permutation(order).found);

        manage::Sorted sorted = manage::sort_with_fewest_moves(needs);
        ASSERT_TRUE(std::ranges::is_permutation(sorted.order, order) && meets_needs(sorted.order)) << round;
        std::erase_if(sorted.order, [&](std::size_t mod) { return sorted.is_moved[mod]; });
        EXPECT_TRUE(std::ranges::is_sorted(sorted.order)) << round;
        EXPECT_EQ(sorted.order.size(), most_staying) << round;
    }
}

TEST(Profile, BringsBackAnOrderAndKeepsTheComments) {
    const std::string first = "# top\na # sharp\n-b\n# rest\nc\nd\n";
    const Ordered game(first);
    game.out({"profile", "save", "Тремер"});
    game.out({"enable", "b"});
    game.out({"move", "d", "--first"});
    game.mod("e", {{"sound/e.wav", "e"}});
    EXPECT_EQ(game.after({"profile", "use", "Тремер"}), "# top\na # sharp\n-b\nc\n# rest\nd\n-e\n");
    EXPECT_EQ(game.out({"profile"}), "last unsaved\nТремер (in use)\n");
    EXPECT_EQ(game.after({"profile", "use", "Last Unsaved"}), "# top\nd\na # sharp\nb\n# rest\nc\ne\n");
    game.out({"remove", "a"});
    EXPECT_THAT(game.run({"profile", "use", "Тремер"}).err, HasSubstr("'a', which is not installed"));
    game.out({"profile", "delete", "Тремер"});
    expect_refusal(game, {"profile", "use", "Тремер"}, "there is no profile");
    expect_refusal(game, {"profile", "save", "../up"}, "cannot be a profile's name");
}

TEST(Profile, OneThatIsEmptyOrFromALaterVersionIsRefused) {
    const Ordered game("a\n");
    game.write("game/Bin/loader/blse/config/modweave-profiles/new.ini", "[profile]\nformat = 2\n");
    expect_refusal(game, {"profile", "use", "new"},
                   "new.ini:2:1: error: this file was written by a later Modweave");
    game.write("game/Bin/loader/blse/config/modweave-profiles/new.ini", "");
    expect_refusal(game, {"profile", "use", "new"}, "an empty file");
}

}  // namespace
}  // namespace modweave::test
