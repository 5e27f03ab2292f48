#pragma once

#include <set>

#include "base/paths.hpp"

namespace modweave {

/// Every folder that some paths lie in, at any depth, each before those inside it. It keeps views of the
/// paths.
class ParentFolders {
public:
    void add(std::string_view path) {
        auto folder = parent_path(path);
        while (!folder.empty() && folders_.insert(folder).second) folder = parent_path(folder);
    }

    const std::set<std::string_view>& all() const { return folders_; }

private:
    std::set<std::string_view> folders_;
};

}  // namespace modweave
