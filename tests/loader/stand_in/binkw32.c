/* The movie library, which opens its files itself. */

#include "common.h"

EXPORT void* WINAPI _BinkOpen(const char* path, DWORD flags) {
    char start[64] = "no such movie";
    FILE* movie = fopen(path, "rb");
    if (movie) {
        start[fread(start, 1, sizeof start - 1, movie)] = 0;
        fclose(movie);
    }
    Msg("%s\n", start);
    return NULL;
}
