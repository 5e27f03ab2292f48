#pragma once

#include <vector>

#include "base/diagnostics.hpp"
#include "base/slices.hpp"
#include "formats/edit.hpp"

namespace modweave {

/// A file that was read as the game reads it, edited by every mod's patch in turn, and written once.
/// It knows nothing of mods' order, games, disks or encodings, and keeps alive every text it is given.
class Document {
public:
    virtual ~Document() = default;

    /// A fault in the patch is reported and left out; it is never thrown.
    virtual void apply(const SourcePtr& patch, Diagnostics& diagnostics) = 0;

    /// Bytes that no edit touched come back as they were.
    virtual Slices write() const = 0;

    /// In the order they were made, with those that set the value already there. Addresses are worked out
    /// here, so that patching alone does not pay for them.
    virtual std::vector<Edit> edits() const = 0;

    /// Every value of the file as it was read, in file order, each with an address of its own.
    virtual std::vector<Value> values() const = 0;

    /// Warns of places where the game will not read the file as its author meant.
    virtual void report_damage(Diagnostics& diagnostics) const = 0;
};

}  // namespace modweave
