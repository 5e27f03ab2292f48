#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/ini/fields.hpp"

namespace modweave::ini {

/// The fields by which the struct rows of a list are known: the first that is unique across them, or else the
/// fewest that are unique together. Empty where nothing tells the rows apart.
class Identity {
public:
    Identity() = default;
    explicit Identity(std::span<const Reading> rows);

    const std::vector<std::string>& paths() const { return paths_; }
    /// `field=value,field=value` in lower case; empty if `row` lacks one of the fields.
    std::string label(const Reading& row) const;

private:
    std::vector<std::string> paths_;
};

}  // namespace modweave::ini
