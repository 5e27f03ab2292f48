/* Starts everything in the game's order, then runs the lines of commands.txt as its console would. */

#include "common.h"

typedef struct Command {
    void** methods;
    struct Command *parent, *next;
    char is_registered;
    const char *name, *help;
    int flags;
    void (*callback)(void);
    void* completion;
    char has_completion;
} Command;

static void *files, *server;
static HMODULE server_dll, client_dll, python_dll;
static char game_folder[64] = "Vampire", map[64];
static Command* commands;
static char line[1024], words[8][256];
static int word_count;
static const char* rest;
static struct {
    char before[64];
    void* networked;
} edicts[64];
static int message_size;

static void* exported(HMODULE module, const char* name) {
    return (void*)GetProcAddress(module, name);
}

static METHOD void* edict_at(void* self, int index) {
    return index >= 0 && index < 64 && edicts[index].networked ? &edicts[index] : NULL;
}

EXPORT void SetEdict(int index, void* networked) {
    edicts[index].networked = networked;
}

static METHOD int register_message(void* self, const char* name, int size) {
    return strcmp(name, "TextMsg") ? 0 : 70;
}

static METHOD void begin_message(void* self, void* to, int type) {
    const int is_for_player = !CALL(char, to, 4)(to) && !CALL(char, to, 7)(to) && !CALL(char, to, 6)(to) &&
                              CALL(int, to, 2)(to) == 1 && CALL(int, to, 3, int)(to, 0) == 1;
    Msg(type == 70 && is_for_player ? "text" : "a message for nobody");
    message_size = 0;
}

static METHOD void write_byte(void* self, int value) {
    Msg(" %d:", value);
    ++message_size;
}

static METHOD void write_string(void* self, const char* text) {
    if (*text) Msg(" %s", text);
    message_size += (int)strlen(text) + 1;
}

static METHOD void end_message(void* self) {
    Msg(message_size > 192 ? " is too long\n" : "\n");
}

static METHOD const char* all_arguments(void* self) {
    return *rest ? rest : NULL;
}

static METHOD const char* argument(void* self, int index) {
    return words[index];
}

static METHOD int argument_count(void* self) {
    return word_count;
}

static METHOD void register_command(void* self, Command* command) {
    if (command->next || command->is_registered || command->parent != command) return;
    command->next = commands;
    commands = command;
}

static METHOD Command* first_command(void* self) {
    return commands;
}

static METHOD void dispatch(Command* command) {
    command->callback();
}

static void echo(void) {
    Msg("%s\n", rest);
}

EXPORT void* CreateInterface(const char* name, int* status) {
    static void* engine_methods[] = {[38] = edict_at,     [65] = begin_message,    end_message,   write_byte,
                                     [78] = write_string, [82] = register_message, all_arguments, argument,
                                     argument_count};
    static void* console_methods[] = {register_command, [3] = first_command};
    static Interface engine = {engine_methods}, console = {console_methods};
    if (has_option(name)) return NULL;
    return !strcmp(name, "VEngineServer014") ? &engine : !strcmp(name, "VEngineCvar001") ? &console : NULL;
}

static void end_level(void) {
    if (*map) CALL(void, server, 6)(server);
    *map = 0;
}

static void start_level(void) {
    char path[400];
    int size;
    end_level();
    snprintf(path, sizeof path, "maps/%s.bsp", words[1]);
    char* bsp = read_game_file(files, path, &size);
    strncpy(map, words[1], sizeof map - 1);
    CALL(char, server, 3, const char*, const char*, const char*, const char*, int)
    (server, map, bsp + FIELD(int, bsp, 8), NULL, NULL, 0);
    free(bsp);
}

static DWORD WINAPI print_file(void* path) {
    int size;
    char* text = read_game_file(files, path, &size);
    Msg("%s\n", text ? text : "no such file");
    free(text);
    return 0;
}

static void run_python(const char* code) {
    ((int (*)(const char*))exported(python_dll, "PyRun_SimpleString"))(code);
}

__declspec(dllimport) void* WINAPI _BinkOpen(const char* path, DWORD flags);

