// The plugin loader calls loaded_X before X's own code has run, and again when the engine restarts. So these
// only patch imports, and the real work waits until the engine asks the server for its interface.

#include <windows.h>
// This one needs the one above.
#include <shellapi.h>

#include <set>

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "extender/plugin/plugins.hpp"
#include "extender/python/scripts.hpp"
#include "extender/reports.hpp"
#include "games/bloodlines/extender_files.hpp"
#include "games/bloodlines/game_folders.hpp"
#include "games/bloodlines/item_checks.hpp"
#include "games/bloodlines/loader_state.hpp"
#include "games/workspace.hpp"
#include "loader/file_hooks.hpp"
#include "loader/live_game.hpp"
#include "loader/movie_hook.hpp"
#include "mods/version.hpp"

namespace modweave::loader {

namespace {

namespace python = extender::python;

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

/// All that lasts as long as the game does.
struct Session {
    Session(Log& run_log, const std::string& root, const std::string& game_folder)
        : log(run_log),
          is_on_applied(equal_nocase(game_folder, bloodlines::applied_folder_name)),
          workspace({system_disk()}, {root, is_on_applied ? "" : game_folder}),
          core(workspace.view(), game),
          files(core, join_path(parent_path(log.path), "cache/files"), is_on_applied),
          spellings{join_path(root, game_folder), join_path(system_disk().real_path(root), game_folder),
                    game_folder} {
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
    std::optional<python::Scripts> scripts;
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
Session* session = nullptr;

template <typename Function>
Function* original(void* address, Function* /*ours*/) {
    return reinterpret_cast<Function*>(address);
}

const char* lasting(const std::string& classname) {
    return session->classnames.insert(classname).first->c_str();
}

/// The server looks up a class's function and calls it at once, so one function can serve every added class.
void* create_added_item() {
    const char* name = nullptr;
    session->log.guard([&] {
        name = lasting(session->name_to_create);
        session->core.count_created(name);
    });
    void* entity = session->create_template();
    if (entity != nullptr && name != nullptr) set_classname(entity, name);
    return entity;
}

FARPROC WINAPI server_lookup_hook(HMODULE module, const char* name) {
    const FARPROC found = session->server_lookup.pass_on(module, name);
    if (found != nullptr || IS_INTRESOURCE(name) || module != GetModuleHandleA("vampire.dll")) return found;
    void* creator = nullptr;
    session->log.guard([&] {
        const std::string model = session->core.template_to_create(name);
        creator = model.empty() ? nullptr : Module("vampire.dll").find_export(model.c_str());
        if (creator == nullptr) return;
        session->name_to_create = lower(name);
        session->create_template = reinterpret_cast<void* (*)()>(creator);
    });
    return creator != nullptr ? reinterpret_cast<FARPROC>(reinterpret_cast<void*>(create_added_item))
                              : nullptr;
}

/// The client is not told an item's class, and would read its template's file. The server has the same
/// entity.
const char* __fastcall client_item_name_hook(void* entity, void* unused) {
    const char* name = original(session->client_item_name, client_item_name_hook)(entity, unused);
    session->log.guard([&] {
        const Entities* entities = session->game.entities();
        const extender::Handle handle = handle_of(entity);
        const void* twin =
            entities != nullptr && handle != extender::no_entity ? entities->at_index(handle) : nullptr;
        if (twin == nullptr || name == nullptr) return;
        const std::string classname = Entities::classname(twin);
        const std::string model = session->core.classes.template_of(classname);
        if (!model.empty() && equal_nocase(model, name)) name = lasting(classname);
    });
    return name;
}

void hook_client() {
    if (session->is_client_hooked || !session->game.build_id()) return;
    if (!session->has_code && session->core.classes.all().empty()) return;
    session->is_client_hooked = true;
    session->game.connect_client();
    const std::vector<void**> slots = client_item_name_slots();
    if (slots.empty())
        return session->log.turn_off("new items' own files on the client",
                                     "client.dll is not version 1.2, or its code is not as expected");
    session->client_item_name = *slots.front();
    for (void** slot : slots) overwrite(slot, reinterpret_cast<void*>(client_item_name_hook));
}

void print_status() {
    session->game.print(
        formatted("Modweave " MODWEAVE_VERSION ", for mods up to BLSE {}\n{}, Python {}\nlog: {}\n{}{}\n",
                  blse_version, counted(session->plugins ? session->plugins->loaded().size() : 0, "plugin"),
                  session->scripts ? "runs" : "does not run", session->log.path,
                  extender::load_order_report(session->core.view.mods()),
                  counted(session->core.files.conflicts().size(), "conflict")));
}

void start_python() {
    HMODULE library = GetModuleHandleA("vampire_python21.dll");
    if (library == nullptr)
        return session->log.turn_off("scripts", "the game has not loaded vampire_python21.dll");
    python::use_python({library, "vampire_python21.dll"});
    if (python::api().is_initialized() == 0)
        return session->log.turn_off("scripts", "the game has not started Python");
    session->game.connect_python(session->core.messages);
    session->scripts.emplace(session->core).run_all();
}

void stop_server() {
    session->game.disconnect();
    session->scripts.reset();
}

void start_server(InterfaceFactory engine) {
    LiveGame& game = session->game;
    stop_server();
    game.connect(engine, session->core.view);
    game.creates_classes =
        game.build_id() &&
        session->server_lookup.install(Module("vampire.dll"), "GetProcAddress", server_lookup_hook);
    if (!game.creates_classes)
        session->log.turn_off("new item classes",
                              "vampire.dll is not version 1.2; do not load a save that holds a mod's item");
    if (const std::uint32_t restarts = session->server_starts++; restarts > 0) {
        session->core.events.announce("blse.engine_restart",
                                      {{reinterpret_cast<const char*>(&restarts), sizeof restarts}});
    } else {
        game.add_command("blse", "Shows the mods and their order", [](auto&, auto&) { print_status(); });
        game.add_command("item_classes", "Shows the item classes that mods add", [](auto&, auto&) {
            session->game.print(extender::item_class_report(session->core));
        });
        session->plugins.emplace(session->core).open_all();
        session->plugins->start_all();
    }
    session->log.guard(start_python);
    Diagnostics faults;
    bloodlines::check_item_classes(session->core.view, session->core.classes, faults);
    // Scripts may have provided the files that some patches lacked.
    if (session->server_starts == 1) faults.add(session->core.view.diagnostics());
    session->core.messages.report(faults);
}

/// Scripts come first, so that their filters see the files that the server reads as it starts.
bool __fastcall server_start_hook(void* server, void* unused, InterfaceFactory engine, void* physics,
                                  void* files, void* globals) {
    session->log.guard([&] { start_server(engine); });
    return original(session->server_start, server_start_hook)(server, unused, engine, physics, files,
                                                              globals);
}

bool __fastcall level_start_hook(void* server, void* unused, const char* map, const char* entities,
                                 const char* previous, const char* landmark, int is_loading) {
    const auto text = [](const char* given) { return std::string(given != nullptr ? given : ""); };
    session->log.guard([&] {
        session->core.level_ends();
        session->game.is_level_running = false;
        hook_client();
        auto changed =
            entities != nullptr ? session->files.level_entities(text(map), entities) : std::nullopt;
        if (!changed) return;
        session->level_entities = std::move(*changed);
        entities = session->level_entities.c_str();
        session->log.write(Diagnostic{Severity::note, "maps", text(map) + " starts with the mods' changes"});
    });
    const bool has_started = original(session->level_start, level_start_hook)(server, unused, map, entities,
                                                                              previous, landmark, is_loading);
    session->game.is_level_running = has_started;
    session->log.guard([&] {
        if (has_started && session->has_code)
            session->core.level_started({text(map), text(previous), text(landmark),
                                         (is_loading & 0xff) != 0 && text(previous).empty()});
    });
    return has_started;
}

void __fastcall frame_hook(void* server, void* unused, int is_simulating) {
    original(session->frame, frame_hook)(server, unused, is_simulating);
    if (!session->has_code || !session->plugins) return;
    session->log.guard([&] {
        session->plugins->run_tasks();
        session->core.end_frame((is_simulating & 0xff) != 0);
    });
}

void __fastcall level_end_hook(void* server, void* unused) {
    session->log.guard([] { session->core.level_ends(); });
    session->game.is_level_running = false;
    original(session->level_end, level_end_hook)(server, unused);
}

void __fastcall server_end_hook(void* server, void* unused) {
    session->log.guard([] {
        session->core.level_ends();
        stop_server();
    });
    original(session->server_end, server_end_hook)(server, unused);
}

void hook_server(InterfaceFactory factory) {
    if (std::exchange(session->is_server_hooked, true)) return;
    void* server = factory("ServerGameDLL002", nullptr);
    if (server == nullptr) {
        session->log.write(session->core.view.diagnostics());
        return session->log.turn_off("map patches, scripts, plugins and items",
                                     "vampire.dll has no ServerGameDLL002");
    }
    const auto hook = [&](std::size_t slot, void*& kept, auto* ours) {
        kept = *slot_of(server, slot);
        overwrite(slot_of(server, slot), reinterpret_cast<void*>(ours));
    };
    hook(1, session->server_start, server_start_hook);
    hook(3, session->level_start, level_start_hook);
    hook(5, session->frame, frame_hook);
    hook(6, session->level_end, level_end_hook);
    hook(8, session->server_end, server_end_hook);
}

FARPROC WINAPI engine_lookup_hook(HMODULE module, const char* name) {
    const FARPROC found = session->engine_lookup.pass_on(module, name);
    if (found != nullptr && !IS_INTRESOURCE(name) && std::string_view(name) == "CreateInterface" &&
        module == GetModuleHandleA("vampire.dll"))
        session->log.guard(
            [&] { hook_server(reinterpret_cast<InterfaceFactory>(reinterpret_cast<void*>(found))); });
    return found;
}

void open_session() {
    Disk& disk = system_disk();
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
        if (!session->engine_lookup.install(Module("engine.dll"), "GetProcAddress", engine_lookup_hook))
            session->log.turn_off("map patches, scripts, plugins and items",
                                  "engine.dll does not import GetProcAddress");
    });
}

__declspec(dllexport) void loaded_client() {
    on_loaded([] { session->is_client_hooked = false; });
}
}

}  // namespace modweave::loader
