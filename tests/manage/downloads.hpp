#pragma once

#include "manage/made_up_archives.hpp"
#include "support/made_up_save.hpp"
#include "support/playground.hpp"

namespace modweave::test {

using Words = std::vector<std::string>;

inline std::string mod_ini(std::string_view name, std::string_view version, std::string_view more = "") {
    return formatted("[mod]\r\nname = {}\r\nversion = {}\r\n{}", name, version, more);
}

inline Members under(const std::string& folder, const Scratch::Files& files) {
    Members members;
    for (const auto& [path, text] : files) members.emplace_back(folder + path, text);
    return members;
}

inline std::string save_holding(const Words& classnames) {
    return made_up_save({{"shop", {classnames}}});
}

/// Downloads a file, and gives the command that installs it.
inline Words install_of(const Scratch& scratch, const std::string& name, const std::string& bytes,
                        const Words& options = {}) {
    scratch.write("downloads/" + name, bytes);
    Words words = {"install", scratch.path("downloads/" + name)};
    words.insert(words.end(), options.begin(), options.end());
    return words;
}

/// The command must end with status 2, say this, and change no file.
inline void expect_refusal(const Playground& game, const Words& command, const std::string& message) {
    const Scratch::Files before = game.files("game");
    const Ran ran = game.run(command);
    EXPECT_EQ(ran.status, 2) << ran;
    EXPECT_THAT(ran.err, HasSubstr(message));
    EXPECT_TRUE(game.files("game") == before) << ran;
}

}  // namespace modweave::test
