#pragma once

#include "extender/running_game.hpp"
#include "extender/scoped_value.hpp"

namespace modweave::extender {

/// Where what scripts and plugins have to say goes: to the game's log, or with the file that is being built.
class Messages {
public:
    explicit Messages(RunningGame& game) : game_(game) {}

    void report(const Diagnostic& message) {
        diverted_ != nullptr ? diverted_->add(message) : game_.report(message);
    }
    void report(const Diagnostics& messages) {
        for (const Diagnostic& message : messages.all()) report(message);
    }
    ScopedValue<Diagnostics*> divert_to(Diagnostics& diagnostics) { return {diverted_, &diagnostics}; }

private:
    RunningGame& game_;
    Diagnostics* diverted_ = nullptr;
};

}  // namespace modweave::extender
