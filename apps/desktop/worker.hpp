#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace modweave::desktop {

/// Runs jobs in order on a thread of its own, so that the window never waits for the disk.
class Worker {
public:
    Worker() = default;
    Worker(const Worker&) = delete;
    /// Waits for the running job, and drops the rest.
    ~Worker();

    /// It must not throw.
    void add(std::function<void()> job);

private:
    void run();

    std::mutex mutex_;
    std::condition_variable has_news_;
    std::deque<std::function<void()>> jobs_;
    bool is_ending_ = false;
    std::thread thread_{[this] { run(); }};
};

}  // namespace modweave::desktop
