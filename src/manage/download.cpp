#include "manage/download.hpp"

#include <list>
#include <mutex>

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/parent_folders.hpp"
#include "manage/archive_reader.hpp"

namespace modweave::manage {

namespace {

constexpr std::size_t longest_path = 1000;

/// Older archivers on Windows store names in the language's MS-DOS code page, and do not say so.
Codepage dos_codepage(Codepage windows) {
    if (windows == 1251) return 866;
    if (windows == 1250) return 852;
    return windows < 1000 ? windows : 850;
}

/// Whether a path could lead out of the folder that it starts `depth` folders below, on any system.
bool leads_outside(std::string path, std::size_t depth) {
    std::ranges::replace(path, '\\', '/');
    if (path.starts_with('/') || (path.size() > 1 && path[1] == ':')) return true;
    for (const std::string_view part : split(path, '/')) {
        const bool goes_up = part.starts_with("..") && part.find_first_not_of(". ") == npos;
        if (goes_up && depth-- == 0) return true;
    }
    return false;
}

/// Readers of one archive, so that each thread can go on from where one has stopped.
class Readers {
public:
    using Loan = std::list<ArchiveReader>;

    template <typename... Arguments>
    Loan borrow_before(std::size_t entry, Arguments&&... to_open) {
        Loan loan;
        const std::lock_guard lock(mutex_);
        const auto fit =
            std::ranges::find_if(idle_, [&](const auto& idle) { return idle.position() <= entry; });
        if (fit != idle_.end()) {
            loan.splice(loan.end(), idle_, fit);
        } else {
            loan.emplace_back(std::forward<Arguments>(to_open)...);
        }
        return loan;
    }

