#pragma once

#include <algorithm>
#include <functional>

namespace modweave {

/// Runs `job` for each number below `count`, in any order and on any thread, and returns when all are done.
/// A job may call it again. If a job throws, the rest may be skipped and the exception comes through. The
/// library starts no threads of its own, because it also runs inside the game.
using Parallel = std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)>;

inline void one_by_one(std::size_t count, const std::function<void(std::size_t)>& job) {
    for (std::size_t i = 0; i < count; ++i) job(i);
}

inline void side_by_side(const Parallel& parallel, const std::function<void()>& first,
                         const std::function<void()>& second) {
    parallel(2, [&](std::size_t job) { (job == 0 ? first : second)(); });
}

/// For jobs that are too small to hand out one by one: each call gets a range of at most `stretch` numbers.
inline void in_stretches(const Parallel& parallel, std::size_t count, std::size_t stretch,
                         const std::function<void(std::size_t begin, std::size_t end)>& job) {
    parallel((count + stretch - 1) / stretch,
             [&](std::size_t part) { job(part * stretch, std::min(count, (part + 1) * stretch)); });
}

}  // namespace modweave
