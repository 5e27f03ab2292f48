/* The server: entities that are made through its own exports, inventories, and their Python interface. */

#define TREE 0x89d7c8
#define TREE_READER 0x259de0
#include "item_tree.h"

/* Makes the DLL as large as the game's, so that the game's offsets lie inside it. */
EXPORT char room[0xa90000];

enum {
    handle_at = 4,
    native_class_at = 8,
    networked_at = 12,
    map_at = 16,
    classname_at = 284,
    name_at = 620,
    stack_at = 2256,
    items_at = 5668,
    in_hand_at = 6564,
    entity_bytes = 8192
};

typedef struct {
    int type;
    const char* name;
    int offset, packed_offset;
    short count, flags;
    char rest[24];
} Field;

typedef struct DataMap {
    const Field* fields;
    int count;
    const char* name;
    const struct DataMap* base;
} DataMap;

static const Field base_fields[] = {{0}, {2, "m_iName", name_at, 0, 1}};
static const Field item_fields[] = {{4, "m_iItemCount", stack_at, 0, 1}};
static const Field character_fields[] = {{12, "m_hMyWeapons", items_at, 0, 224},
                                         {12, "m_hActiveWeapon", in_hand_at, 0, 1}};
static const DataMap base_map = {base_fields, 2, "CBaseEntity"},
                     item_map = {item_fields, 1, "CWeapon", &base_map},
                     character_map = {character_fields, 2, "CCharacter", &base_map},
                     player_map = {NULL, 0, "CPlayer", &character_map};

static void* files;
static char* entities[64];
static int serial, next_index;

static void set_edict(int index, void* networked) {
    ((void (*)(int, void*))(void*)GetProcAddress(GetModuleHandleA("engine.dll"), "SetEdict"))(index,
                                                                                              networked);
}

static METHOD void* entity_of(char* networked) {
    return networked - networked_at;
}

static METHOD void* handle_of(char* entity) {
    return entity + handle_at;
}

static METHOD void* data_map(char* entity) {
    return FIELD(void*, entity, map_at);
}

static METHOD void set_classname(char* entity, const char* name) {
    FIELD(const char*, entity, classname_at) = name;
}

static void* construct(const char* classname, const DataMap* map, int index) {
    static void* methods[] = {[1] = handle_of, [82] = data_map, [122] = set_classname};
    static void* networked_methods[] = {[4] = entity_of};
    char* entity = entities[index] = calloc(entity_bytes, 1);
    FIELD(void*, entity, 0) = methods;
    FIELD(void*, entity, networked_at) = networked_methods;
    FIELD(int, entity, handle_at) = ++serial << 13 | index;
    FIELD(const void*, entity, map_at) = map;
    FIELD(const char*, entity, native_class_at) = classname;
    memset(entity + items_at, 255, in_hand_at + 4 - items_at);
    set_classname(entity, classname);
    set_edict(index, entity + networked_at);
    return entity;
}

