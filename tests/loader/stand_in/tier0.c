#include <stdarg.h>
#include <stdio.h>
#include <windows.h>

/* The game's Python takes over standard output, so the console is a file. */
__declspec(dllexport) void Msg(const char* format, ...) {
    static FILE* console;
    if (!console) console = fopen("console.txt", "wb");
    va_list arguments;
    va_start(arguments, format);
    vfprintf(console, format, arguments);
    va_end(arguments);
    fflush(console);
}