    void give_back(Loan& loan) {
        const std::lock_guard lock(mutex_);
        idle_.splice(idle_.begin(), loan);
    }

private:
    std::mutex mutex_;
    Loan idle_;
};

void make_folders_for(Disk& disk, std::span<const DownloadedFile* const> files, std::size_t strip,
                      const std::string& top) {
    ParentFolders folders;
    for (const DownloadedFile* file : files) folders.add(std::string_view(file->path).substr(strip));
    for (const std::string_view folder : folders.all()) disk.make_folder(join_path(top, folder));
}

}  // namespace

Download::Download(const Host& host, std::string path, Codepage game_codepage, Diagnostics& diagnostics)
    : host_(host), path_(std::move(path)) {
    const auto info = host.disk.stat(path_);
    if (!info) throw Error(path_, "there is no such file or folder");
    is_archive_ = info->kind != FileInfo::folder;
    if (!is_archive_) {
        list_folder(diagnostics);
    } else if (!list_archive(diagnostics)) {
        names_ = dos_codepage(game_codepage);
        if (!list_archive(diagnostics))
            throw Error(path_, "a name in this archive cannot be read",
                        "unpack it with another program, and install the folder");
    }
    settle_letter_case(diagnostics);
}

void Download::list_folder(Diagnostics& diagnostics) {
    Walk walk{path_, Walk::Links::followed_inside,
              [](std::string_view folder) { return !is_litter(folder); }};
    walk_folders(host_.disk, host_.parallel, Disk::Detail::sizes_and_times, {&walk, 1});
    diagnostics.add(walk.diagnostics);
    for (const FoundFile& file : walk.files)
        add(as_utf8(file.path), {{}, file.info.size, files_.size(), join_path(path_, file.path)},
            diagnostics);
}

/// Gives false if the names are in another code page.
bool Download::list_archive(Diagnostics& diagnostics) {
    files_.clear();
    Diagnostics skipped;
    ArchiveReader reader(host_.disk, path_, names_);
    while (const auto entry = reader.next()) {
        if (!entry->name || as_utf8(*entry->name) != *entry->name) return false;
        if (reader.position() > most_files)
            throw Error(path_,
                        formatted("this archive has more than {} files, which is the limit", most_files));
        const std::string& name = *entry->name;
        const auto depth = static_cast<std::size_t>(std::ranges::count(game_path(name).value_or(""), '/'));
        if (leads_outside(name, 0) || leads_outside(entry->link_target, depth)) {
            throw Error(path_, formatted("{} in this archive leads outside its folder", quote(name)),
                        "no mod needs that, so the archive is not safe to unpack");
        }
        if (entry->kind == FileInfo::link)
            skipped.add(
                {Severity::warning, path_, formatted("{} is left out, because it is a link", quote(name))});
        if (entry->kind == FileInfo::file && !name.ends_with('\\') && !name.ends_with('/'))
            add(name, {{}, entry->size, reader.position() - 1}, skipped);
        is_solid_ = !reader.skips_freely();
    }
    diagnostics.add(skipped);
    return true;
}

void Download::add(std::string_view stored_name, DownloadedFile file, Diagnostics& diagnostics) {
    file.path = game_path(stored_name).value_or("");
    const std::vector<std::string_view> parts = split(file.path, '/');
    if (std::ranges::any_of(parts, is_litter)) return;
    if (file.path.size() <= longest_path && std::ranges::all_of(parts, is_portable_name)) {
        files_.push_back(std::move(file));
    } else {
        diagnostics.add(
            {Severity::warning, path_,
             formatted("{} is left out, because Windows cannot have such a name", quote(stored_name))});
    }
}

/// Windows cannot tell such names apart, and a mod must be the same on every system. The view picks the same
/// winner.
void Download::settle_letter_case(Diagnostics& diagnostics) {
    std::ranges::stable_sort(files_, {}, &DownloadedFile::path);
    Spellings spellings;
    NocaseSet<std::string> seen;
    for (DownloadedFile& file : files_) {
        const auto [first, is_first] =
            seen.insert(join_path(spellings.spell_folder(parent_path(file.path)), file_name(file.path)));
        if (!is_first) {
            diagnostics.add(
                {Severity::warning, path_,
                 formatted("{} is left out, because {} has the same path", quote(file.path), quote(*first))});
        }
        file.path = is_first ? *first : "";
    }
    std::erase_if(files_, [](const DownloadedFile& file) { return file.path.empty(); });
    for (const DownloadedFile& file : files_) {
        if (spellings.is_folder(file.path))
            throw Error(path_, formatted("{} is both a file and a folder in here", quote(file.path)));
    }
    std::ranges::sort(files_, {}, &DownloadedFile::entry);
}

void Download::unpack(std::span<const DownloadedFile* const> chosen, std::size_t strip,
                      const std::string& folder, const Progress& progress) const {
    Disk& disk = host_.disk;
    make_folders_for(disk, chosen, strip, folder);
    std::mutex mutex;
    std::size_t done = 0;
    const auto advance = [&](std::size_t by) {
        const std::lock_guard lock(mutex);
        if (progress) progress(done += by, chosen.size());
    };
    const auto unpack_one = [&](ArchiveReader& reader, const DownloadedFile& file,
                                const std::string& target) {
        std::optional<ArchiveReader::Entry> entry;
        while (reader.position() <= file.entry && (entry = reader.next())) {
        }
        if (!entry || !entry->name || entry->size != file.size)
            throw Error(path_, "the archive changed while it was read");
        bool appends = false;
        reader.read(*entry, [&](std::string_view piece) {
            if (appends) advance(0);
            disk.write(target, Slices(Bytes(nullptr, piece)), {.appends = std::exchange(appends, true)});
        });
    };

    constexpr std::size_t stretches = 64;
    const std::size_t stretch = is_solid_ ? chosen.size() + 1 : chosen.size() / stretches + 1;
    Readers readers;
    in_stretches(host_.parallel, chosen.size(), stretch, [&](std::size_t begin, std::size_t end) {
        const auto files = chosen.subspan(begin, end - begin);
        Readers::Loan loan =
            is_archive_ ? readers.borrow_before(files.front()->entry, disk, path_, names_) : Readers::Loan();
        for (const DownloadedFile* file : files) {
            const std::string target = join_path(folder, std::string_view(file->path).substr(strip));
            if (is_archive_) {
                unpack_one(loan.front(), *file, target);
            } else {
                disk.copy(file->location, target, {});
            }
            advance(1);
        }
        readers.give_back(loan);
    });
}

}  // namespace modweave::manage
