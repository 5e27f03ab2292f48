#pragma once

#include "extender/messages.hpp"
#include "extender/python/object.hpp"

namespace modweave::extender::python {

/// The functions that the game gives its own scripts, for those parts of `RunningGame` that need no
/// addresses.
class GameScripting {
public:
    explicit GameScripting(Messages& messages) : messages_(messages) {}

    /// Calls a function of game_scripting.cpp's Python code. A fault is reported, and gives None.
    Object call(const char* function, const std::vector<Object>& arguments = {});

    /// Not yet spawned.
    Object create(const NewEntity& entity, const std::string& name);

private:
    Messages& messages_;
    std::optional<Object> helpers_;
};

}  // namespace modweave::extender::python
