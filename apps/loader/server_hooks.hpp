#pragma once

namespace modweave::loader {

/// Waits for the engine to ask for the server's interface, and then follows its start, levels, frames and
/// end. False if engine.dll is not as expected.
bool hook_server_when_asked_for();

}  // namespace modweave::loader
