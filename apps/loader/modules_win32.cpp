#include <windows.h>

#include "loader/modules.hpp"

namespace modweave::loader {

namespace {

const IMAGE_NT_HEADERS* headers_of(const char* base) {
    return reinterpret_cast<const IMAGE_NT_HEADERS*>(
        base + reinterpret_cast<const IMAGE_DOS_HEADER*>(base)->e_lfanew);
}

}  // namespace

bool overwrite(void** place, void* value) {
    // The page may hold code too.
    DWORD before = 0;
    if (!VirtualProtect(place, sizeof(void*), PAGE_EXECUTE_READWRITE, &before)) return false;
    *place = value;
    VirtualProtect(place, sizeof(void*), before, &before);
    return true;
}

Module::Module(const char* name)
    : base_(name != nullptr ? reinterpret_cast<char*>(GetModuleHandleA(name)) : nullptr) {}

bool Module::is_build(std::uint32_t timestamp, std::uint32_t image_size) const {
    return base_ != nullptr && headers_of(base_)->FileHeader.TimeDateStamp == timestamp &&
           headers_of(base_)->OptionalHeader.SizeOfImage == image_size;
}

void* Module::find_export(const char* name) const {
    return base_ != nullptr ? reinterpret_cast<void*>(GetProcAddress(reinterpret_cast<HMODULE>(base_), name))
                            : nullptr;
}

void** Module::find_import(const char* name) const {
    const DWORD table =
        base_ != nullptr
            ? headers_of(base_)->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress
            : 0;
    if (table == 0) return nullptr;
    for (const auto* dll = reinterpret_cast<const IMAGE_IMPORT_DESCRIPTOR*>(at(table)); dll->Name != 0;
         ++dll) {
        if (dll->OriginalFirstThunk == 0) continue;
        const auto* names = reinterpret_cast<const DWORD*>(at(dll->OriginalFirstThunk));
        auto** places = reinterpret_cast<void**>(at(dll->FirstThunk));
        for (; *names != 0; ++names, ++places) {
            // An import that is not resolved yet still holds the offset of its name.
            if (IMAGE_SNAP_BY_ORDINAL(*names) || read_at<DWORD>(places) == *names) continue;
            if (std::strcmp(at(*names + offsetof(IMAGE_IMPORT_BY_NAME, Name)), name) == 0) return places;
        }
    }
    return nullptr;
}

std::vector<void**> Module::constants_holding(const void* address) const {
    const IMAGE_NT_HEADERS* headers = headers_of(base_);
    const auto* first = reinterpret_cast<const IMAGE_SECTION_HEADER*>(
        reinterpret_cast<const char*>(&headers->OptionalHeader) + headers->FileHeader.SizeOfOptionalHeader);
    constexpr DWORD kinds =
        IMAGE_SCN_MEM_READ | IMAGE_SCN_MEM_WRITE | IMAGE_SCN_MEM_EXECUTE | IMAGE_SCN_MEM_DISCARDABLE;
    std::vector<void**> places;
    for (const IMAGE_SECTION_HEADER& section : std::span(first, headers->FileHeader.NumberOfSections)) {
        if ((section.Characteristics & kinds) != IMAGE_SCN_MEM_READ) continue;
        for (void*& word : std::span(reinterpret_cast<void**>(at(section.VirtualAddress)),
                                     section.Misc.VirtualSize / sizeof(void*))) {
            if (word == address) places.push_back(&word);
        }
    }
    return places;
}

}  // namespace modweave::loader
