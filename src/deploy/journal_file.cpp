#include "deploy/journal_file.hpp"

#include <array>
#include <charconv>

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/lines.hpp"
#include "base/paths.hpp"

namespace modweave {

namespace {

constexpr int current_format = 1;

std::string first_line(std::string_view kind) {
    return formatted("modweave {} {}\n", kind, current_format);
}

std::string last_line(std::string_view body) {
    return formatted("end {:x}\n", hash_bytes(body));
}

}  // namespace

JournalWriter::JournalWriter(std::string_view kind, std::size_t rows) : text_(first_line(kind)) {
    // Pages that stay unused cost nothing, and growing would copy megabytes.
    constexpr std::size_t long_row = 160;
    text_.reserve(rows * long_row);
}

void JournalWriter::add(std::span<const std::uint64_t> numbers, std::string_view path) {
    std::array<char, 16> digits;
    for (const std::uint64_t number : numbers) {
        text_.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number, 16).ptr) += '\t';
    }
    text_.append(path) += '\n';
}

void JournalWriter::save(Disk& disk, const std::string& path) && {
    text_ += last_line(text_);
    replace_file(disk, path, std::move(text_));
}

std::optional<Bytes> read_journal(Disk& disk, const std::string& path, std::string_view kind,
                                  std::size_t numbers, const JournalRowReader& read_row) {
    if (!disk.stat(path)) return std::nullopt;
    const Bytes bytes = disk.read(path);
    const std::string_view text = bytes.view();
    const auto damaged = [&] {
        return Error(
            path, "Modweave's record of what it wrote is damaged, so it changes nothing",
            "put this file back from a backup; or else move it away, and the files here count as your own");
    };
    const std::string_view body = text.substr(0, line_start(text, text.size() - 1));
    if (text.starts_with(formatted("modweave {} ", kind)) && text.find('\n') != std::string_view::npos &&
        !text.starts_with(first_line(kind))) {
        throw Error(path, "this was written by a later Modweave", "install the latest version");
    }
    if (!body.starts_with(first_line(kind)) || text.substr(body.size()) != last_line(body)) throw damaged();

    std::vector<std::uint64_t> row;
    for (std::size_t at = next_line_start(body, 0); at < body.size();) {
        std::string_view line = body.substr(at, body.find('\n', at) - at);
        at += line.size() + 1;
        row.clear();
        for (auto tab = line.find('\t'); tab != std::string_view::npos; tab = line.find('\t')) {
            if (std::from_chars(line.data(), line.data() + tab, row.emplace_back(), 16).ptr !=
                line.data() + tab)
                throw damaged();
            line.remove_prefix(tab + 1);
        }
        if (row.size() < numbers || !is_game_path(line)) throw damaged();
        read_row(row, line);
    }
    return bytes;
}

}  // namespace modweave
