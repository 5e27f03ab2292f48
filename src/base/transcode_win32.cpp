#include <windows.h>

#include <cstring>

#include "base/encoding.hpp"
#include "base/win32.hpp"

namespace modweave {

namespace {

void swap_bytes(std::wstring& text) {
    for (wchar_t& unit : text) unit = static_cast<wchar_t>(unit << 8 | unit >> 8);
}

std::optional<std::wstring> widen(std::string_view text, Codepage from) {
    if (from == utf16le || from == utf16be) {
        if (text.size() % 2 != 0) return std::nullopt;
        std::wstring wide(text.size() / 2, L'\0');
        std::memcpy(wide.data(), text.data(), text.size());
        if (from == utf16be) swap_bytes(wide);
        return wide;
    }
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(from, MB_ERR_INVALID_CHARS, text.data(), size, wide.data(), size));
    if (wide.empty()) return std::nullopt;
    return wide;
}

std::optional<std::string> encode(std::wstring wide, Codepage to) {
    if (to == utf16le || to == utf16be) {
        if (to == utf16be) swap_bytes(wide);
        return std::string(reinterpret_cast<const char*>(wide.data()), wide.size() * 2);
    }
    std::string text(wide.size() * 3, '\0');
    BOOL replaced = FALSE;
    text.resize(WideCharToMultiByte(to, to == utf8 ? WC_ERR_INVALID_CHARS : WC_NO_BEST_FIT_CHARS, wide.data(),
                                    static_cast<int>(wide.size()), text.data(), static_cast<int>(text.size()),
                                    nullptr, to == utf8 ? nullptr : &replaced));
    if (text.empty() || replaced) return std::nullopt;
    return text;
}

}  // namespace

std::wstring win32::wide(std::string_view text) {
    auto converted = widen(text, utf8);
    // Names inside packs are in the game's code page.
    return converted ? std::move(*converted) : widen(as_utf8(text), utf8).value_or(L"");
}

std::string win32::narrow(std::wstring_view text) {
    // A file's name may hold half a surrogate pair, which becomes U+FFFD here.
    std::string narrow(text.size() * 3, '\0');
    narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), narrow.data(),
                                      static_cast<int>(narrow.size()), nullptr, nullptr));
    return narrow;
}

std::optional<std::string> transcode(std::string_view text, Codepage from, Codepage to) {
    if (text.empty()) return std::string();
    auto wide = widen(text, from);
    return wide ? encode(std::move(*wide), to) : std::nullopt;
}

}  // namespace modweave
