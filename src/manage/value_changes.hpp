#pragma once

#include "manage/change.hpp"

namespace modweave::manage {

/// The files that mods change as the game reads them at one moment, to compare a later view with.
class Snapshot {
public:
    explicit Snapshot(const View& view);

    /// By file, in the file's own order.
    std::vector<ValueChange> changes_in(const View& later) const;

private:
    std::map<std::string, Bytes, std::less<>> files_;
};

}  // namespace modweave::manage
