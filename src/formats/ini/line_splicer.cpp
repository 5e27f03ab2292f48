#include "formats/ini/line_splicer.hpp"

#include "base/ascii.hpp"
#include "base/lines.hpp"
#include "formats/ini/syntax.hpp"

namespace modweave::ini {

namespace {

std::string with_endings(std::string_view text, std::string_view ending) {
    std::string converted = join(split_lines(text), ending);
    if (text.ends_with('\n')) converted += ending;
    return converted;
}

std::string_view without_last_ending(std::string_view text) {
    if (text.ends_with('\n')) text.remove_suffix(text.ends_with("\r\n") ? 2 : 1);
    return text;
}

}  // namespace

void LineSplicer::insert(std::size_t at, std::string_view line, std::size_t neighbour) {
    const std::string_view ending = line_ending_near(text_, neighbour);
    std::string text = with_endings(line, ending).append(ending);
    // A dangling continuation mark would swallow the line that follows.
    if (line.ends_with(continuation)) text += ending;
    if (at == text_.size()) {
        appended_ += text;
    } else {
        splicer_.insert(at, text);
    }
}

void LineSplicer::erase(std::size_t begin, std::size_t end) {
    splicer_.erase(begin, end);
    last_line_erased_ = last_line_erased_ || end == text_.size();
}

void LineSplicer::replace(std::string_view part, std::string_view text) {
    const auto begin = static_cast<std::size_t>(part.data() - text_.data());
    std::string converted = with_endings(text, line_ending_near(text_, begin));
    if (text.ends_with(continuation) && !part.ends_with(continuation)) {
        converted += line_ending_near(text_, begin);
    }
    splicer_.replace(begin, begin + part.size(), converted);
}

Slices LineSplicer::finish() && {
    const bool lacks_last_ending = !text_.empty() && !text_.ends_with('\n');
    if (!appended_.empty() && !last_line_erased_) {
        const std::string_view ending = line_ending_near(text_, text_.size());
        if (lacks_last_ending) splicer_.insert(text_.size(), ending);
        if (without_last_ending(text_).ends_with(continuation)) splicer_.insert(text_.size(), ending);
    }
    splicer_.insert(text_.size(), appended_);
    Slices slices = std::move(splicer_).finish();
    if (!lacks_last_ending || (appended_.empty() && !last_line_erased_)) return slices;
    const Bytes whole = slices.joined();
    return Slices(whole.slice(0, without_last_ending(whole.view()).size()));
}

}  // namespace modweave::ini
