/* Another plugin, which hooks the same import after ours has, and hides the files that it does not know. */

#include "common.h"

static HANDLE(WINAPI* next)(const char*, WIN32_FIND_DATAA*);

static HANDLE WINAPI find_first(const char* name, WIN32_FIND_DATAA* found) {
    if (strstr(name, "spied")) Msg("(seen) ");
    return strstr(name, "new") ? INVALID_HANDLE_VALUE : next(name, found);
}

EXPORT void loaded_engine(void) {
    char* base = (char*)GetModuleHandleA("filesystem_stdio.dll");
    const IMAGE_NT_HEADERS* headers = (void*)(base + FIELD(int, base, 60));
    for (IMAGE_IMPORT_DESCRIPTOR* dll =
             (void*)(base + headers->OptionalHeader.DataDirectory[1].VirtualAddress);
         dll->Name; ++dll) {
        for (int i = 0; FIELD(int, base, dll->OriginalFirstThunk + 4 * i); ++i) {
            if (strcmp(base + FIELD(int, base, dll->OriginalFirstThunk + 4 * i) + 2, "FindFirstFileA") != 0)
                continue;
            next = FIELD(void*, base, dll->FirstThunk + 4 * i);
            write_protected(base + dll->FirstThunk + 4 * i, &(void*){find_first}, 4);
        }
    }
}
