#include "loader/item_class_hooks.hpp"
#include "loader/session.hpp"

namespace modweave::loader {

namespace {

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

}  // namespace

bool hook_item_creation() {
    return session->server_lookup.install(Module("vampire.dll"), "GetProcAddress", server_lookup_hook);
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

}  // namespace modweave::loader