#define ENTITY_CLASS(name, map)                                        \
    EXPORT void* name(void) { /* NOLINT(bugprone-macro-parentheses) */ \
        return construct(#name, &(map), next_index++);                 \
    }
ENTITY_CLASS(worldspawn, base_map)
ENTITY_CLASS(light, base_map)
ENTITY_CLASS(func_door, base_map)
ENTITY_CLASS(func_door_rotating, base_map)
ENTITY_CLASS(item_container, character_map)
ENTITY_CLASS(item_w_katana, item_map)

/* Gives its index, or 0. */
static int create(const char* classname) {
    void* (*factory)(void) = (void*)GetProcAddress((HMODULE)&__ImageBase, classname);
    if (!factory) return Msg("unknown entity type %s\n", classname), 0;
    char* entity = factory();
    if (data_map(entity) == &item_map) item_record(files, FIELD(char*, entity, classname_at));
    return FIELD(int, entity, handle_at) & 8191;
}

EXPORT void* FindByName(const char* name) {
    for (int i = 0; i < 64; ++i) {
        const char* own = entities[i] ? FIELD(char*, entities[i], name_at) : NULL;
        if (own && !_stricmp(own, name)) return entities[i];
    }
    return NULL;
}

static void carry(char* owner, char* item, int in_hand) {
    int* slot = &FIELD(int, owner, items_at);
    while (*slot != -1) ++slot;
    *slot = FIELD(int, item, handle_at);
    if (in_hand) FIELD(int, owner, in_hand_at) = *slot;
}

static void* python(const char* name) {
    return (void*)GetProcAddress(GetModuleHandleA("vampire_python21.dll"), name);
}

/* native(deed, entity's index, text, other entity's index) */
static void* native(void* self, void* arguments) {
    const char *deed, *text = "";
    int index = 0, other = 0, result = 0;
    if (!((int (*)(void*, const char*, ...))python("PyArg_ParseTuple"))(arguments, "s|isi", &deed, &index,
                                                                        &text, &other))
        return NULL;
    char* entity = entities[index];
    if (!strcmp(deed, "print")) Msg("%s", text);
    if (!strcmp(deed, "create")) result = create(text);
    if (!strcmp(deed, "find") && FindByName(text)) result = FIELD(int, FindByName(text), handle_at) & 8191;
    if (!strcmp(deed, "name")) FIELD(char*, entity, name_at) = _strdup(text);
    if (!strcmp(deed, "carry")) carry(entity, entities[other], index == 1);
    if (!strcmp(deed, "show")) print_item("server", item_record(files, FIELD(char*, entity, classname_at)));
    return ((void* (*)(const char*, ...))python("Py_BuildValue"))("i", result);
}

static const char script_interface[] =
    "import sys\n"
    "class Console:\n"
    "    def write(self, text): native('print', 0, text)\n"
    "sys.stdout = sys.stderr = Console()\n"
    "class Entity:\n"
    "    model = 'models/body.mdl'\n"
    "    def __init__(self, index): self.__dict__['index'] = index\n"
    "    def __setattr__(self, key, value):\n"
    "        if key == 'speed' and type(value) != type(1): raise TypeError\n"
    "        self.__dict__[key] = value\n"
    "        print 'key', key, repr(value)\n"
    "    def SetName(self, name): native('name', self.index, name)\n"
    "    def SetModel(self, model): self.model = model\n"
    "    def SetQuest(self, quest, state): print 'quest', quest, state\n"
    "    def SetSpeed(self, speed): print 'speed %d' % (speed + 0)\n"
    "    def GiveItem(self, name): native('carry', self.index, '', native('create', 0, name))\n"
    "    SpawnItemInContainer = GiveItem\n"
    "    def HasItem(self, name): return 1\n"
    "    def PickUp(self, name): native('carry', self.index, '', native('find', 0, name))\n"
    "    def Show(self): native('show', self.index)\n"
    "class Globals:\n"
    "    def __getattr__(self, key): return 0\n"
    "G = Globals()\n"
    "player = Entity(1)\n"
    "def entity(index): return index and Entity(index) or None\n"
    "def FindPlayer(): return player\n"
    "def FindEntityByName(name): return entity(native('find', 0, name))\n"
    "def CreateEntityNoSpawn(name, origin, angles): return entity(native('create', 0, name))\n"
    "def CallEntitySpawn(entity): print 'spawned'\n";

static METHOD char start(void* self, Factory engine, Factory physics, Factory file_system, void* globals) {
    static struct {
        const char* name;
        void* function;
        int flags;
        const char* help;
    } definition = {"native", native, 1};
    files = file_system("VFileSystem005", NULL);
    if (!GetModuleHandleA("vampire_python21.dll")) return 1;
    void* main_module = ((void* (*)(const char*))python("PyImport_AddModule"))("__main__");
    void* function = ((void* (*)(void*, void*))python("PyCFunction_New"))(&definition, NULL);
    ((int (*)(void*, const char*, void*))python("PyObject_SetAttrString"))(main_module, "native", function);
    ((int (*)(const char*))python("PyRun_SimpleString"))(script_interface);
    return 1;
}

/* Prints each entity that has a name. */
static METHOD char start_level(void* self, const char* map, const char* text, const char* previous,
                               const char* landmark, int loads) {
    next_index = 2;
    for (const char* block = strchr(text, '{'); block; block = strchr(block + 1, '{')) {
        char pairs[2048] = "", classname[128], name[128], speed[128];
        sscanf(block, "%2047[^}]", pairs);
        if (!*value_of(pairs, "classname", classname)) ExitProcess(3);
        const int index = create(classname);
        if (!index || !*value_of(pairs, "targetname", name)) continue;
        FIELD(char*, entities[index], name_at) = _strdup(name);
        Msg("%s %s %s\n", FIELD(char*, entities[index], classname_at), name, value_of(pairs, "speed", speed));
    }
    return 1;
}

/* The player comes after the level has started, with what he carried before. */
static METHOD void frame(void* self, int simulates) {
    if (entities[1] || !next_index) return;
    char* player = construct("player", &player_map, 1);
    carry(player, entities[create("item_w_katana")], 1);
}

static METHOD void end_level(void* self) {
    for (int i = 0; i < 64; ++i) {
        free(entities[i]);
        entities[i] = NULL;
        set_edict(i, NULL);
    }
    next_index = 0;
}

static METHOD void stop(void* self) {}

EXPORT void* CreateInterface(const char* name, int* status) {
    static void* const methods[24] = {[1] = start, [3] = start_level, [5] = frame, end_level, [8] = stop};
    static Interface server = {(void**)methods};
    return strcmp(name, has_option("ServerGameDLL002") ? "ServerGameDLL003" : "ServerGameDLL002") ? NULL
                                                                                                  : &server;
}

BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void* reserved) {
    if (reason != DLL_PROCESS_ATTACH) return TRUE;
    claim_build(0x41afafae, 0xab9000);
    start_tree();
    return TRUE;
}
