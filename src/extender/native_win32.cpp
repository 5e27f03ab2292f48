#include <windows.h>

#include <algorithm>
#include <array>

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"
#include "base/paths.hpp"
#include "base/win32.hpp"
#include "extender/native.hpp"

namespace modweave::extender {

Library Library::load(const std::string& path) {
    std::array<wchar_t, 4096> full{};
    GetFullPathNameW(win32::wide(path).c_str(), full.size(), full.data(), nullptr);
    // Windows' own box about a bad DLL would wait, unseen, behind the full-screen game.
    DWORD error_mode = 0;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &error_mode);
    // The DLLs that it needs stand beside it.
    HMODULE handle = LoadLibraryExW(full.data(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH);
    const DWORD cause = GetLastError();
    SetThreadErrorMode(error_mode, nullptr);
    if (handle != nullptr) return {handle, path};
    throw Error(path, formatted("cannot load this library: {}",
                                cause == ERROR_BAD_EXE_FORMAT  ? "it is not a 32-bit DLL"
                                : cause == ERROR_MOD_NOT_FOUND ? "it, or a DLL that it needs, is missing"
                                                               : win32::error_text(cause)));
}

void* Library::find(const char* name) const {
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name));
}

void Library::unload() const {
    FreeLibrary(static_cast<HMODULE>(handle_));
}

const char* null_device() {
    return "NUL";
}

std::string program_folder() {
    std::array<wchar_t, 4096> path{};
    GetModuleFileNameW(nullptr, path.data(), path.size());
    return std::string(parent_path(typed_path(win32::narrow(path.data()))));
}

std::optional<std::string> c_library_path(const std::string& path) {
    std::string native = path;
    std::ranges::replace(native, '/', '\\');
    if (auto spelled = transcode(native, utf8, GetACP())) return spelled;
    // The short name has no letters from outside the system's code page, but not every drive keeps such
    // names.
    std::array<wchar_t, 4096> short_path{};
    GetShortPathNameW(win32::wide(native).c_str(), short_path.data(), short_path.size());
    if (short_path[0] == 0) return std::nullopt;
    return transcode(win32::narrow(short_path.data()), utf8, GetACP());
}

}  // namespace modweave::extender
