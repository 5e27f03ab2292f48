#pragma once

// Outside the game, no mod's code runs unless the user asks for it.

#include "view/view.hpp"

namespace modweave::extender {

/// The mods' scripts, run without the game. For as long as it lasts, the view has their files and filters,
/// and must be built on this thread. What they have to say is among the view's messages.
class Trial {
public:
    /// Throws Error if the library is no Python 2.
    Trial(View& view, const std::string& python_library);
    ~Trial();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// A note that names the mods with scripts, if there are any.
Diagnostics scripts_not_run(const View& view);

}  // namespace modweave::extender
