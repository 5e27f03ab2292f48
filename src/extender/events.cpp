#include "extender/events.hpp"

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "extender/scoped_value.hpp"

namespace modweave::extender {

namespace {

void require_topic(const std::string& topic) {
    if (topic.empty() || topic.size() > 128 || topic.find('\0') != npos)
        throw Error("", formatted("expected a topic of 1 to 128 characters, saw {}", quote(topic)));
}

}  // namespace

Events::Token Events::subscribe(const Author& author, const std::string& topic, Listener listener) {
    require_topic(topic);
    by_topic_[topic].push_back(
        std::make_shared<Subscription>(Subscription{++last_token_, author.who, std::move(listener)}));
    return last_token_;
}

std::size_t Events::end_where(const std::function<bool(const Subscription&)>& is_meant) {
    // Letting go of a listener can run a script's code, so that waits until the lists are whole again.
    std::vector<std::shared_ptr<Subscription>> ended;
    for (auto& [topic, subscriptions] : by_topic_) {
        std::erase_if(subscriptions, [&](const auto& subscription) {
            subscription->has_ended = is_meant(*subscription);
            if (subscription->has_ended) ended.push_back(subscription);
            return subscription->has_ended;
        });
    }
    return ended.size();
}

bool Events::unsubscribe(const Author& author, Token token) {
    return end_where([&](const Subscription& any) { return any.token == token && any.who == author.who; }) >
           0;
}

void Events::forget(std::string_view who) {
    end_where([&](const Subscription& any) { return any.who == who; });
}

void Events::publish(const std::string& topic, std::string_view payload) {
    require_topic(topic);
    if (topic.starts_with("blse."))
        throw Error("", "topics that start with 'blse.' are the game's", "start yours with your mod's name");
    constexpr int deepest = 16;
    if (depth_ >= deepest)
        throw Unavailable(formatted("{} is published in answer to itself, without end", quote(topic)));
    const ScopedValue deeper(depth_, depth_ + 1);
    deliver(topic, payload);
}

void Events::announce(const std::string& topic, std::initializer_list<std::string_view> fields) {
    deliver(topic, join(fields, std::string_view("\0", 1)));
}

void Events::deliver(const std::string& topic, std::string_view payload) {
    const auto found = by_topic_.find(topic);
    if (found == by_topic_.end()) return;
    // A listener may subscribe and unsubscribe.
    for (const auto& subscription : std::vector(found->second)) {
        if (!subscription->has_ended) subscription->listener(topic, payload);
    }
}

}  // namespace modweave::extender
