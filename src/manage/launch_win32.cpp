#include <windows.h>
// These need the one above.
#include <objbase.h>
#include <shellapi.h>

#include <algorithm>
#include <span>

#include "base/diagnostics.hpp"
#include "base/paths.hpp"
#include "base/win32.hpp"
#include "manage/launch.hpp"

namespace modweave::manage {

const bool runs_windows_programs = true;

std::vector<std::string> steam_command(const std::string& steam_root) {
    return {join_path(steam_root, "steam.exe")};
}

// Unlike CreateProcess, this also starts a game that is set to run as administrator, as many players' is.
void start_program(const Launch& launch) {
    const auto windows_path = [](std::string path) {
        std::ranges::replace(path, '/', '\\');
        return win32::wide(path);
    };
    // The arguments are switches and folders' names, which cannot hold a quote or a backslash.
    std::string line;
    for (const std::string& word : std::span(launch.words).subspan(1))
        line += (line.empty() ? "" : " ") + (word.find(' ') == npos ? word : '"' + word + '"');
    const std::wstring program = windows_path(launch.words.front());
    const std::wstring arguments = win32::wide(line);
    const std::wstring folder = windows_path(launch.folder);
    SHELLEXECUTEINFOW start{.cbSize = sizeof start,
                            .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                            .lpFile = program.c_str(),
                            .lpParameters = arguments.c_str(),
                            .lpDirectory = folder.empty() ? nullptr : folder.c_str(),
                            .nShow = SW_SHOWNORMAL};
    // The shell's extensions may need COM.
    const bool has_com =
        SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE));
    const DWORD failure = ShellExecuteExW(&start) ? ERROR_SUCCESS : GetLastError();
    if (has_com) CoUninitialize();
    if (failure != ERROR_SUCCESS)
        throw Error(launch.words.front(), "cannot start it: " + win32::error_text(failure),
                    "start the game yourself");
}

}  // namespace modweave::manage
