#pragma once

#include "base/parallel.hpp"

namespace modweave {

/// A `Parallel` that uses the machine's cores.
void on_threads(std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace modweave
