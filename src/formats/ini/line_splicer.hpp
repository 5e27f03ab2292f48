#pragma once

#include <string>
#include <string_view>

#include "base/slices.hpp"

namespace modweave::ini {

/// Splices whole lines. New text takes the line ending of its neighbours, and a text that lacked a final line
/// ending still lacks it.
class LineSplicer {
public:
    explicit LineSplicer(const Bytes& original) : text_(original.view()), splicer_(original) {}

    /// `at` is the start of a line or the end of the text; `neighbour` lies in the line whose ending to copy.
    void insert(std::size_t at, std::string_view line, std::size_t neighbour);
    void erase(std::size_t begin, std::size_t end);
    /// `part` is a view of the original that stops short of its last line's ending.
    void replace(std::string_view part, std::string_view text);

    Slices finish() &&;

private:
    std::string_view text_;
    Splicer splicer_;
    std::string appended_;
    bool last_line_erased_ = false;
};

}  // namespace modweave::ini
