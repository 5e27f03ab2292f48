/* Vampire.exe, with the Unofficial Patch's plugin loader. */

#include <stdio.h>
#include <windows.h>
/* This one needs the one above. */
#include <psapi.h>

static HMODULE plugins[8];
static int plugin_count;
static double seconds_in_plugins;

static double now(void) {
    LARGE_INTEGER count, rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

static void resolve_imports(char* base, const IMAGE_NT_HEADERS* headers) {
    IMAGE_IMPORT_DESCRIPTOR* dll = (void*)(base + headers->OptionalHeader.DataDirectory[1].VirtualAddress);
    for (; dll->Name; ++dll) {
        HMODULE other = LoadLibraryA(base + dll->Name);
        FARPROC* place = (void*)(base + dll->FirstThunk);
        for (DWORD *name = (void*)(base + dll->OriginalFirstThunk), before; *name; ++name, ++place) {
            VirtualProtect(place, 4, PAGE_READWRITE, &before);
            *place = GetProcAddress(other, base + *name + 2);
        }
    }
}

/* The plugins are told after the DLL is mapped, and before its own code runs. */
static HMODULE load(const char* path, const char* name) {
    char* base = (char*)LoadLibraryExA(path, NULL, DONT_RESOLVE_DLL_REFERENCES);
    const IMAGE_NT_HEADERS* headers = (void*)(base + ((IMAGE_DOS_HEADER*)base)->e_lfanew);
    resolve_imports(base, headers);
    char callback[64];
    snprintf(callback, sizeof callback, "loaded_%s", name);
    const double start = now();
    for (int i = 0; i < plugin_count; ++i) {
        FARPROC told = GetProcAddress(plugins[i], callback);
        if (told) ((void (*)(void))told)();
    }
    seconds_in_plugins += now() - start;
    ((BOOL(WINAPI*)(void*, DWORD, void*))(base + headers->OptionalHeader.AddressOfEntryPoint))(
        base, DLL_PROCESS_ATTACH, NULL);
    return (HMODULE)base;
}

static int walk(const wchar_t* folder) {
    wchar_t path[1024];
    WIN32_FIND_DATAW found;
    int files = 0;
    _snwprintf(path, 1024, L"%s\\*", folder);
    HANDLE search = FindFirstFileExW(path, FindExInfoBasic, &found, FindExSearchNameMatch, NULL,
                                     FIND_FIRST_EX_LARGE_FETCH);
    for (BOOL more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &found)) {
        if (!(found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)) {
            ++files;
        } else if (found.cFileName[0] != L'.') {
            _snwprintf(path, 1024, L"%s\\%s", folder, found.cFileName);
            files += walk(path);
        }
    }
    FindClose(search);
    return files;
}

static double megabytes_in_use(void) {
    PROCESS_MEMORY_COUNTERS memory;
    K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return memory.WorkingSetSize / 1e6;
}

/* For the benchmark: the plugins' start beside a bare walk of the install. */
static void measure(double megabytes_before) {
    const double megabytes = megabytes_in_use() - megabytes_before, start = now();
    const int files = walk(L".");
    printf("{\"plugins\": %f, \"megabytes\": %f, \"walk\": %f, \"files\": %d}\n", seconds_in_plugins,
           megabytes, now() - start, files);
}

int main(void) {
    char root[MAX_PATH];
    GetModuleFileNameA(NULL, root, sizeof root);
    *strrchr(root, '\\') = 0;
    SetCurrentDirectoryA(root);
    SetDllDirectoryA("Bin");
    /* A crash must end the run, not wait for a debugger. */
    SetErrorMode(SEM_NOGPFAULTERRORBOX);

    const double megabytes_before = megabytes_in_use();
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA("Bin\\loader\\*.vtm", &found);
    for (BOOL more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileA(search, &found)) {
        char path[2 * MAX_PATH];
        snprintf(path, sizeof path, "Bin\\loader\\%s", found.cFileName);
        plugins[plugin_count++] = LoadLibraryA(path);
    }
    FILE* commands = fopen("commands.txt", "r");
    for (int restarts = 1; restarts;) {
        HMODULE files = load("Bin\\filesystem_stdio.dll", "filesystem_stdio");
        HMODULE engine = load("Bin\\engine.dll", "engine");
        restarts =
            ((int (*)(const char*, FILE*, void*))(void*)GetProcAddress(engine, "Run"))(root, commands, load);
        FreeLibrary(engine);
        FreeLibrary(files);
    }
    if (strstr(GetCommandLineA(), "-measure")) measure(megabytes_before);
    return 0;
}
