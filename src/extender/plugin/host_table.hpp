#pragma once

#include "extender/plugin/plugins.hpp"

namespace modweave::extender {

/// Entries that Modweave does not offer give what BLSE's give when they fail.
void fill_host_table(Plugin& plugin);

}  // namespace modweave::extender
