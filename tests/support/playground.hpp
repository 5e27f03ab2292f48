#pragma once

#include <gmock/gmock.h>

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "support/command_line.hpp"
#include "support/failing_disk.hpp"
#include "support/made_up_files.hpp"
#include "support/scratch.hpp"

namespace modweave::test {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

inline std::ostream& operator<<(std::ostream& stream, const Ran& ran) {
    return stream << "status " << ran.status << "\nout: " << ran.out << "\nerr: " << ran.err;
}

/// A scratch folder with a game in "game", which commands are run on.
class Playground : public Scratch {
public:
    using Scratch::Scratch;

    Ran run(std::vector<std::string> words, Disk& disk) const {
        words.insert(words.begin(), {"-C", path("game")});
        return run_modweave(std::move(words), disk);
    }

    /// Without waiting for the disk to sync.
    Ran run(std::vector<std::string> words) const {
        FailingDisk never_failing;
        return run(std::move(words), never_failing);
    }

    /// The output of a command that must end with status 0.
    std::string out(const std::vector<std::string>& words) const {
        const Ran ran = run(words);
        EXPECT_EQ(ran.status, 0) << join(words, " ") << '\n' << ran.err;
        return ran.out;
    }
};

inline const std::string katana = "vdata/items/item_w_katana.txt";
inline const std::string katana_merge = "blse/merge/" + katana;
inline const std::string mods_folder = "game/Bin/loader/blse/mods/";
inline const std::string load_order_file = "game/Bin/loader/blse/config/loadorder.txt";

inline std::string item(std::string_view worth, std::string_view weight = "3") {
    return formatted("WeaponData\r\n{{\r\n\t\"item_worth\"\t\"{}\"\r\n\t\"weight\"\t\"{}\"\r\n}}\r\n", worth,
                     weight);
}

inline std::string sets(std::string_view key, std::string_view value) {
    return formatted("WeaponData\n{{\n\"{}\" \"{}\"\n}}\n", key, value);
}

inline std::string entity(std::string_view name, std::string_view flags) {
    return formatted("{{\n\"classname\" \"func_door\"\n\"targetname\" \"{}\"\n\"spawnflags\" \"{}\"\n}}\n",
                     name, flags);
}

inline const std::string world = "{\n\"classname\" \"worldspawn\"\n}\n";

/// A small Bloodlines install.
class Bloodlines : public Playground {
public:
    explicit Bloodlines(const std::string& word = "тест") : Playground(word) {
        write("game/Vampire", {{katana, item("215")},
                               {"dlg/clerk.dlg", row(1, "Hello.", "#") + row(2, "Bye.", "0")},
                               {"maps/shop.bsp", made_up_map(world + entity("door", "1"))},
                               {"scripts/keys.lst", "one\r\ntwo"}});
    }

    void mod(const std::string& name, const Files& files) const { write(mods_folder + name, files); }
};

inline const std::string game_core = "game/XComGameCore.ini";
inline const std::string stock_core =
    "[Game.Core]\r\nCAPACITY=1\r\nRANGE=10 ; tiles\r\nSPEED=4\r\nCOST=7\r\n"
    "Suits=(iType=eCloth, iHP=1, iWill=0)\r\nSuits=(iType=eSteel, iHP=4, iWill=0)\r\n";

/// A small folder of XCOM config files.
class Xcom : public Playground {
public:
    Xcom() { write("game", {{"XComGameCore.ini", stock_core}, {"XComGame.ini", "[Game]\r\nHINTS=1\r\n"}}); }

    /// Downloads a mod with one patch, and gives the command that installs it.
    std::vector<std::string> download(const std::string& folder, const std::string& patch) const {
        write(folder + "/XComGameCore.mini", patch);
        return {"mini", path(folder)};
    }
};

}  // namespace modweave::test
