/* The loaded items, as the server and the client each keep them. TREE and TREE_READER are their offsets. */
#pragma once

#include "common.h"

enum { node_bytes = 389924 };

static void start_tree(void) {
    /* mov ecx, [the nodes]; imul eax, eax, a node's size; ret */
    unsigned char code[13] = {0x8b, 0x0d, [6] = 0x69, 0xc0, [12] = 0xc3};
    FIELD(void*, code, 2) = OWN(TREE + 4);
    FIELD(int, code, 8) = node_bytes;
    if (!has_option("-other_code")) memcpy(OWN(TREE_READER), code, sizeof code);
}

/* Loads it if need be, and moves all the others in doing so. Null if it has no file. */
static char* item_record(void* files, const char* classname) {
    char** nodes = (char**)OWN(TREE + 4);
    const int count = FIELD(unsigned short, OWN(TREE), 22);
    for (int i = 0; i < count; ++i) {
        char* record = *nodes + i * node_bytes + 12;
        if (!_stricmp(record + 8, classname)) return record;
    }
    char path[200], value[128];
    int size;
    snprintf(path, sizeof path, "vdata/items/%s.txt", classname);
    char* text = read_game_file(files, path, &size);
    if (!text) return NULL;
    char* moved = calloc(count + 1, node_bytes);
    if (count) memcpy(moved, *nodes, count * node_bytes);
    free(*nodes);
    *nodes = moved;
    FIELD(int, OWN(TREE), 8) = FIELD(unsigned short, OWN(TREE), 22) = count + 1;
    char* record = moved + count * node_bytes + 12;
    FIELD(unsigned short, record, -12) = 65535;
    record[0] = 1;
    strcpy(record + 8, classname);
    value_of(text, "printname", record + 136);
    FIELD(int, record, 9560) = atoi(value_of(text, "item_worth", value));
    free(text);
    return record;
}

static void print_item(const char* side, const char* record) {
    Msg("%s %s: %s for %d\n", side, record + 8, record + 136, FIELD(int, record, 9560));
}
