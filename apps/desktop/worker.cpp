#include "desktop/worker.hpp"

namespace modweave::desktop {

Worker::~Worker() {
    {
        const std::lock_guard lock(mutex_);
        is_ending_ = true;
    }
    has_news_.notify_one();
    thread_.join();
}

void Worker::add(std::function<void()> job) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
    has_news_.notify_one();
}

void Worker::run() {
    while (true) {
        std::unique_lock lock(mutex_);
        has_news_.wait(lock, [this] { return is_ending_ || !jobs_.empty(); });
        if (is_ending_) return;
        const std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
    }
}

}  // namespace modweave::desktop
