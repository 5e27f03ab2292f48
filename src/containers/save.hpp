#pragma once

// A save starts with "JSAV", a version, and the sizes of a table of names and of a few records. Sections
// follow: a name of 260 bytes, the unpacked size, and zlib streams that each have their length before them.
// Each visited map has an .HL1 section with its entities, and an .HL3 with the ids of those that have left it
// with the player. A record is a 16-bit size, the 16-bit number of its name, and its value; one whose value
// is zero is left out.

#include <set>
#include <string>
#include <string_view>

namespace modweave::save {

struct Contents {
    /// Of the entities that the game creates on loading it, in lower case.
    std::set<std::string> classnames;
    /// What was not understood, so that `classnames` may lack some; empty if all was.
    std::string doubt;
};

Contents read(std::string_view bytes);

}  // namespace modweave::save
