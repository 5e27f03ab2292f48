#pragma once

// A journal is text. Its first line is "modweave", its kind and its format version. Each further line is a
// row: hexadecimal numbers and then a path, with tabs between. The last line is "end" and a hash of all
// before it. It is only ever replaced whole, and is on the disk before anything that it announces is done.

#include <functional>

#include "base/disk.hpp"

namespace modweave {

class JournalWriter {
public:
    JournalWriter(std::string_view kind, std::size_t rows);

    void add(std::span<const std::uint64_t> numbers, std::string_view path);
    void save(Disk& disk, const std::string& path) &&;

private:
    std::string text_;
};

using JournalRowReader = std::function<void(std::span<const std::uint64_t> numbers, std::string_view path)>;

/// Gives the text that the rows' paths point into, or nothing if there is no such file. Every row has at
/// least `numbers` numbers, and a path that stays inside its folder. Throws Error for one that is damaged, or
/// from a later Modweave.
std::optional<Bytes> read_journal(Disk& disk, const std::string& path, std::string_view kind,
                                  std::size_t numbers, const JournalRowReader& read_row);

}  // namespace modweave
