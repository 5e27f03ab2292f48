#include "base/formatted.hpp"
#include "extender/reports.hpp"
#include "games/bloodlines/item_checks.hpp"
#include "loader/item_class_hooks.hpp"
#include "loader/server_hooks.hpp"
#include "loader/session.hpp"
#include "mods/version.hpp"

namespace modweave::loader {

namespace {

namespace python = extender::python;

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
    session->scripts.emplace(session->core, session->files.build_merged_modules()).run_all();
}

void stop_server() {
    session->game.disconnect();
    session->scripts.reset();
}

void start_server(InterfaceFactory engine) {
    LiveGame& game = session->game;
    stop_server();
    game.connect(engine, session->core.view);
    game.creates_classes = game.build_id() && hook_item_creation();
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
    using extender::text_of;
    session->log.guard([&] {
        session->core.level_ends();
        session->game.is_level_running = false;
        hook_client();
        auto changed =
            entities != nullptr ? session->files.level_entities(text_of(map), entities) : std::nullopt;
        if (!changed) return;
        session->level_entities = std::move(*changed);
        entities = session->level_entities.c_str();
        session->log.write(
            Diagnostic{Severity::note, "maps", text_of(map) + " starts with the mods' changes"});
    });
    const bool has_started = original(session->level_start, level_start_hook)(server, unused, map, entities,
                                                                              previous, landmark, is_loading);
    session->game.is_level_running = has_started;
    session->log.guard([&] {
        if (has_started && session->has_code)
            session->core.level_started({text_of(map), text_of(previous), text_of(landmark),
                                         (is_loading & 0xff) != 0 && text_of(previous).empty()});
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

}  // namespace

bool hook_server_when_asked_for() {
    return session->engine_lookup.install(Module("engine.dll"), "GetProcAddress", engine_lookup_hook);
}

}  // namespace modweave::loader
