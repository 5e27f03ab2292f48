#pragma once

#include "formats/keyvalues/comparison.hpp"

namespace modweave::keyvalues {

/// Adds one version's changes to its base.
void list_changes(const Version& base, const Version& version, const Doubts& doubts,
                  std::vector<Edit>& edits);

}  // namespace modweave::keyvalues
