#include "support/corpus.hpp"

#include <gmock/gmock.h>

#include "maps.hpp"

namespace modweave::test {
namespace {

using ::testing::HasSubstr;

class RealMaps : public CorpusTest {
protected:
    static std::string apply(const SourcePtr& map, const std::vector<SourcePtr>& patches,
                             Diagnostics& diagnostics) {
        const auto document = entities::read(map);
        for (const SourcePtr& patch : patches) document->apply(patch, diagnostics);
        return std::string(document->write().joined().view());
    }

    /// Each map before and after its edits.
    static std::vector<std::pair<SourcePtr, SourcePtr>> edited_maps() {
        const std::string folder = "bloodlines/map-edits";
        std::vector<std::pair<SourcePtr, SourcePtr>> maps;
        for (const std::string& name : corpus_files(folder)) {
            if (!name.ends_with(".before.ent")) continue;
            const std::string stem = join(std::vector{folder, name.substr(0, name.find('.'))}, "/");
            maps.emplace_back(corpus_file(stem + ".before.ent"), corpus_file(stem + ".after.ent"));
        }
        EXPECT_EQ(maps.size(), 12);
        return maps;
    }
};

/// Stripper drops pairs with an empty key or value.
Entities as_stripper_keeps(std::string_view text) {
    Entities entities = entities_by_line(text);
    for (auto& lines : entities) {
        std::erase_if(
            lines, [](std::string_view line) { return line.starts_with("\"\"") || line.ends_with(" \"\""); });
    }
    return entities;
}

TEST_F(RealMaps, ComeOutAsStripperMakesThem) {
    const SourcePtr global = corpus_file("stripper/configs/global_filters.cfg");
    const std::vector<std::string> names = corpus_files("stripper/entities");
    EXPECT_EQ(names.size(), 14);
    for (const std::string& name : names) {
        const SourcePtr config = corpus_file("stripper/configs/" + name.substr(0, name.find('.')) + ".cfg");
        Diagnostics diagnostics;
        const std::string result =
            apply(corpus_file("stripper/entities/" + name), {global, config}, diagnostics);
        EXPECT_FALSE(diagnostics.has_errors()) << name;
        EXPECT_TRUE(result.ends_with('\0')) << name;
        EXPECT_TRUE(as_stripper_keeps(result) ==
                    as_stripper_keeps(corpus_file("stripper/expected/" + name)->text()))
            << name;
    }
}

TEST_F(RealMaps, KeepEveryByteUnderAnEmptyPatch) {
    for (const std::string folder : {"stripper/entities/", "bloodlines/map-edits/"}) {
        for (const std::string& name : corpus_files(folder.substr(0, folder.size() - 1))) {
            const SourcePtr map = corpus_file(folder + name);
            Diagnostics diagnostics;
            EXPECT_TRUE(apply(map, {make_source("empty.txt", std::string())}, diagnostics) == map->text())
                << name;
        }
    }
}

TEST_F(RealMaps, UntidyConfigsGetOneErrorWithAHintForEachFault) {
    std::vector<std::string> faults;
    for (const std::string& name : corpus_files("stripper/untidy")) {
        Diagnostics diagnostics;
        apply(make_source("map", map_of({})), {corpus_file("stripper/untidy/" + name)}, diagnostics);
        for (const Diagnostic& fault : diagnostics.all()) {
            if (fault.severity != Severity::error) continue;
            EXPECT_THAT(fault.message, HasSubstr("but saw"));
            EXPECT_NE(fault.hint, "");
            faults.push_back(name + ":" + std::to_string(fault.position.line));
        }
    }
    EXPECT_THAT(faults, ::testing::ElementsAre("c10m1_caves.cfg:208", "surf_concept.cfg:1930",
                                               "surf_delusional.cfg:18", "surf_training.cfg:39",
                                               "surf_zts.cfg:14", "surf_zts.cfg:37"));
}

TEST_F(RealMaps, AreTurnedIntoEachOtherByTheirDiffs) {
    for (const auto& [before, after] : edited_maps()) {
        for (const auto& [from, to] : {std::pair{before, after}, std::pair{after, before}}) {
            Diagnostics diagnostics;
            const std::string result =
                apply(from, {make_source("diff.txt", entities::diff(from, to).patch)}, diagnostics);
            EXPECT_TRUE(diagnostics.all().empty()) << to->name();
            EXPECT_TRUE(meaning(result) == meaning(to->text())) << to->name();
        }
    }
}

TEST_F(RealMaps, KeepTheirEditsWhenCombinedWithALaterModsNewEntity) {
    constexpr std::size_t small_map = 80'000;
    const std::string marker = entity("classname=info_target|targetname=marker");
    for (const auto& [before, after] : edited_maps()) {
        if (after->text().size() > small_map) continue;
        const std::vector<FileVersion> versions{
            {before, after, true},
            {before, make_source("later", std::string(before->text()) + marker), true}};
        const Combination result = entities::combine(before, versions);
        EXPECT_EQ(result.fallback, "");
        EXPECT_TRUE(meaning(result.text.joined().view()) == meaning(std::string(after->text()) + marker))
            << after->name();
    }
}

}  // namespace
}  // namespace modweave::test
