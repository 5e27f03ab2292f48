/* The client knows an item only by its C++ class, and asks that for the name of the item's file. */

#define TREE 0x619938
#define TREE_READER 0x1a4770
#include "item_tree.h"

/* Makes the DLL as large as the game's, so that the game's offsets lie inside it. */
EXPORT char room[0x6c0000];

typedef struct {
    void* const* methods;
    const char* native_class;
    int handle;
} ClientEntity;

static METHOD int* handle_of(ClientEntity* entity) {
    return &entity->handle;
}

static METHOD void precache(ClientEntity* entity, void* files) {
    print_item("client", item_record(files, CALL(const char*, entity, 114)(entity)));
}

static void* const item_methods[120] = {[1] = handle_of, [21] = precache, [114] = OWN(0xa28b0)};

EXPORT void Receive(void* files, int handle, const char* native_class) {
    ClientEntity entity = {item_methods, native_class, handle};
    CALL(void, &entity, 21, void*)(&entity, files);
}

BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void* reserved) {
    if (reason != DLL_PROCESS_ATTACH) return TRUE;
    claim_build(0x41afaf63, 0x6e9000);
    start_tree();
    /* mov byte [the name's buffer], 0; mov eax, [ecx + 4]; ret */
    unsigned char code[11] = {0xc6, 0x05, [7] = 0x8b, 0x41, 0x04, 0xc3};
    FIELD(void*, code, 2) = OWN(0x49e1f0);
    write_protected(OWN(0xa28b0), code, sizeof code);
    return TRUE;
}
