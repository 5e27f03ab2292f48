#include "desktop/text.hpp"

#include "base/formatted.hpp"
#include "base/paths.hpp"

namespace modweave::desktop {

wxString to_wx(std::string_view text, Codepage codepage) {
    std::string shown = printable(text, codepage);
    std::ranges::replace(shown, '\t', ' ');
    return wxString::FromUTF8(shown);
}

std::string from_wx(const wxString& text) {
    return text.utf8_string();
}

std::string path_from_wx(const wxString& path) {
    return typed_path(from_wx(path));
}

std::string shown_address(std::string_view address) {
    if (address.starts_with("key ")) address.remove_prefix(4);
    const std::size_t slash = address.rfind('/', address.ends_with(']') ? address.rfind('[') : npos);
    return slash == npos
               ? std::string(address)
               : formatted("{}, in {}", address.substr(slash + 1), shown_address(address.substr(0, slash)));
}

std::string sentence(std::string_view text, bool starts_with_name) {
    std::string said(text);
    if (said.empty()) return said;
    const bool is_plain_word = std::ranges::all_of(text.substr(0, text.find_first_of(" ,")),
                                                   [](char c) { return c >= 'a' && c <= 'z'; });
    if (is_plain_word && !starts_with_name && said.front() >= 'a') said.front() -= 'a' - 'A';
    return said.ends_with('.') || said.ends_with('?') ? said : said + '.';
}

std::string place_of(const Diagnostic& diagnostic) {
    return diagnostic.position.line > 0 ? formatted("{}, line {}", diagnostic.file, diagnostic.position.line)
                                        : diagnostic.file;
}

std::string told(const Diagnostic& diagnostic) {
    const bool starts_with_mod =
        !diagnostic.mod.empty() && diagnostic.message.starts_with(diagnostic.mod + " ");
    return std::string(trim(sentence(diagnostic.message, starts_with_mod) + " " + sentence(diagnostic.hint)));
}

}  // namespace modweave::desktop
