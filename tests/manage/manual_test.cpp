#include "base/lines.hpp"
#include "manage/downloads.hpp"

namespace modweave::test {
namespace {

TEST(Manual, EveryCommandHasAnExampleAndIsOnTheManualPage) {
    std::string page(system_disk().read(MODWEAVE_MANUAL_PAGE).view());
    std::erase(page, '\\');
    const std::string help = run_modweave({"--help"}).out;
    Words commands;
    for (const std::string_view line : split_lines(std::string_view(help).substr(help.find("Commands:")))) {
        if (line.starts_with("  ")) commands.emplace_back(split(trim(line), ' ').front());
    }
    ASSERT_THAT(commands, ::testing::IsSupersetOf({"list", "install", "diff"}));
    for (const std::string& command : commands) {
        EXPECT_THAT(run_modweave({command, "--help"}).out, HasSubstr("Example:\n  modweave " + command));
        const auto is_entry = [&](std::string_view entry) {
            const auto words = split(entry.substr(0, entry.find('\n')), ' ');
            return words.size() > 1 && (words[1] == command || words[1] == '"' + command);
        };
        bool is_listed = false;
        for (std::size_t at = 0; (at = page.find(".TP\n", at)) != npos; at += 4)
            is_listed = is_listed || is_entry(std::string_view(page).substr(at + 4));
        EXPECT_TRUE(is_listed) << command << " is missing from docs/modweave.1";
    }
}

}  // namespace
}  // namespace modweave::test
