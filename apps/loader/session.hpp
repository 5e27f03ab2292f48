#pragma once

#include <windows.h>

#include <set>

#include "base/win32.hpp"
#include "extender/plugin/plugins.hpp"
#include "extender/python/scripts.hpp"
#include "extender/served_files.hpp"
#include "games/bloodlines/extender_files.hpp"
#include "games/bloodlines/game_folders.hpp"
#include "games/workspace.hpp"
#include "loader/live_game.hpp"

namespace modweave::loader {

/// All that lasts as long as the game does.
struct Session {
    Session(Log& run_log, const std::string& root, const std::string& game_folder)
        : log(run_log),
          is_on_applied(equal_nocase(game_folder, bloodlines::applied_folder_name)),
          workspace({win32::disk_that_never_waits()}, {root, is_on_applied ? "" : game_folder}),
          core(workspace.view(), game),
          files(core, join_path(parent_path(log.path), "cache/files"), is_on_applied),
          spellings{join_path(root, game_folder),
                    join_path(workspace.host().disk.real_path(root), game_folder), game_folder} {
        std::array<wchar_t, 4096> here{};
        GetCurrentDirectoryW(here.size(), here.data());
        spellings.push_back(join_path(typed_path(win32::narrow(here.data())), game_folder));
    }

    Log& log;
    const bool is_on_applied;
    Workspace workspace;
    LiveGame game{log};
    extender::Extender core;
    extender::ServedFiles files;
    std::vector<std::string> spellings;
    std::optional<extender::Plugins> plugins;
    std::optional<extender::python::Scripts> scripts;
    /// Without scripts, plugins or outfits, the game's frames and entities are left alone.
    const bool has_code = !core.wardrobe.all().empty() || !bloodlines::script_files(core.view).empty() ||
                          !bloodlines::plugin_files(core.view).empty();

    std::uint32_t server_starts = 0;
    bool is_server_hooked = false;
    bool is_client_hooked = false;
    std::string level_entities;        ///< The game may keep pointing into it.
    std::set<std::string> classnames;  ///< Entities keep pointing to their names.
    std::string name_to_create;
    void* (*create_template)() = nullptr;

    ImportHook<decltype(GetProcAddress)> engine_lookup, server_lookup;
    void* server_start = nullptr;
    void* level_start = nullptr;
    void* frame = nullptr;
    void* level_end = nullptr;
    void* server_end = nullptr;
    void* client_item_name = nullptr;
};

/// Never destroyed: at the process's end the game's DLLs may be gone already.
inline Session* session = nullptr;

template <typename Function>
Function* original(void* address, Function* /*ours*/) {
    return reinterpret_cast<Function*>(address);
}

}  // namespace modweave::loader
