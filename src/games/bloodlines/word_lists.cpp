#include "games/bloodlines/word_lists.hpp"

#include "base/ascii.hpp"
#include "base/lines.hpp"
#include "base/typed_text.hpp"

namespace modweave::bloodlines {

namespace {

bool starts_comment(std::string_view text) {
    return text.starts_with('#') || text.starts_with("//");
}

std::vector<std::string_view> words_of(const Source& text, std::string_view line) {
    std::vector<std::string_view> words;
    for (line = trim(line); !line.empty() && !starts_comment(line); line = trim(line)) {
        std::size_t end = 1;
        if (line.front() == '"') {
            end = line.find('"', 1);
            if (end == npos) throw Error(text, text.offset_of(line), "this quote is not closed on its line");
            words.push_back(line.substr(1, end++ - 1));
        } else {
            while (end < line.size() && !is_space(line[end]) && !starts_comment(line.substr(end))) ++end;
            words.push_back(line.substr(0, end));
        }
        line.remove_prefix(end);
    }
    return words;
}

}  // namespace

WordList::WordList(const SourcePtr& file, Diagnostics& diagnostics) : text(with_text(*file, Bytes())) {
    try {
        text = with_plain_spaces(decode_typed(file), Spaces::outside_quotes);
    } catch (const Error& error) {
        diagnostics.add(error.diagnostic());
    }
    for (const std::string_view line : split_lines(text->text())) {
        try {
            if (auto words = words_of(*text, line); !words.empty()) lines.push_back(std::move(words));
        } catch (const Error& error) {
            diagnostics.add(error.diagnostic());
        }
    }
}

}  // namespace modweave::bloodlines
