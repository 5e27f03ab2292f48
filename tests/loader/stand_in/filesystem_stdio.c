/* VFileSystem005, for loose files. Like the game's, it takes a file's size from FindFirstFileA. */

#include "common.h"

typedef struct {
    HANDLE handle;
    int size;
} File;

static char folders[2][MAX_PATH];
static int folder_count;

static METHOD File* open_file(void* self, const char* name, const char* mode, const char* id) {
    const int writes = mode[0] == 'w';
    for (int i = folder_count - 1; i >= 0; --i) {
        char path[1024];
        snprintf(path, sizeof path, "%s\\%s", folders[i], name);
        HANDLE handle =
            CreateFileA(path, writes ? GENERIC_WRITE : GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                        writes ? CREATE_ALWAYS : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
        if (handle == INVALID_HANDLE_VALUE) continue;
        WIN32_FIND_DATAA found = {0};
        FindClose(FindFirstFileA(path, &found));
        File* file = malloc(sizeof *file);
        *file = (File){handle, (int)found.nFileSizeLow};
        return file;
    }
    return NULL;
}

static METHOD void close_file(void* self, File* file) {
    CloseHandle(file->handle);
    free(file);
}

static METHOD int read_file(void* self, void* buffer, int size, File* file) {
    DWORD done;
    ReadFile(file->handle, buffer, size, &done, NULL);
    return (int)done;
}

static METHOD int write_file(void* self, const void* buffer, int size, File* file) {
    DWORD done;
    WriteFile(file->handle, buffer, size, &done, NULL);
    return (int)done;
}

static METHOD int size_of(void* self, File* file) {
    return file->size;
}

static METHOD void add_search_path(void* self, const char* path, const char* id) {
    strcpy(folders[folder_count++], path);
}

/* Prints what each search path has, and a slash after a folder. */
EXPORT void List(const char* pattern) {
    for (int i = folder_count - 1; i >= 0; --i) {
        char path[1024];
        WIN32_FIND_DATAA found;
        snprintf(path, sizeof path, "%s\\%s", folders[i], pattern);
        HANDLE search = FindFirstFileA(path, &found);
        if (search == INVALID_HANDLE_VALUE) continue;
        do {
            if (found.cFileName[0] != '.')
                Msg("%s%s ", found.cFileName, found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? "/" : "");
        } while (FindNextFileA(search, &found));
        if (GetLastError() != ERROR_NO_MORE_FILES || !FindClose(search)) Msg("(the listing broke) ");
    }
    Msg("\n");
}

EXPORT void* CreateInterface(const char* name, int* status) {
    static void* methods[] = {open_file,  close_file,    read_file,
                              write_file, [6] = size_of, [11] = add_search_path};
    static Interface files = {methods};
    return strcmp(name, "VFileSystem005") ? NULL : &files;
}
