#include "common/threads.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>
#include <vector>

namespace modweave {

void on_threads(std::size_t count, const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    const auto run_one = [&] {
        const std::size_t i = next++;
        if (i >= count) return false;
        try {
            job(i);
        } catch (...) {
            next = count;
            const std::lock_guard lock(mutex);
            if (!failure) failure = std::current_exception();
        }
        return true;
    };
    const auto run_all = [&] {
        while (run_one()) {
        }
    };

    // Starting a thread costs more than a few small jobs do, but is lost in a run that is long already.
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    static const auto run_is_long = Clock::now() + 3ms;
    const auto worth_it = std::min(Clock::now() + 200us, run_is_long);
    while (Clock::now() < worth_it && run_one()) {
    }
    if (const std::size_t left = count - std::min<std::size_t>(count, next); left > 0) {
        constexpr unsigned most_threads = 8;
        const std::size_t threads =
            std::min<std::size_t>(left, std::min(std::thread::hardware_concurrency(), most_threads));
        std::vector<std::jthread> helpers;
        for (std::size_t i = 1; i < threads; ++i) helpers.emplace_back(run_all);
        run_all();
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace modweave
