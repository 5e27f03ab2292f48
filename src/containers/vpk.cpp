#include "containers/vpk.hpp"

#include "base/formatted.hpp"
#include "base/paths.hpp"

namespace modweave::vpk {

namespace {

constexpr std::size_t footer_size = 9;
constexpr std::size_t numbers_per_entry = 12;
// The game's largest directory is under 2 MB.
constexpr std::uint64_t largest_directory = 256 << 20;

[[noreturn]] void refuse(const std::string& pack, std::string_view cause) {
    throw Error(pack, formatted("the pack is cut short or damaged, so its files are left out: {}", cause),
                "get it again from its download, or let the game's installer repair it");
}

}  // namespace

std::vector<Entry> read_directory(Disk& disk, const std::string& pack) {
    const std::uint64_t file_size = disk.stat(pack).value_or(FileInfo{}).size;
    const std::uint64_t directory_end = file_size - std::min<std::uint64_t>(file_size, footer_size);
    const Bytes footer = disk.read_part(pack, directory_end, footer_size);
    if (footer.size() < footer_size) refuse(pack, formatted("it has only {} bytes", footer.size()));
    const std::uint32_t count = read_u32(footer.view(), 0);
    const std::uint32_t start = read_u32(footer.view(), 4);
    if (start > directory_end || count > (directory_end - start) / numbers_per_entry ||
        directory_end - start > largest_directory) {
        refuse(pack, formatted("its list of {} files is said to be at offset {}, in a file of {} bytes",
                               count, start, file_size));
    }

    const Bytes directory = disk.read_part(pack, start, directory_end - start);
    std::string_view rest = directory.view();
    std::vector<Entry> entries;
    entries.reserve(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        if (rest.size() < numbers_per_entry || read_u32(rest, 0) > rest.size() - numbers_per_entry) {
            refuse(pack, formatted("its list ends at file {} of {}", i + 1, count));
        }
        const std::string_view name = rest.substr(4, read_u32(rest, 0));
        const std::uint32_t offset = read_u32(rest, 4 + name.size());
        const std::uint32_t size = read_u32(rest, 8 + name.size());
        rest.remove_prefix(numbers_per_entry + name.size());
        if (offset > start || size > start - offset)
            refuse(pack, formatted("{} is said to lie outside it", quote(name)));
        auto path = game_path(name);
        if (!path) refuse(pack, formatted("{} is not a path inside the game", quote(name)));
        entries.push_back({std::move(*path), offset, size});
    }
    if (!rest.empty())
        refuse(pack,
               formatted("its list goes on after the {} that it is said to hold", counted(count, "file")));
    return entries;
}

}  // namespace modweave::vpk
