#include "base/lines.hpp"

#include "base/ascii.hpp"

namespace modweave {

std::size_t line_start(std::string_view text, std::size_t offset) {
    const std::size_t before = text.substr(0, offset).rfind('\n');
    return before == npos ? 0 : before + 1;
}

std::size_t line_end(std::string_view text, std::size_t offset) {
    const std::size_t end = text.find('\n', offset);
    if (end == npos) return text.size();
    return end > offset && text[end - 1] == '\r' ? end - 1 : end;
}

std::size_t next_line_start(std::string_view text, std::size_t offset) {
    const std::size_t end = text.find('\n', offset);
    return end == npos ? text.size() : end + 1;
}

std::string_view indentation(std::string_view text, std::size_t offset) {
    const std::string_view line = text.substr(line_start(text, offset));
    return line.substr(0, line.find_first_not_of(" \t"));
}

std::string_view line_ending_near(std::string_view text, std::size_t offset) {
    std::size_t end = text.find('\n', offset);
    if (end == npos) end = text.rfind('\n', offset);
    return end == npos || (end > 0 && text[end - 1] == '\r') ? "\r\n" : "\n";
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t at = 0; at < text.size(); at = next_line_start(text, at)) {
        lines.push_back(text.substr(at, line_end(text, at) - at));
    }
    return lines;
}

std::string with_line_endings(std::string_view text, std::string_view ending) {
    std::string result = join(split_lines(text), ending);
    if (text.ends_with('\n')) result += ending;
    return result;
}

}  // namespace modweave
