/* A stand-in for the game: DLLs with its names, exports, calling conventions and order of starting. It is
 * written from what is known of the game, and takes no code and no number from the loader. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define EXPORT __declspec(dllexport)
#define METHOD __attribute__((thiscall))
#define FIELD(type, base, offset) (*(type*)((char*)(base) + (offset)))
/* Calls the method in a slot of an object's table. */
#define CALL(result, object, slot, ...) ((result(METHOD*)(void*, ##__VA_ARGS__))(*(void***)(object))[slot])

typedef void* (*Factory)(const char* name, int* status);
typedef struct {
    void** methods;
} Interface;

extern IMAGE_DOS_HEADER __ImageBase;
#define OWN(offset) ((char*)&__ImageBase + (offset))

__declspec(dllimport) void Msg(const char* format, ...);

/* The command line says how this copy differs from the known game. */
static inline int has_option(const char* option) {
    return strstr(GetCommandLineA(), option) != NULL;
}

static inline void write_protected(void* place, const void* bytes, size_t size) {
    DWORD before;
    VirtualProtect(place, size, PAGE_EXECUTE_READWRITE, &before);
    memcpy(place, bytes, size);
}

static inline void claim_build(DWORD timestamp, DWORD image_size) {
    IMAGE_NT_HEADERS* headers = (IMAGE_NT_HEADERS*)OWN(__ImageBase.e_lfanew);
    if (has_option("-unknown_build")) return;
    write_protected(&headers->FileHeader.TimeDateStamp, &timestamp, 4);
    write_protected(&headers->OptionalHeader.SizeOfImage, &image_size, 4);
}

/* Gives null if there is no such file. */
static inline char* read_game_file(void* files, const char* path, int* size) {
    void* file = CALL(void*, files, 0, const char*, const char*, const char*)(files, path, "rb", "GAME");
    if (!file) return NULL;
    *size = CALL(int, files, 6, void*)(files, file);
    char* text = calloc(*size + 1, 1);
    CALL(int, files, 2, void*, int, void*)(files, text, *size, file);
    CALL(void, files, 1, void*)(files, file);
    return text;
}

/* The first value after a quoted key; `value` has room for 128. */
static inline char* value_of(const char* text, const char* key, char* value) {
    char quoted[64];
    snprintf(quoted, sizeof quoted, "\"%s\"", key);
    const char* found = strstr(text, quoted);
    value[0] = 0;
    if (found) sscanf(found + strlen(quoted), " \"%127[^\"]", value);
    return value;
}
