// mingw's std::filesystem has whole-second times and walks folders five times slower, so this uses Win32.

#include <windows.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/ascii.hpp"
#include "base/disk.hpp"
#include "base/formatted.hpp"
#include "base/win32.hpp"

namespace modweave {

namespace {

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr std::int64_t ticks_before_1970 = 116'444'736'000'000'000;
constexpr std::size_t largest_transfer = 16 << 20;
constexpr std::wstring_view long_prefix = LR"(\\?\)";
constexpr std::wstring_view long_network_prefix = LR"(\\?\UNC\)";

[[noreturn]] void fail(std::string_view action, const std::string& path) {
    const DWORD cause = GetLastError();
    std::string hint;
    if (cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED)
        hint = "close the game and any program that has the file open, then run the command again";
    if (cause == ERROR_ACCESS_DENIED)
        hint += "; if Windows or an antivirus protects the folder, allow Modweave or run it as administrator";
    if (cause == ERROR_DISK_FULL) hint = "make room on the disk, then run the command again";
    throw DiskError(path, formatted("cannot {}: {}", action, win32::error_text(cause)), hint);
}

bool is_absent() {
    const DWORD cause = GetLastError();
    return cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND || cause == ERROR_DIRECTORY ||
           cause == ERROR_INVALID_NAME || cause == ERROR_NOT_READY || cause == ERROR_CANT_RESOLVE_FILENAME;
}

/// Antivirus programs, indexers and OneDrive hold each new file open for a moment. Until they let go, it
/// cannot be replaced, its folder cannot be renamed, and its name is not free even after it was deleted.
template <typename Call>
bool patiently(DWORD milliseconds, const Call& call) {
    for (DWORD waited = 0, pause = 1; !call(); waited += pause, pause = std::min<DWORD>(pause * 2, 250)) {
        const DWORD cause = GetLastError();
        const bool may_pass = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION ||
                              cause == ERROR_LOCK_VIOLATION || cause == ERROR_DIR_NOT_EMPTY ||
                              cause == ERROR_DELETE_PENDING;
        if (!may_pass || waited >= milliseconds) return false;
        Sleep(pause);
    }
    return true;
}

/// Absolute and with the prefix that lifts the limit of 260 letters.
std::wstring native(const std::string& path) {
    const std::wstring relative = win32::wide(path.empty() ? "." : path);
    std::wstring full(relative.size() + MAX_PATH, L'\0');
    DWORD size = GetFullPathNameW(relative.c_str(), full.size(), full.data(), nullptr);
    if (size >= full.size()) {
        full.resize(size);
        size = GetFullPathNameW(relative.c_str(), size, full.data(), nullptr);
    }
    full.resize(size);
    if (full.starts_with(long_prefix)) return full;
    if (full.starts_with(LR"(\\.\)")) throw DiskError(path, "Windows keeps this name for a device");
    return full.starts_with(LR"(\\)") ? full.replace(0, 2, long_network_prefix) : full.insert(0, long_prefix);
}

template <typename Data>
FileInfo info_of(const Data& data) {
    const auto wide_number = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
    const auto time = [&](FILETIME t) {
        return static_cast<FileTime>((wide_number(t.dwHighDateTime, t.dwLowDateTime) - ticks_before_1970) *
                                     100);
    };
    return {(data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileInfo::folder : FileInfo::file,
            wide_number(data.nFileSizeHigh, data.nFileSizeLow), time(data.ftLastWriteTime),
            time(data.ftCreationTime)};
}

void write_pieces(HANDLE file, const Slices& bytes, const std::string& name) {
    const auto put = [&](std::string_view text) {
        for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
            if (!WriteFile(file, text.data(), std::min(text.size(), largest_transfer), &written, nullptr))
                fail("write", name);
        }
    };
    // A call for each small piece would cost more than gathering them.
    constexpr std::size_t gather_up_to = 256 << 10;
    std::string gathered;
    for (const std::string_view piece : bytes.pieces()) {
        if (gathered.size() + piece.size() > gather_up_to) put(std::exchange(gathered, {}));
        if (piece.size() > gather_up_to) {
            put(piece);
        } else {
            gathered += piece;
        }
    }
    put(gathered);
}

class OpenFile : public Disk::Lock {
public:
    OpenFile(const std::string& path, DWORD access, DWORD creation, DWORD patience = 0,
             DWORD share = share_all)
        : path_(path) {
        const std::wstring name = native(path);
        patiently(patience, [&] {
            handle_ = CreateFileW(name.c_str(), access, share, nullptr, creation,
                                  access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL, nullptr);
            return is_open();
        });
    }
    OpenFile(const OpenFile&) = delete;
    ~OpenFile() override {
        if (is_open()) CloseHandle(handle_);
    }

