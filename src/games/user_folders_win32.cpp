#include <shlobj.h>
#include <windows.h>

#include <array>

#include "base/paths.hpp"
#include "base/win32.hpp"
#include "games/user_folders.hpp"

namespace modweave {

UserFolders UserFolders::of_this_user() {
    UserFolders folders;
    std::array<wchar_t, MAX_PATH> path{};
    if (SUCCEEDED(SHGetFolderPathW(nullptr, CSIDL_PERSONAL, nullptr, SHGFP_TYPE_CURRENT, path.data()))) {
        folders.documents = typed_path(win32::narrow(path.data()));
    }
    DWORD size = sizeof path;
    if (RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Valve\Steam)", L"SteamPath", RRF_RT_REG_SZ, nullptr,
                     path.data(), &size) == ERROR_SUCCESS) {
        folders.steam_roots.push_back(typed_path(win32::narrow(path.data())));
    }
    return folders;
}

}  // namespace modweave
