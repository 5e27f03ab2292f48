/* The interface for mods' native plugins: 32-bit DLLs whose functions are cdecl. docs/plugins.md describes
 * it. The table is laid out as BLSE's, so one DLL serves both. */
#ifndef MODWEAVE_PLUGIN_H
#define MODWEAVE_PLUGIN_H

#include <stddef.h>
#include <stdint.h>

#define MODWEAVE_NO_ENTITY 0xffffffffu

/* A plugin may export one of these as BLSE_Plugin. */
struct ModweavePluginInfo {
    uint32_t struct_size;
    const char* name;
    const char* version;
    const char* author;
    const char* description;
    const char* requires_blse;
    const char* dependencies; /* "one, other >= 1.2" */
};

struct ModweaveItemInfo {
    uint32_t struct_size; /* The caller sets it. */
    char name[128];
    char type[64];
    char model[128];
    int32_t price, sell_price, weight, flags;
    char description[2048];
};

typedef void (*ModweaveListener)(const char* topic, const void* payload, size_t size, void* user);
typedef void (*ModweaveCommand)(int count, const char* const* words, const char* rest, void* user);
/* To change the text, call set(set_context, new_text, new_size). */
typedef void (*ModweaveFilter)(void* user, const char* name, const char* text, size_t size,
                               void (*set)(void* set_context, const char* text, size_t size),
                               void* set_context);

/* A plugin exports: int BLSE_PluginLoad(const struct ModweaveHost* host), which gives 0 to be unloaded.
 * Every function but log takes `context` first. */
struct ModweaveHost {
    uint32_t struct_size;
    uint32_t api_version;
    void (*log)(const char* message);
    void* context;
    uint64_t (*subscribe)(void*, const char* topic, ModweaveListener, void* user);
    int (*unsubscribe)(void*, uint64_t token);
    int (*publish)(void*, const char* topic, const void* payload, size_t size);
    const char* runtime_version;
    const char* build_profile;
    void* unsupported_9[2];
    int (*add_command)(void*, const char* name, const char* help, ModweaveCommand, void* user);
    void (*console_print)(void*, const char* text);
    void* unsupported_13[4];
    int (*list_inventory)(void*, const char* name, char* buffer, size_t capacity, size_t* size);
    int (*show_text)(void*, const char* text, int place);
    void* unsupported_19[19];
    int (*plugin_version)(void*, const char* name, char* buffer, size_t capacity, size_t* size);
    int (*list_plugins)(void*, char* buffer, size_t capacity, size_t* size);
    void* unsupported_40[2];
    int (*add_task)(void*, void (*task)(void* user), void* user);
    void* unsupported_43[8];
    int (*item_info)(void*, const char* classname, struct ModweaveItemInfo* info);
    int (*list_items)(void*, char* buffer, size_t capacity, size_t* size);
    void* unsupported_53[24];
    int (*item_set)(void*, const char* classname, const char* field, const char* value);
    int (*item_reset)(void*, const char* classname);
    void* unsupported_79[3];
    int (*item_files)(void*, char* buffer, size_t capacity, size_t* size);
    void* unsupported_83[36];
    int (*fire_input)(void*, uint32_t entity, const char* input, const char* value, uint32_t activator);
    void* unsupported_120[12];
    uint32_t (*spawn_entity)(void*, const char* classname, const float* origin, float yaw,
                             const char* const* keys_and_values, size_t pairs);
    void* unsupported_133[1];
    int (*give_item)(void*, uint32_t owner, const char* classname);
    void* unsupported_135[1];
    int (*item_count)(void*, uint32_t owner, const char* classname);
    void* unsupported_137[33];
    int (*provide_file)(void*, const char* path, const void* data, size_t size);
    int (*add_file_filter)(void*, const char* path, ModweaveFilter, void* user);
    int (*add_map_filter)(void*, ModweaveFilter, void* user);
    int (*list_mods)(void*, char* buffer, size_t capacity, size_t* size);
    int (*mod_file_owner)(void*, const char* path, char* buffer, size_t capacity, size_t* size);
    int (*add_dialog)(void*, const char* name, const char* rows);
    int (*extend_dialog)(void*, const char* file, const char* rows);
    int (*add_dialog_reply)(void*, const char* file, int npc_line, const char* row, int first);
    void* unsupported_178[6];
    int (*mod_info)(void*, const char* folder, char* buffer, size_t capacity, size_t* size);
    void* unsupported_185[23];
    int (*add_model_animations)(void*, const char* model, const char* file, uint32_t replaces);
    void* unsupported_209[1];
    int (*add_item_class)(void*, const char* classname, const char* template_class);
    int (*item_classes)(void*, char* buffer, size_t capacity, size_t* size);
    int (*add_outfit)(void*, const char* id, const char* fields);
    int (*wear_outfit)(void*, const char* id);
    int (*worn_outfit)(void*, char* buffer, size_t capacity, size_t* size);
    int (*list_outfits)(void*, char* buffer, size_t capacity, size_t* size);
    void* unsupported_216[2];
};

#endif
