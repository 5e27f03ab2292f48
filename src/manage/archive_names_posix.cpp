#include <archive_entry.h>

#include <clocale>

#include "manage/archive_names.hpp"

namespace modweave::manage {

std::shared_ptr<void> use_utf8_names() {
    static auto* const utf8_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return {uselocale(utf8_locale), uselocale};
}

std::optional<std::string> entry_name(archive_entry* entry) {
    const char* name = archive_entry_pathname(entry);
    return name != nullptr ? std::optional<std::string>(name) : std::nullopt;
}

void set_entry_name(archive_entry* entry, const std::string& name) {
    archive_entry_set_pathname(entry, name.c_str());
}

}  // namespace modweave::manage
