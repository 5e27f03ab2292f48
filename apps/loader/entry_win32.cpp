// The plugin loader calls loaded_X before X's own code has run, and again when the engine restarts. So these
// only patch imports, and the real work waits until the engine asks the server for its interface.

#include <windows.h>
// This one needs the one above.
#include <shellapi.h>

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "extender/reports.hpp"
#include "games/bloodlines/loader_state.hpp"
#include "loader/file_hooks.hpp"
#include "loader/movie_hook.hpp"
#include "loader/server_hooks.hpp"
#include "loader/session.hpp"

namespace modweave::loader {

namespace {

std::string running_game_folder() {
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> words(CommandLineToArgvW(GetCommandLineW(), &count),
                                                                LocalFree);
    for (int i = 1; i + 1 < count; ++i) {
        if (equal_nocase(win32::narrow(words.get()[i]), "-game"))
            return std::string(file_name(typed_path(win32::narrow(words.get()[i + 1]))));
    }
    return std::string(bloodlines::stock_folder_name);
}

void open_session() {
    Disk& disk = win32::disk_that_never_waits();
    const std::string root = extender::program_folder();
    const std::string folder = path_in_any_case(disk, root, "Bin/loader/blse");
    // BLSE reads the same mods, and blse.log is its own.
    const std::string blse = bloodlines::LoaderState(disk, root).blse;
    make_folders(disk, folder);
    Log& log = *new Log(join_path(folder, blse.empty() ? "blse.log" : "modweave.log"));
    const std::string game_folder = running_game_folder();
    log.write(formatted("Modweave " MODWEAVE_VERSION " in {}, started on {}\n", root, game_folder));
    if (!blse.empty()) return log.turn_off("everything", "BLSE is installed: " + blse);
    if (!log.guard([&] { session = new Session(log, root, game_folder); }))
        return log.turn_off("everything", "the mods could not be read");

    // The hooks must outlive a restart of the engine.
    HMODULE self = nullptr;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                       reinterpret_cast<const char*>(&session), &self);
    const ModList& mods = session->core.view.mods();
    log.codepage = session->core.view.codepage();
    log.write(extender::load_order_report(mods));
    log.write(mods.diagnostics());
    log.guard([&] { mods.record_new_folders(disk); });
    log.guard([] { session->files.report_file_conflicts(); });
}

/// Opens the session on the first call, and then does the work if there is one.
void on_loaded(void (*work)()) noexcept {
    static bool has_tried = false;
    try {
        if (!std::exchange(has_tried, true)) open_session();
    } catch (const std::exception& error) {
        OutputDebugStringA(error.what());  // Not even the log could be made.
    }
    if (session == nullptr) return;
    session->log.guard([&] {
        session->game.serves_files = hook_files(session->files, session->log, session->spellings);
        hook_movies(session->files, session->log);
        work();
    });
}

}  // namespace

extern "C" {

__declspec(dllexport) void loaded_engine() {
    on_loaded([] {});
}

__declspec(dllexport) void loaded_vampire() {
    on_loaded([] {
        session->is_server_hooked = false;
        if (!session->game.serves_files)
            session->log.turn_off("mods' files",
                                  "filesystem_stdio.dll is missing, or reaches the disk in an unknown way");
        if (!hook_server_when_asked_for())
            session->log.turn_off("map patches, scripts, plugins and items",
                                  "engine.dll does not import GetProcAddress");
    });
}

__declspec(dllexport) void loaded_client() {
    on_loaded([] { session->is_client_hooked = false; });
}
}

}  // namespace modweave::loader
