#pragma once

// libarchive keeps names in the locale's encoding, and ours are UTF-8 whatever the locale.

#include <memory>
#include <optional>
#include <string>

struct archive_entry;

namespace modweave::manage {

/// libarchive must handle a name only while this thread holds what this gives.
std::shared_ptr<void> use_utf8_names();

/// Nothing if it could not be decoded.
std::optional<std::string> entry_name(archive_entry* entry);
void set_entry_name(archive_entry* entry, const std::string& name);

}  // namespace modweave::manage