    bool is_open() const { return handle_ != INVALID_HANDLE_VALUE; }
    HANDLE get(std::string_view action) const {
        if (!is_open()) fail(action, path_);
        return handle_;
    }

    FileInfo info() const {
        BY_HANDLE_FILE_INFORMATION data;
        if (!GetFileInformationByHandle(get("read the file"), &data)) fail("read the file", path_);
        return info_of(data);
    }

    void finish(const Disk::WriteOptions& options) const {
        HANDLE handle = get("write the file");
        if (options.modified) {
            const auto ticks = static_cast<std::uint64_t>(*options.modified / 100 + ticks_before_1970);
            const FILETIME time{static_cast<DWORD>(ticks), static_cast<DWORD>(ticks >> 32)};
            if (!SetFileTime(handle, nullptr, nullptr, &time)) fail("write the file", path_);
        }
        if (options.sync && !FlushFileBuffers(handle)) fail("write the file", path_);
    }

private:
    std::string path_;
    HANDLE handle_ = INVALID_HANDLE_VALUE;
};

/// Gives whether the file was read-only.
bool make_writable(const std::wstring& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_READONLY) == 0) return false;
    return SetFileAttributesW(path.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY}) != 0;
}

class Win32Disk final : public Disk {
public:
    explicit Win32Disk(DWORD patience) : patience_(patience) {}

