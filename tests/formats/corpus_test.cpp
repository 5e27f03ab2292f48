#include "support/corpus.hpp"

#include <algorithm>

#include "base/nocase_map.hpp"
#include "base/paths.hpp"
#include "formats/patcher.hpp"
#include "formats/whole_files.hpp"

namespace modweave::test {
namespace {

using RealFiles = CorpusTest;

bool is_readable(std::string_view path) {
    return format_of(path).name != "keyvalues" || ends_with_nocase(path, ".txt") ||
           ends_with_nocase(path, ".res") || ends_with_nocase(path, ".lst");
}

/// Order counts only among equal keys, and their addresses carry it.
std::vector<std::pair<std::string, std::string>> values_read(const Format& format, const SourcePtr& text) {
    std::vector<std::pair<std::string, std::string>> values;
    for (Value& value : format.read(text)->values()) {
        // A quote in a bare word and an escaped one in a string are the same to the game.
        auto& [address, read] = values.emplace_back(std::move(value.address), std::move(value.text));
        for (std::string* part : {&address, &read}) {
            for (std::size_t at = 0; (at = part->find("\\\"", at)) != npos;) part->erase(at, 1);
        }
    }
    std::ranges::sort(values);
    return values;
}

TEST_F(RealFiles, ComeBackByteForByteFromAnEmptyPatch) {
    std::size_t count = 0;
    for (const std::string& path : corpus_files("")) {
        if (!is_readable(path)) continue;
        const GameFile file(corpus_file(path), default_codepage);
        const auto document = format_of(path).read(file.text());
        Diagnostics diagnostics;
        document->apply(make_source("empty", "\n"), diagnostics);
        EXPECT_TRUE(document->write().joined().view() == file.text()->text()) << path;
        EXPECT_TRUE(file.store(document->write()).joined().view() == file.stored()->text()) << path;
        ++count;
    }
    EXPECT_GT(count, 500U);
}

TEST_F(RealFiles, OfModsAreRebuiltFromTheGamesAndTheDiff) {
    const std::string game = "bloodlines/game/Unofficial_Patch/";
    NocaseSet<std::string> stock;
    for (const std::string& path : corpus_files(game)) stock.insert(path);
    std::size_t count = 0;
    for (const std::string& in_mods : corpus_files("bloodlines/mods")) {
        const auto path = stock.find(in_mods.substr(in_mods.find('/') + 1));
        if (path == stock.end() || !is_readable(*path)) continue;
        const Format& format = format_of(*path);
        const GameFile base(corpus_file(game + *path), default_codepage);
        const GameFile edited(corpus_file("bloodlines/mods/" + in_mods), default_codepage);
        Diagnostics diagnostics;
        try {
            Patcher patcher(format, base, History::dropped);
            patcher.apply(PatchKind::merge, make_source("diff", diff_files(format, base, edited).patch),
                          diagnostics);
            const GameFile result(make_source(*path, patcher.write().joined()), default_codepage);
            EXPECT_FALSE(diagnostics.has_errors()) << in_mods;
            EXPECT_TRUE(values_read(format, result.text()) == values_read(format, edited.text())) << in_mods;
            ++count;
        } catch (const Error& refusal) {
            if (refusal.diagnostic().message.ends_with("a file without blocks")) continue;
            for (const GameFile* file : {&base, &edited})
                format.read(file->text())->report_damage(diagnostics);
            EXPECT_FALSE(diagnostics.all().empty()) << "refused although whole: " << refusal.what();
        }
    }
    EXPECT_GT(count, 100U);
}

}  // namespace
}  // namespace modweave::test