static void run_line(void) {
    const char* name = words[0];
    if (!strcmp(name, "cat")) {
        print_file((void*)rest);
    } else if (!strcmp(name, "cat_on_thread")) {
        WaitForSingleObject(CreateThread(NULL, 0, print_file, (void*)rest, 0, NULL), INFINITE);
    } else if (!strcmp(name, "hold_open")) {
        CALL(void*, files, 0, const char*, const char*, const char*)(files, rest, "rb", "GAME");
    } else if (!strcmp(name, "write")) {
        void* file =
            CALL(void*, files, 0, const char*, const char*, const char*)(files, words[1], "wb", "GAME");
        CALL(int, files, 3, const void*, int, void*)(files, words[2], (int)strlen(words[2]), file);
        CALL(void, files, 1, void*)(files, file);
    } else if (!strcmp(name, "list")) {
        ((void (*)(const char*))exported(GetModuleHandleA("filesystem_stdio.dll"), "List"))(rest);
    } else if (!strcmp(name, "movie")) {
        _BinkOpen(rest, 0);
    } else if (!strcmp(name, "map")) {
        start_level();
    } else if (!strcmp(name, "frame")) {
        CALL(void, server, 5, int)(server, 1);
    } else if (!strcmp(name, "client_sees")) {
        void* entity = ((void* (*)(const char*))exported(server_dll, "FindByName"))(rest);
        ((void (*)(void*, int, const char*))exported(client_dll, "Receive"))(files, FIELD(int, entity, 4),
                                                                             FIELD(const char*, entity, 8));
    } else {
        for (Command* command = commands; command; command = command->next) {
            if (!_stricmp(command->name, name)) return CALL(void, command, 6)(command);
        }
        run_python(line);
    }
}

static void add_folder(const char* root, const char* name) {
    char path[2 * MAX_PATH];
    snprintf(path, sizeof path, "%s/%s", root, name);
    CALL(void, files, 11, const char*, const char*)(files, _strlwr(path), "GAME");
}

static void start(const char* root, HMODULE (*load)(const char*, const char*)) {
    const Factory file_factory = exported(GetModuleHandleA("filesystem_stdio.dll"), "CreateInterface");
    files = file_factory("VFileSystem005", NULL);
    add_folder(root, "Vampire");
    const char* option = strstr(GetCommandLineA(), "-game ");
    if (option && sscanf(option, "-game %63s", game_folder)) add_folder(root, game_folder);

    static void* command_methods[] = {[6] = dispatch};
    static Command echo_command = {command_methods, &echo_command, .name = "echo", .callback = echo};
    register_command(NULL, &echo_command);

    if ((python_dll = LoadLibraryA("vampire_python21.dll"))) {
        *(int*)exported(python_dll, "Py_NoSiteFlag") = 1;
        ((void (*)(void))exported(python_dll, "Py_Initialize"))();
    }

    server_dll = load("Vampire\\dlls\\vampire.dll", "vampire");
    const Factory server_factory = exported(server_dll, "CreateInterface");
    server = server_factory(has_option("ServerGameDLL002") ? "ServerGameDLL003" : "ServerGameDLL002", NULL);
    CALL(char, server, 1, Factory, Factory, Factory, void*)
    (server, CreateInterface, NULL, file_factory, NULL);
    client_dll = load("Vampire\\cl_dlls\\client.dll", "client");
}

/* Gives whether to start again. */
EXPORT int Run(const char* root, FILE* script, HMODULE (*load)(const char*, const char*)) {
    start(root, load);
    int restarts = 0;
    while (!restarts && script && fgets(line, sizeof line, script)) {
        line[strcspn(line, "\n")] = 0;
        word_count = sscanf(line, "%255s %255s %255s %255s", words[0], words[1], words[2], words[3]);
        rest = line + strcspn(line, " ");
        rest += strspn(rest, " ");
        restarts = !strcmp(line, "_restart");
        if (word_count > 0 && !restarts) run_line();
    }
    end_level();
    CALL(void, server, 8)(server);
    FreeLibrary(client_dll);
    FreeLibrary(server_dll);
    if (python_dll) ((void (*)(void))exported(python_dll, "Py_Finalize"))();
    return restarts;
}
