#pragma once

#include <string_view>
#include <vector>

namespace modweave {

std::size_t line_start(std::string_view text, std::size_t offset);
/// Where the line's CRLF or LF begins, or the end of the text.
std::size_t line_end(std::string_view text, std::size_t offset);
/// Just past the line's LF, or the end of the text.
std::size_t next_line_start(std::string_view text, std::size_t offset);
/// The blanks that the line begins with.
std::string_view indentation(std::string_view text, std::size_t offset);
/// The ending that a new line beside `offset` should take. A text without any gets the games' own CRLF.
std::string_view line_ending_near(std::string_view text, std::size_t offset);
/// Without their endings.
std::vector<std::string_view> split_lines(std::string_view text);
std::string with_line_endings(std::string_view text, std::string_view ending);

}  // namespace modweave
