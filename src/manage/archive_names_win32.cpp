#include <archive_entry.h>

#include "base/win32.hpp"
#include "manage/archive_names.hpp"

namespace modweave::manage {

std::shared_ptr<void> use_utf8_names() {
    return nullptr;
}

// The RAR 5 reader gives UTF-8 and the others UTF-16, and libarchive goes between them by way of the locale.
std::optional<std::string> entry_name(archive_entry* entry) {
    const wchar_t* wide = archive_entry_pathname_w(entry);
    const char* narrow = wide == nullptr ? archive_entry_pathname_utf8(entry) : nullptr;
    if (narrow != nullptr) return narrow;
    if (wide == nullptr || std::wstring_view(wide).find(L'\uFFFD') != std::wstring_view::npos)
        return std::nullopt;
    return win32::narrow(wide);
}

void set_entry_name(archive_entry* entry, const std::string& name) {
    archive_entry_copy_pathname_w(entry, win32::wide(name).c_str());
}

}  // namespace modweave::manage
