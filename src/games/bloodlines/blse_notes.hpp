#pragma once

#include "view/view.hpp"

namespace modweave::bloodlines {

/// Tells authors, once for each file and kind, what BLSE itself may read differently.
void note_differences_from_blse(const View& view, Diagnostics& diagnostics);

}  // namespace modweave::bloodlines
