#pragma once

#include <functional>
#include <map>

#include "extender/author.hpp"

namespace modweave::extender {

/// Messages between the game, scripts and plugins. They are delivered at once, in the order of subscribing.
class Events {
public:
    using Token = std::uint64_t;
    using Listener = std::function<void(const std::string& topic, std::string_view payload)>;

    /// Throws Error for a topic that is empty or too long.
    Token subscribe(const Author& author, const std::string& topic, Listener listener);
    /// Only one's own.
    bool unsubscribe(const Author& author, Token token);
    void forget(std::string_view who);

    /// For mods. Throws Error for a bad topic, or one of the game's.
    void publish(const std::string& topic, std::string_view payload);
    /// For the game. The fields get a zero byte between them.
    void announce(const std::string& topic, std::initializer_list<std::string_view> fields = {});

private:
    struct Subscription {
        Token token;
        std::string who;
        Listener listener;
        bool has_ended = false;
    };

    void deliver(const std::string& topic, std::string_view payload);
    std::size_t end_where(const std::function<bool(const Subscription&)>& is_meant);

    std::map<std::string, std::vector<std::shared_ptr<Subscription>>> by_topic_;
    Token last_token_ = 0;
    int depth_ = 0;
};

}  // namespace modweave::extender
