#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

#include "formats/ini/ini.hpp"
#include "support/made_up_files.hpp"
#include "support/patching.hpp"
#include "support/property.hpp"

namespace modweave::test {

inline std::string text_of(const Slices& slices) {
    return std::string(slices.joined().view());
}

inline Patched mini(const std::string& base, const std::vector<std::string>& patches) {
    return patched(ini::read, base, patches, ".mini");
}

/// As a localisation file.
inline std::unique_ptr<Document> read_prose(const SourcePtr& text) {
    return ini::read(make_source("Menu.int", text->bytes()));
}

inline std::map<std::string, std::string> values_of(const SourcePtr& text) {
    std::map<std::string, std::string> values;
    for (const Value& value : ini::read(text)->values()) {
        EXPECT_TRUE(values.emplace(value.address, value.text).second) << value.address << " is not unique";
    }
    return values;
}

inline std::string random_line() {
    const std::string digit = std::to_string(pick(4));
    switch (pick(8)) {
        case 0:
            return pick_text({"[One]", "[Two]", "", "; note", "// Odds=1", "stray"});
        case 1:
            return "Odds" + pick_text({"=", " = "}) + digit + pick_text({"", " ; why"});
        case 2:
            return pick_text({"+", "-", ".", "!", ""}) + "Map=" + pick_text({"Farm", "farm", "Pier", ""});
        case 3:
            return "Text=" +
                   pick_text({"a : b", "& c", "\"open", "\"x;y\"", "(", "(1, 2)", "Text=1 : Text=2"});
        case 4:
            return "Odd=(A=" + digit +
                   pick_text({"))", "", ") label", ", B)", ", A=1)", ", \\\\\n  B=(C=1))"});
        default:
            return "Hat=(Id=" + pick_text({"Cap", "Fez", "Top", "Tam", "Wig"}) + ", Cost=" + digit +
                   pick_text({")", ", Size=1)", ", Size=2) ; wide"});
    }
}

/// Two small, untidy files, of which the second was made from the first.
inline std::pair<std::string, std::string> random_file_and_edit() {
    std::pair<std::string, std::string> files{"[One]\n", "[One]\n"};
    for (std::size_t count = pick(16); count > 0; --count) {
        const std::string line = random_line() + '\n';
        const std::size_t fate = pick(8);
        if (fate != 5) files.first += line;
        if (fate != 6) files.second += fate == 7 ? random_line() + '\n' : line;
    }
    if (pick(4) == 3) files.first.pop_back();
    return files;
}

}  // namespace modweave::test
