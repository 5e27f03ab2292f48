#include "formats/patcher.hpp"

#include <gmock/gmock.h>

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "formats/whole_files.hpp"
#include "support/made_up_files.hpp"
#include "support/scratch.hpp"

namespace modweave::test {
namespace {

using ::testing::HasSubstr;

const std::string utf8_mark = "\xEF\xBB\xBF";

std::string as_utf16(const std::string& text) {
    return "\xFF\xFE" + *transcode(text, utf8, utf16le);
}

struct Outcome {
    std::string bytes, messages;
};

/// Each patch is a name and its bytes.
Outcome through_patcher(const std::string& name, const std::string& base,
                        const std::vector<std::pair<std::string, std::string>>& patches,
                        Codepage codepage = default_codepage) {
    Patcher patcher(format_of(name), GameFile(make_source(name, base), codepage), History::kept);
    Diagnostics diagnostics;
    for (const auto& [patch_name, text] : patches)
        patcher.apply(patch_kind_of(patch_name), make_source(patch_name, text), diagnostics);
    Outcome outcome{std::string(patcher.write().joined().view())};
    for (const Diagnostic& diagnostic : diagnostics.all()) outcome.messages += render(diagnostic);
    return outcome;
}

TEST(AddedText, NeverFusesTwoLines) {
    EXPECT_EQ(through_patcher("a.lst", "one\r\ntwo", {{"a.append", "three"}, {"a.append", "four\n"}}).bytes,
              "one\r\ntwo\r\nthree\r\nfour\r\n");
    EXPECT_EQ(through_patcher("a.lst", "one\n", {{"a.prepend", "b"}, {"a.prepend", "a\r\n"}}).bytes,
              "a\nb\none\n");
}

TEST(AddedText, GoesAfterTheByteOrderMark) {
    EXPECT_EQ(through_patcher("a.lst", as_utf16("b\r\n"), {{"a.prepend", "é"}}).bytes,
              as_utf16("é\r\nb\r\n"));
}

TEST(AddedText, CanBeMergedIntoByALaterMod) {
    EXPECT_EQ(
        through_patcher("a.txt", "A { k 1 }\n", {{"a.append", "B { k 1 }\n"}, {"m.txt", "B { k 2 }"}}).bytes,
        "A { k 1 }\nB { k \"2\" }\n");
}

TEST(AddedText, IsRefusedForAMap) {
    const std::string map = made_up_map("{\n\"classname\" \"worldspawn\"\n}\n");
    const Outcome outcome = through_patcher("a.bsp", map, {{"a.append", "{\n}\n"}});
    EXPECT_EQ(outcome.bytes, map);
    EXPECT_THAT(outcome.messages, HasSubstr("a.append:1:1: error: text cannot be added to a map"));
}

TEST(Encodings, AMarkedPatchIsConvertedToItsTargets) {
    const std::string base = "A { \"k\" \"x\" }";
    const std::string patch = "A { \"k\" \"é\" }";
    for (const std::string& marked : {utf8_mark + patch, as_utf16(patch)}) {
        EXPECT_EQ(through_patcher("a.txt", base, {{"p", marked}}).bytes, "A { \"k\" \"\xE9\" }");
        EXPECT_EQ(through_patcher("a.txt", as_utf16(base), {{"p", marked}}).bytes, as_utf16(patch));
        EXPECT_EQ(through_patcher("a.txt", utf8_mark + base, {{"p", marked}}).bytes, utf8_mark + patch);
    }
    EXPECT_EQ(through_patcher("a.txt", base, {{"p", utf8_mark + "A { \"k\" \"ж\" }"}}, 1251).bytes,
              "A { \"k\" \"\xE6\" }");
}

TEST(Encodings, ALetterThatDoesNotFitIsAnErrorAndChangesNothing) {
    const Outcome outcome = through_patcher("a.txt", "A { k x }", {{"p", utf8_mark + "A {\nk \"ж\" }"}});
    EXPECT_EQ(outcome.bytes, "A { k x }");
    EXPECT_THAT(outcome.messages, HasSubstr("p:2:4: error"));
}

TEST(Encodings, UnmarkedUtf8PassesThroughWithAWarning) {
    const Outcome outcome = through_patcher("a.txt", "A { \"k\" \"x\" }", {{"p", "A { k \"é\" }"}});
    EXPECT_EQ(outcome.bytes, "A { \"k\" \"é\" }");
    EXPECT_THAT(outcome.messages, HasSubstr("warning"));
}

TEST(Encodings, ADiffThatWouldNotBeTextIsRefused) {
    const auto file = [](const std::string& text) {
        return GameFile(make_source("a.ini", text), default_codepage);
    };
    EXPECT_THROW(diff_files(format_of("a.ini"), file("k=a"), file(std::string("k=a\0b", 5))), Error);
    EXPECT_THROW(diff_files(format_of("a.ini"), file(utf8_mark + "k=a"), file(utf8_mark + "k=\xE9")), Error);
}

TEST(Diffs, RefuseDamageThatNoPatchCanSpellAndNameItsLine) {
    const auto refusal = [](const std::string& ending, const std::string& base,
                            const std::string& edited) -> std::string {
        try {
            return diff_files(format_of(ending),
                              GameFile(make_source("base" + ending, base), default_codepage),
                              GameFile(make_source("edited" + ending, edited), default_codepage))
                .patch;
        } catch (const Error& error) {
            return error.what();
        }
    };
    EXPECT_THAT(refusal("_.txt", "A { }", "A {\n\"k\" \"say \"hi\" now\"\n\"n\" \"1\"\n\"m\" \"2\"\n}"),
                HasSubstr("edited_.txt:2:"));
    EXPECT_THAT(refusal("_.ini", "L, \\\\=2\nK=1\n", ""), HasSubstr("error"));
}

TEST(Limits, OnNestingGiveAClearRefusal) {
    std::string path;
    std::string blocks;
    for (int i = 0; i < 300; ++i) {
        path += "a.";
        blocks += "A {";
    }
    for (const std::string& line : {"R : +" + path + "a=1", "R & " + path + "a=1 : a=2"})
        EXPECT_THAT(through_patcher("a.ini", "R=(a=1)", {{"p", line}}).messages,
                    HasSubstr("more than 32 deep"));
    EXPECT_THAT(through_patcher("a.txt", "A { }", {{"p", blocks + std::string(300, '}')}}).messages,
                HasSubstr("more than 200 deep"));
}

TEST(Encodings, EndOfFileMarksOfDosEditorsAreDropped) {
    EXPECT_EQ(through_patcher("a.lst", "a\n", {{"a.append", "b" + std::string(1'000'000, '\x1A')}}).bytes,
              "a\nb");
}

TEST(Encodings, ADiffOfUtf16FilesPatchesThemAgain) {
    const auto file = [](const std::string& text) {
        return GameFile(make_source("a.int", text), default_codepage);
    };
    const std::string base = as_utf16("[S]\r\nk=a\r\n");
    const std::string edited = as_utf16("[S]\r\nk=ж\r\n");
    const Diff diff = diff_files(format_of("a.int"), file(base), file(edited));
    EXPECT_EQ(through_patcher("a.int", base, {{"a.int.mini", diff.patch}}).bytes, edited);
}

TEST(TypedFiles, GiveTheSameResultHoweverTheyWereLeft) {
    struct Case {
        std::string name, base;
        std::vector<std::string> lines;
    };
    const std::vector<Case> cases = {
        {"a.txt", "A\r\n{\r\n\"k\" \"1\"\r\n}\r\n", {"// mine", "A {", "\"k\" \"one", "two\"", "}"}},
        {"a.ini", "[S]\r\nA=1\r\nB=2\r\n", {"; mine", "A=5", "B=6"}},
        {"a.dlg", row(1, "Hi.", "#"), {"// mine", std::string(trim(row(2, "Bye.", "0")))}},
        {"a.ent", "{\n\"classname\" \"worldspawn\"\n}\n", {"// mine", "add:", "{ \"classname\" \"a\" }"}}};
    const std::string mark = "\xEF\xBB\xBF";
    for (const auto& [name, base, lines] : cases) {
        const std::string clean = join(lines, "\r\n");
        std::vector<std::string> forms = {
            join(lines, "\n"), join(lines, "\r") + "\n", formatted("{0}{0}{1}", mark, clean),
            replaced(mark + clean, "\r\n", "\r\n" + mark), mark + replaced(clean, "mine", "Иван →")};
        for (const std::string space : {"\xA0", "\xC2\xA0"}) {
            if (name == "a.dlg" || name == "a.ent")
                forms.push_back(space + join(lines, formatted("{0}{0}\n{0}", space)));
        }
        const std::string expected = through_patcher(name, base, {{"p", clean}}).bytes;
        EXPECT_NE(expected, base);
        for (const std::string& form : forms) {
            const auto result = through_patcher(name, base, {{"p", form}});
            EXPECT_EQ(result.bytes, expected) << form;
            EXPECT_EQ(result.messages, "") << form;
        }
    }
}

TEST(Encodings, ALineOfAValueIsNoComment) {
    EXPECT_THAT(through_patcher("a.txt", "A { k 1 }",
                                {{"p",
                                  "\xEF\xBB\xBF"
                                  "A { k \"1\n# Иван\" }"}})
                    .messages,
                HasSubstr("does not exist in the game's code page"));
}

TEST(Encodings, AStrayByteAtTheEndOfUtf16Stays) {
    EXPECT_EQ(through_patcher("a.ini",
                              std::string("\xFF\xFEK\0=\0"
                                          "1\0\n",
                                          9),
                              {{"p", "K=2"}})
                  .bytes,
              std::string("\xFF\xFEK\0=\0"
                          "2\0\n",
                          9));
}

}  // namespace
}  // namespace modweave::test
