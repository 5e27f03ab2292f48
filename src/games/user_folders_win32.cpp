#include <shlobj.h>
#include <windows.h>

#include <array>

#include "base/paths.hpp"
#include "base/win32.hpp"
#include "games/user_folders.hpp"

namespace modweave {

namespace {

using WidePath = std::array<wchar_t, MAX_PATH>;

std::string known_folder(int which) {
    WidePath path{};
    SHGetFolderPathW(nullptr, which, nullptr, SHGFP_TYPE_CURRENT, path.data());
    return typed_path(win32::narrow(path.data()));
}

void add_registered_path(HKEY parent, const wchar_t* key, const wchar_t* name,
                         std::vector<std::string>& paths) {
    WidePath path{};
    DWORD size = sizeof path;
    if (RegGetValueW(parent, key, name, RRF_RT_REG_SZ, nullptr, path.data(), &size) == ERROR_SUCCESS)
        paths.push_back(typed_path(win32::narrow(path.data())));
}

}  // namespace

UserFolders UserFolders::of_this_user() {
    UserFolders folders{known_folder(CSIDL_PERSONAL)};
    add_registered_path(HKEY_CURRENT_USER, LR"(Software\Valve\Steam)", L"SteamPath", folders.steam_roots);
    add_registered_path(HKEY_LOCAL_MACHINE, LR"(Software\Valve\Steam)", L"InstallPath", folders.steam_roots);
    HKEY games = nullptr;
    if (RegOpenKeyExW(HKEY_LOCAL_MACHINE, LR"(Software\GOG.com\Games)", 0, KEY_READ, &games) ==
        ERROR_SUCCESS) {
        WidePath game{};
        for (DWORD i = 0; RegEnumKeyW(games, i, game.data(), game.size()) == ERROR_SUCCESS; ++i)
            add_registered_path(games, game.data(), L"path", folders.gog_games);
        RegCloseKey(games);
    }
    folders.heroic_lists = {join_path(known_folder(CSIDL_APPDATA), "heroic/gog_store/installed.json")};
    return folders;
}

}  // namespace modweave
