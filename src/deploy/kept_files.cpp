#include "deploy/kept_files.hpp"

#include <set>
#include <utility>

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/paths.hpp"
#include "deploy/journal_file.hpp"

namespace modweave {

namespace {

constexpr std::string_view journal_kind = "in-place";
constexpr std::string_view player = "your own edit";
enum Column : std::size_t { original_hash, written_hash, previous_hash, first_round };

std::string copy_name(std::string_view path, std::uint64_t hash) {
    return formatted("{}.{:016x}", file_name(path), hash);
}

tsl::robin_map<std::string, std::string> values_of(const std::string& path, const Bytes& bytes,
                                                   Codepage codepage) {
    tsl::robin_map<std::string, std::string> values;
    for (Value& value : format_of(path).read(GameFile(make_source(path, bytes), codepage).text())->values()) {
        values.emplace(std::move(value.address), as_utf8(value.text, codepage));
    }
    return values;
}

/// A file descends from the one that we wrote if over half of the values that we changed still stand, or if
/// some do and none is back at the original's. A game update knows none of them.
bool descends_from_written(const KeptFile& file, const Bytes& found, Codepage codepage) {
    const auto original = values_of(file.path, file.original, codepage);
    const auto written = values_of(file.path, file.present, codepage);
    const auto now = values_of(file.path, found, codepage);
    const auto at = [](const auto& values, const std::string& address) {
        return values.contains(address) ? std::optional<std::string_view>(values.at(address)) : std::nullopt;
    };
    std::size_t ours = 0;
    std::size_t standing = 0;
    std::size_t back = 0;
    const auto count = [&](const std::string& address) {
        if (at(original, address) == at(written, address)) return;
        ++ours;
        standing += at(now, address) == at(written, address) ? 1 : 0;
        back += at(now, address) == at(original, address) ? 1 : 0;
    };
    for (const auto& [address, value] : written) count(address);
    for (const auto& [address, value] : original) {
        if (!written.contains(address)) count(address);
    }
    return standing * 2 > ours || (standing > 0 && back == 0);
}

/// Every content that the journal names for a file, in the order of its columns; null for a 0.
std::vector<const Bytes*> contents_of(const KeptFile& file) {
    std::vector<const Bytes*> contents = {&file.original, file.next ? &*file.next : &file.present,
                                          file.next ? &file.present : nullptr};
    for (const FileVersion& round : file.hand_edits) {
        contents.push_back(&round.base->bytes());
        contents.push_back(&round.file->bytes());
    }
    return contents;
}

void store_copy(Disk& disk, const std::string& path, const Bytes& bytes) {
    if (disk.stat(path)) return;
    make_folders(disk, std::string(parent_path(path)));
    replace_file(disk, path, Slices(bytes));
}

}  // namespace

KeptFiles::KeptFiles(Disk& disk, std::string folder, Codepage codepage)
    : folder_(std::move(folder)), codepage_(codepage) {
    read_journal(
        disk, join_path(own_folder(), "journal"), journal_kind, first_round,
        [&](std::span<const std::uint64_t> row, std::string_view path) {
            const auto copy = [&](std::size_t column) {
                const std::string name = join_path(own_folder(), "kept/" + copy_name(path, row[column]));
                SourcePtr source = read_source_if_there(disk, name);
                if (source && hash_bytes(source->text()) == row[column]) return source->bytes();
                throw Error(
                    name,
                    formatted("Modweave's copy of {} is missing or was changed, so it changes nothing", path),
                    "put the copy back; or else restore the game's files, and move the file 'journal' away");
            };
            KeptFile file{std::string(path), copy(original_hash)};
            const bool never_happened =
                row[previous_hash] != 0 && disk.stat(waiting_path(real_target(disk, file)));
            file.present = copy(never_happened ? previous_hash : written_hash);
            for (std::size_t column = first_round; column + 1 < row.size(); column += 2) {
                const std::string name = join_path(folder_, path);
                file.hand_edits.push_back({make_source(name, copy(column)),
                                           make_source(name, copy(column + 1), std::string(player)), true});
            }
            observe(disk, file);
            is_saved_ = is_saved_ && row[previous_hash] == 0 &&
                        (file.found == KeptFile::Found::as_written || file.found == KeptFile::Found::missing);
            files_.emplace(lower(path), std::move(file));
        });
}

std::string KeptFiles::own_folder() const {
    return join_path(folder_, own_folder_name);
}

const KeptFile* KeptFiles::find(std::string_view path) const {
    const auto found = files_.find(lower(path));
    return found == files_.end() ? nullptr : &found->second;
}

/// A config file may be a link into a synced folder, and must stay one.
std::string KeptFiles::real_target(Disk& disk, const KeptFile& file) const {
    return resolved_path(disk, path_in_any_case(disk, folder_, file.path));
}

void KeptFiles::observe(Disk& disk, KeptFile& file) const {
    const SourcePtr found = read_source_if_there(disk, path_in_any_case(disk, folder_, file.path));
    if (!found) file.found = KeptFile::Found::missing;
    if (!found || found->text() == file.present.view()) return;
    file.to_set_aside.emplace_back("as-found", found->bytes());
    // A crash leaves a file so, or full of zeros.
    if (found->text().find('=') == npos) {
        file.found = KeptFile::Found::emptied;
    } else if (descends_from_written(file, found->bytes(), codepage_)) {
        file.found = KeptFile::Found::edited;
        file.hand_edits.push_back({with_text(*found, file.present),
                                   make_source(found->name(), found->bytes(), std::string(player)), true});
    } else {
        file.found = KeptFile::Found::updated;
        if (found->text() != file.original.view())
            file.to_set_aside.emplace_back("earlier-original", file.original);
        if (!file.hand_edits.empty()) file.to_set_aside.emplace_back("with-your-edits", file.present);
        file.hand_edits.clear();
        file.original = found->bytes();
    }
    file.present = found->bytes();
}

void KeptFiles::save(Disk& disk, const Files& files) const {
    JournalWriter journal(journal_kind, files.size());
    for (const auto& [key, file] : files) {
        for (const auto& [ending, bytes] : file.to_set_aside) {
            store_copy(
                disk,
                join_path(own_folder(), formatted("set-aside/{}.{}",
                                                  copy_name(file.path, hash_bytes(bytes.view())), ending)),
                bytes);
        }
        std::vector<std::uint64_t> row;
        for (const Bytes* content : contents_of(file)) {
            row.push_back(content != nullptr ? hash_bytes(content->view()) : 0);
            if (content != nullptr)
                store_copy(disk, join_path(own_folder(), "kept/" + copy_name(file.path, row.back())),
                           *content);
        }
        journal.add(row, file.path);
    }
    disk.sync_folder(own_folder());
    disk.sync_folder(folder_);
    std::move(journal).save(disk, join_path(own_folder(), "journal"));
}

void KeptFiles::commit(Disk& disk, Files files, const std::vector<std::string>& released,
                       const std::function<void()>& after_each) {
    // Without a journal nothing says what the copies are: the player may have moved a damaged one away.
    if (!disk.stat(join_path(own_folder(), "journal"))) {
        const std::string kept = join_path(own_folder(), "kept");
        if (disk.stat(kept)) move_to_free_name(disk, kept, join_path(own_folder(), "set-aside/kept"));
    }
    // A waiting file from a stopped run is evidence until the journal no longer needs it, and a new one can
    // only be cleared away later if the journal names its target.
    if (!is_saved_ || files.size() > files_.size()) {
        Files as_found = files;
        for (auto& [key, file] : as_found) file.next.reset();
        save(disk, as_found);
    }
    bool writes = false;
    for (const auto& [key, file] : files) {
        const std::string waiting = waiting_path(real_target(disk, file));
        disk.remove(waiting);
        if (!file.next) continue;
        disk.write(waiting, Slices(*file.next), {.sync = true});
        disk.sync_folder(std::string(parent_path(waiting)));
        writes = true;
    }
    if (writes) save(disk, files);
    for (auto& [key, file] : files) {
        if (!file.next) continue;
        const std::string target = real_target(disk, file);
        if (disk.read(target).view() != file.present.view())
            throw Error(target, "another program changed this file just now",
                        "close the game, then run the command again");
        disk.rename(waiting_path(target), target);
        disk.sync_folder(std::string(parent_path(target)));
        file.present = *std::exchange(file.next, std::nullopt);
        after_each();
    }
    for (const std::string& path : released) {
        const KeptFile& file = files.at(lower(path));
        if (file.found == KeptFile::Found::missing) {
            store_copy(disk,
                       join_path(own_folder(), formatted("set-aside/{}.earlier-original",
                                                         copy_name(path, hash_bytes(file.original.view())))),
                       file.original);
        }
        files.erase(lower(path));
    }
    if (writes || !released.empty()) save(disk, files);
    for (auto& [key, file] : files) {
        file.to_set_aside.clear();
        if (file.found != KeptFile::Found::missing) file.found = KeptFile::Found::as_written;
    }
    files_ = std::move(files);
    is_saved_ = true;
    drop_unused_copies(disk);
}

void KeptFiles::drop_unused_copies(Disk& disk) const {
    std::set<std::string> used;
    for (const auto& [key, file] : files_) {
        for (const Bytes* content : contents_of(file)) {
            if (content != nullptr) used.insert(lower(copy_name(file.path, hash_bytes(content->view()))));
        }
    }
    const std::string kept = join_path(own_folder(), "kept");
    for (const FolderEntry& entry : disk.list(kept, Disk::Detail::kinds)) {
        if (!used.contains(lower(entry.name))) disk.remove(join_path(kept, entry.name));
    }
}

}  // namespace modweave