    std::optional<FileInfo> stat(const std::string& path) override {
        WIN32_FILE_ATTRIBUTE_DATA data;
        if (!GetFileAttributesExW(native(path).c_str(), GetFileExInfoStandard, &data)) {
            if (!is_absent()) fail("look at it", path);
            return std::nullopt;
        }
        if ((data.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return info_of(data);
        const OpenFile target(path, 0, OPEN_EXISTING);
        return !target.is_open() && is_absent() ? std::nullopt : std::optional(target.info());
    }

    std::vector<FolderEntry> list(const std::string& folder, Detail /*detail*/) override {
        std::wstring pattern = native(folder);
        pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
        WIN32_FIND_DATAW data;
        HANDLE search = FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &data, FindExSearchNameMatch,
                                         nullptr, FIND_FIRST_EX_LARGE_FETCH);
        if (search == INVALID_HANDLE_VALUE) {
            if (!is_absent()) fail("list the folder", folder);
            return {};
        }
        const std::unique_ptr<void, decltype(&FindClose)> closer(search, FindClose);
        std::vector<FolderEntry> entries;
        do {
            const std::wstring_view name = data.cFileName;
            if (name == L"." || name == L"..") continue;
            FolderEntry& entry = entries.emplace_back(FolderEntry{win32::narrow(name), info_of(data)});
            // OneDrive's files are reparse points too, but not links.
            if ((data.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                IsReparseTagNameSurrogate(data.dwReserved0)) {
                entry.info.kind = FileInfo::link;
            }
        } while (FindNextFileW(search, &data));
        if (GetLastError() != ERROR_NO_MORE_FILES) fail("list the folder", folder);
        return entries;
    }

    Bytes read_part(const std::string& path, std::uint64_t offset, std::uint64_t size) override {
        const OpenFile file(path, GENERIC_READ, OPEN_EXISTING);
        const std::uint64_t file_size = file.info().size;
        size = std::min(size, file_size - std::min(offset, file_size));
        require_readable_size(path, size);
        const auto buffer = allocate_buffer(size);
        std::size_t done = 0;
        for (DWORD got = 1; done < size && got > 0; done += got) {
            OVERLAPPED place{};
            place.Offset = static_cast<DWORD>(offset + done);
            place.OffsetHigh = static_cast<DWORD>((offset + done) >> 32);
            const auto wanted = static_cast<DWORD>(std::min<std::uint64_t>(size - done, largest_transfer));
            if (!ReadFile(file.get("read the file"), buffer.get() + done, wanted, &got, &place) &&
                GetLastError() != ERROR_HANDLE_EOF) {
                fail("read the file", path);
            }
        }
        return {buffer, {buffer.get(), done}};
    }

    std::string real_path(const std::string& path) override {
        const OpenFile file(path, 0, OPEN_EXISTING);
        std::wstring real(32768, L'\0');
        real.resize(
            GetFinalPathNameByHandleW(file.get("find it"), real.data(), real.size(), FILE_NAME_NORMALIZED));
        // Some virtual drives cannot name their files.
        if (real.empty()) real = native(path);
        real = real.starts_with(long_network_prefix) ? real.replace(0, long_network_prefix.size(), L"//")
                                                     : real.substr(long_prefix.size());
        std::ranges::replace(real, L'\\', L'/');
        return win32::narrow(real);
    }

    void make_folder(const std::string& path) override {
        if (!CreateDirectoryW(native(path).c_str(), nullptr) && GetLastError() != ERROR_ALREADY_EXISTS)
            fail("make the folder", path);
    }

    void write(const std::string& path, const Slices& bytes, const WriteOptions& options) override {
        const OpenFile file(path, options.appends ? FILE_GENERIC_WRITE & ~FILE_WRITE_DATA : GENERIC_WRITE,
                            options.appends ? OPEN_EXISTING : CREATE_NEW, patience_);
        HANDLE handle = file.get("write the file");
        try {
            write_pieces(handle, bytes, path);
            file.finish(options);
        } catch (const DiskError&) {
            DeleteFileW(native(path).c_str());
            throw;
        }
    }

    std::uint64_t copy(const std::string& from, const std::string& to, const WriteOptions& options) override {
        const std::wstring target = native(to);
        // This clones by itself on volumes that can.
        if (!patiently(patience_, [&] { return CopyFileW(native(from).c_str(), target.c_str(), TRUE); }))
            fail(formatted("copy {} here", from), to);
        make_writable(target);
        try {
            // Whoever scans the new file cannot keep us from its attributes.
            const OpenFile file(to,
                                FILE_READ_ATTRIBUTES | (options.sync ? GENERIC_WRITE : FILE_WRITE_ATTRIBUTES),
                                OPEN_EXISTING, patience_);
            file.finish(options);
            return file.info().size;
        } catch (const DiskError&) {
            DeleteFileW(target.c_str());
            throw;
        }
    }

    void rename(const std::string& from, const std::string& to) override {
        const std::wstring target = native(to);
        const bool was_read_only = make_writable(target);
        const std::wstring source = native(from);
        // A folder has to wait until every file in it has been scanned.
        const bool is_folder = (GetFileAttributesW(source.c_str()) & FILE_ATTRIBUTE_DIRECTORY) != 0;
        const bool moved = patiently(is_folder ? patience_ * 10 : patience_, [&] {
            return MoveFileExW(source.c_str(), target.c_str(),
                               MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
        });
        const DWORD cause = GetLastError();
        if (was_read_only)
            SetFileAttributesW(target.c_str(), GetFileAttributesW(target.c_str()) | FILE_ATTRIBUTE_READONLY);
        SetLastError(cause);
        if (!moved) fail(formatted("move {} here", from), to);
    }

    void remove(const std::string& path) override {
        const std::wstring name = native(path);
        const DWORD attributes = GetFileAttributesW(name.c_str());
        if (attributes == INVALID_FILE_ATTRIBUTES && is_absent()) return;
        if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) make_writable(name);
        const bool is_folder = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
        const auto try_once = [&] { return (is_folder ? RemoveDirectoryW : DeleteFileW)(name.c_str()); };
        if (!patiently(patience_, try_once) && !is_absent()) fail("remove it", path);
    }

    // Renames are written through, and Windows has no call for a folder.
    void sync_folder(const std::string& /*path*/) override {}

    std::unique_ptr<Lock> try_lock(const std::string& path) override {
        auto file = std::make_unique<OpenFile>(path, GENERIC_WRITE, OPEN_ALWAYS, 0, FILE_SHARE_DELETE);
        if (file->is_open()) return file;
        if (GetLastError() != ERROR_SHARING_VIOLATION) fail("take the lock", path);
        return nullptr;
    }

private:
    DWORD patience_;  ///< In milliseconds.
};

/// Older consoles miscount bytes of UTF-8 and refuse long writes, so a console gets UTF-16 in pieces.
void write_stream(DWORD which, const Slices& bytes, const std::string& name) {
    HANDLE stream = GetStdHandle(which);
    if (DWORD mode = 0; !GetConsoleMode(stream, &mode)) return write_pieces(stream, bytes, name);
    constexpr std::size_t longest_piece = 8192;
    const std::wstring text = win32::wide(bytes.joined().view());
    for (std::size_t at = 0; at < text.size(); at += longest_piece) {
        DWORD written = 0;
        if (!WriteConsoleW(stream, &text[at], std::min(longest_piece, text.size() - at), &written, nullptr))
            fail("write", name);
    }
}

}  // namespace

void write_standard_output(const Slices& bytes) {
    write_stream(STD_OUTPUT_HANDLE, bytes, "standard output");
}

void write_standard_error(const Slices& bytes) {
    write_stream(STD_ERROR_HANDLE, bytes, "standard error");
}

Disk& system_disk() {
    static Win32Disk disk(3000);
    return disk;
}

Disk& win32::disk_that_never_waits() {
    static Win32Disk disk(0);
    return disk;
}

std::string win32::error_text(unsigned long code) {
    std::array<wchar_t, 512> text{};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, code, 0, text.data(),
                   text.size(), nullptr);
    return text[0] == 0 ? formatted("Windows gives error {}", code) : std::string(trim(narrow(text.data())));
}

}  // namespace modweave
