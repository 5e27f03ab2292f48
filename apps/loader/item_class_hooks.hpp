#pragma once

// Makes the server create, and the client recognise, the item classes that mods add.

namespace modweave::loader {

/// False if vampire.dll is not as expected.
bool hook_item_creation();
void hook_client();

}  // namespace modweave::loader
