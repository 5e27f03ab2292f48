/* Counts the items that the player picks up, and adds the console command "tally". To build it:
 *
 *     i686-w64-mingw32-gcc -shared -static -I ../../src/extender/plugin tally.c -o blse/plugins/tally.dll
 */

#include <stdio.h>
#include <string.h>

#include "modweave_plugin.h"

__declspec(dllexport) const struct ModweavePluginInfo BLSE_Plugin = {
    sizeof BLSE_Plugin, "tally", "1.0", "", "Counts what the player picks up", "b0.5.49", ""};

static const struct ModweaveHost* host;
static int picked_up;

/* The payload's first field is the owner's class. */
static void on_item_added(const char* topic, const void* payload, size_t size, void* user) {
    if (strcmp(payload, "player") == 0) ++picked_up;
}

static void print_tally(int count, const char* const* words, const char* rest, void* user) {
    char text[40];
    snprintf(text, sizeof text, "%d picked up\n", picked_up);
    host->console_print(host->context, text);
}

__declspec(dllexport) int BLSE_PluginLoad(const struct ModweaveHost* given) {
    host = given;
    host->add_command(host->context, "tally", "Tells how many items were picked up", print_tally, NULL);
    return host->subscribe(host->context, "blse.item_added", on_item_added, NULL) != 0;
}
