#include <iconv.h>

#include "base/encoding.hpp"

namespace modweave {

namespace {

std::string iconv_name(Codepage codepage) {
    switch (codepage) {
        case utf8:
            return "UTF-8";
        case utf16le:
            return "UTF-16LE";
        case utf16be:
            return "UTF-16BE";
        case latin1:
            return "ISO-8859-1";
        default:
            return "CP" + std::to_string(codepage);
    }
}

}  // namespace

std::optional<std::string> transcode(std::string_view text, Codepage from, Codepage to) {
    // No byte becomes more than three, in any pair of code pages.
    std::string result(text.size() * 3 + 4, '\0');
    iconv_t converter = iconv_open(iconv_name(to).c_str(), iconv_name(from).c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    char* in = const_cast<char*>(text.data());
    char* out = result.data();
    std::size_t in_left = text.size();
    std::size_t out_left = result.size();
    // The second call flushes a letter that some code pages hold back in case an accent follows.
    const bool exact = iconv(converter, &in, &in_left, &out, &out_left) == 0 &&
                       iconv(converter, nullptr, nullptr, &out, &out_left) == 0;
    iconv_close(converter);
    if (!exact) return std::nullopt;
    result.resize(result.size() - out_left);
    return result;
}

}  // namespace modweave
