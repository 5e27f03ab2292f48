#include <gmock/gmock.h>

#include "containers/bsp.hpp"
#include "containers/vpk.hpp"
#include "support/corpus.hpp"
#include "support/made_up_files.hpp"
#include "support/scratch.hpp"

namespace modweave::test {
namespace {

TEST(Packs, ListTheirFiles) {
    const Scratch scratch;
    scratch.write("p.vpk", made_up_pack({{"Dlg\\a b.dlg", "one"}, {"x/y.txt", "three"}}));
    const auto entries = vpk::read_directory(system_disk(), scratch.path("p.vpk"));
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(entries[0].path, "Dlg/a b.dlg");
    EXPECT_EQ(std::pair(entries[1].offset, entries[1].size), std::pair(3U, 5U));
}

TEST(Packs, CutAtAnyByteAreRefused) {
    const Scratch scratch;
    const std::string pack = made_up_pack({{"a/b.txt", "some text here"}, {"a/c.txt", "more"}});
    for (std::size_t size = 0; size < pack.size(); ++size) {
        scratch.write("p.vpk", pack.substr(0, size));
        EXPECT_THROW(vpk::read_directory(system_disk(), scratch.path("p.vpk")), Error) << size;
    }
}

TEST(Packs, ThatLieInAnyNumberOrLeadOutAreRefused) {
    const Scratch scratch;
    const std::string pack = made_up_pack({{"a/b", "text"}});
    for (const std::size_t number_at : {4, 11, 15, 19, 23}) {
        std::string lying = pack;
        write_u32(lying, number_at, 0xFFFFFFFE);
        scratch.write("p.vpk", lying);
        EXPECT_THROW(vpk::read_directory(system_disk(), scratch.path("p.vpk")), Error) << number_at;
    }
    scratch.write("p.vpk", made_up_pack({{"../../evil", "x"}}));
    EXPECT_THROW(vpk::read_directory(system_disk(), scratch.path("p.vpk")), Error);
}

TEST(Maps, TakeNewEntityTextInPlaceWhenItIsTheLastLump) {
    const Source map("m.bsp", Bytes(made_up_map("{\n}\n")));
    EXPECT_EQ(bsp::with_entity_text(map, Slices(Bytes("longer text"))).joined().view(),
              made_up_map("longer text"));
}

TEST(Maps, KeepAnEditorsMarkAtTheirEnd) {
    const Source map("m.bsp", Bytes(made_up_map("{\n}\n") + "mark"));
    EXPECT_EQ(bsp::with_entity_text(map, Slices(Bytes("new"))).joined().view(), made_up_map("new") + "mark");
}

TEST(Maps, KeepEveryOtherByteWhenAPartFollowsTheEntities) {
    std::string bytes = made_up_map("{\n}\n");
    write_u32(bytes, 40, static_cast<std::uint32_t>(bytes.size()));
    write_u32(bytes, 44, 5);
    const Source map("m.bsp", Bytes(bytes + "light"));
    const Source changed("n.bsp", bsp::with_entity_text(map, Slices(Bytes("longer text"))).joined());
    EXPECT_EQ(bsp::entity_text(changed).view(), "longer text");
    EXPECT_EQ(changed.text().substr(16, map.text().size() - 16), map.text().substr(16));
    EXPECT_TRUE(bsp::same_but_for_entities(map, changed));
    EXPECT_FALSE(bsp::same_but_for_entities(map, Source("o.bsp", Bytes(made_up_map("{\n}\n", "doors")))));
}

TEST(Maps, ThatAreCutOrLieAreRefused) {
    const std::string map = made_up_map("{\n}\n");
    for (std::size_t size = 0; size < map.size(); ++size)
        EXPECT_THROW(bsp::entity_text(Source("m", Bytes(map.substr(0, size)))), Error) << size;
    for (const std::size_t number_at : {4, 8, 12, 24, 28}) {
        std::string lying = map;
        write_u32(lying, number_at, 0xFFFFFFFE);
        EXPECT_THROW(bsp::entity_text(Source("m", Bytes(lying))), Error) << number_at;
    }
}

using RealContainers = CorpusTest;

TEST_F(RealContainers, AreRead) {
    EXPECT_EQ(vpk::read_directory(system_disk(), corpus_path("bloodlines/game/Vampire/pack103.vpk")).size(),
              7U);
    for (const std::string& name : corpus_files("bloodlines/game/Unofficial_Patch/maps")) {
        const SourcePtr map = corpus_file("bloodlines/game/Unofficial_Patch/maps/" + name);
        const Source rewritten(name, bsp::with_entity_text(*map, Slices(bsp::entity_text(*map))).joined());
        EXPECT_TRUE(map->text() == rewritten.text()) << name;
    }
}

}  // namespace
}  // namespace modweave::test
