// The game's file system has its own C library, which opens with CreateFileA and also stats with
// FindFirstFileA.

#include <windows.h>

#include "base/encoding.hpp"
#include "loader/file_hooks.hpp"
#include "loader/modules.hpp"

namespace modweave::loader {

namespace {

using extender::ServedFiles;

/// A listing of ours. Its address is its handle.
struct Listing {
    std::vector<WIN32_FIND_DATAA> entries;
    std::size_t next = 1;
};

struct FileHooks {
    ServedFiles& files;
    Log& log;
    std::vector<std::string> prefixes;
    ImportHook<decltype(CreateFileA)> create_file;
    ImportHook<decltype(FindFirstFileA)> find_first;
    ImportHook<decltype(FindNextFileA)> find_next;
    ImportHook<decltype(FindClose)> find_close;
    std::mutex listings_lock;
    std::map<HANDLE, std::unique_ptr<Listing>> listings;
};

FileHooks* file_hooks = nullptr;

/// A path as the game wrote it, made plain without any allocation.
class AskedPath {
public:
    explicit AskedPath(const char* written) {
        std::array<wchar_t, longest> wide;
        if (written == nullptr || MultiByteToWideChar(CP_ACP, 0, written, -1, wide.data(), longest) == 0 ||
            WideCharToMultiByte(CP_UTF8, 0, wide.data(), -1, text_.data(), longest, nullptr, nullptr) == 0)
            return;
        std::string_view rest = text_.data();
        // The result is never longer than what has been read, so it takes the same buffer.
        for (std::size_t end = 0; !rest.empty(); rest.remove_prefix(std::min(end + 1, rest.size()))) {
            end = std::min(rest.find_first_of("/\\"), rest.size());
            add(rest.substr(0, end), rest.data() - text_.data() < 2);
        }
    }

    /// Below the game folder; empty for a path elsewhere.
    std::string_view game_path() const {
        const std::string_view path(text_.data(), size_);
        for (const std::string& prefix : file_hooks->prefixes) {
            if (starts_with_nocase(path, prefix))
                return path.substr(prefix.size(), size_ - prefix.size() - 1);
        }
        return {};
    }

private:
    static constexpr int longest = 1024;

    /// Each part gets a slash after it. Only a network path has empty ones, at its start.
    void add(std::string_view part, bool is_at_start) {
        if (part == "." || (part.empty() && !is_at_start)) return;
        if (part == ".." && size_ > 1) {
            size_ = std::string_view(text_.data(), size_ - 1).rfind('/') + 1;
            return;
        }
        std::memmove(&text_[size_], part.data(), part.size());
        size_ += part.size();
        text_[size_++] = '/';
    }

    std::array<char, longest> text_;
    std::size_t size_ = 0;
};

std::wstring long_path(const std::string& path) {
    std::wstring wide = win32::wide(path.starts_with("//") ? path : "//?/" + path);
    std::ranges::replace(wide, L'/', L'\\');
    return wide;
}

HANDLE WINAPI open_hook(const char* name, DWORD access, DWORD share, SECURITY_ATTRIBUTES* security,
                        DWORD creation, DWORD flags, HANDLE model) {
    constexpr DWORD changes = GENERIC_WRITE | GENERIC_ALL | FILE_WRITE_DATA | FILE_APPEND_DATA | DELETE;
    HANDLE opened = INVALID_HANDLE_VALUE;
    if ((access & changes) == 0 && creation == OPEN_EXISTING && (flags & FILE_FLAG_DELETE_ON_CLOSE) == 0 &&
        !file_hooks->create_file.is_nested()) {
        file_hooks->log.guard([&] {
            const std::string file =
                file_hooks->files.file_for(AskedPath(name).game_path(), ServedFiles::Access::open);
            if (!file.empty())
                opened =
                    CreateFileW(long_path(file).c_str(), access, share, security, creation, flags, model);
        });
    }
    return opened != INVALID_HANDLE_VALUE
               ? opened
               : file_hooks->create_file.pass_on(name, access, share, security, creation, flags, model);
}

/// Nothing for a name that the game's code page cannot spell, or a file that is gone. `file` may be empty.
std::optional<WIN32_FIND_DATAA> describe(std::string_view name, bool is_folder, const std::string& file) {
    const auto spelled = transcode(name, utf8, GetACP());
    WIN32_FILE_ATTRIBUTE_DATA real{};
    if (!spelled || spelled->size() >= MAX_PATH ||
        (!file.empty() && !GetFileAttributesExW(long_path(file).c_str(), GetFileExInfoStandard, &real)))
        return std::nullopt;
    WIN32_FIND_DATAA data{static_cast<DWORD>(is_folder ? FILE_ATTRIBUTE_DIRECTORY : FILE_ATTRIBUTE_ARCHIVE),
                          real.ftCreationTime,
                          real.ftLastAccessTime,
                          real.ftLastWriteTime,
                          real.nFileSizeHigh,
                          real.nFileSizeLow};
    spelled->copy(data.cFileName, spelled->size());
    return data;
}

/// Empty if mods add nothing to it.
std::vector<WIN32_FIND_DATAA> list_with_mods(const char* written, std::string_view path) {
    const std::string_view pattern = file_name(path) == "*.*" ? "*" : file_name(path);
    std::vector<ServedFiles::Name> added = file_hooks->files.added_to(parent_path(path));
    std::erase_if(added, [&](const ServedFiles::Name& any) { return !matches_wildcards(pattern, any.name); });
    std::vector<WIN32_FIND_DATAA> entries;
    if (added.empty()) return entries;
    NocaseSet<std::string> listed;
    WIN32_FIND_DATAA real;
    if (HANDLE search = file_hooks->find_first.pass_on(written, &real); search != INVALID_HANDLE_VALUE) {
        do {
            entries.push_back(real);
            listed.emplace(real.cFileName);
        } while (file_hooks->find_next.pass_on(search, &real));
        file_hooks->find_close.pass_on(search);
    }
    // The game takes only names from a listing.
    for (const auto& [name, is_folder] : added) {
        if (const auto data = describe(name, is_folder, {}); data && !listed.contains(data->cFileName))
            entries.push_back(*data);
    }
    std::ranges::stable_sort(
        entries, [](const auto& a, const auto& b) { return less_nocase(a.cFileName, b.cFileName); });
    return entries;
}

std::vector<WIN32_FIND_DATAA> find_with_mods(const char* written) {
    const AskedPath asked(written);
    const std::string_view path = asked.game_path();
    if (path.find_first_of("*?") != npos) return list_with_mods(written, path);
    const std::string file = file_hooks->files.file_for(path, ServedFiles::Access::look);
    if (file.empty() && !file_hooks->files.is_mods_folder(path)) return {};
    const auto data = describe(file_name(path), file.empty(), file);
    return data ? std::vector{*data} : std::vector<WIN32_FIND_DATAA>();
}

HANDLE WINAPI find_first_hook(const char* name, WIN32_FIND_DATAA* data) {
    HANDLE handle = nullptr;
    file_hooks->log.guard([&] {
        if (file_hooks->find_first.is_nested()) return;
        std::vector<WIN32_FIND_DATAA> entries = find_with_mods(name);
        if (entries.empty()) return;
        *data = entries.front();
        auto listing = std::make_unique<Listing>(Listing{std::move(entries)});
        HANDLE address = listing.get();
        const std::scoped_lock adding(file_hooks->listings_lock);
        handle = file_hooks->listings.emplace(address, std::move(listing)).first->first;
    });
    return handle != nullptr ? handle : file_hooks->find_first.pass_on(name, data);
}

BOOL WINAPI find_next_hook(HANDLE handle, WIN32_FIND_DATAA* data) {
    std::unique_lock reading(file_hooks->listings_lock);
    const bool is_ours = file_hooks->listings.contains(handle);
    reading.unlock();
    if (!is_ours) return file_hooks->find_next.pass_on(handle, data);
    Listing& listing = *static_cast<Listing*>(handle);
    if (listing.next == listing.entries.size()) {
        SetLastError(ERROR_NO_MORE_FILES);
        return FALSE;
    }
    *data = listing.entries[listing.next++];
    return TRUE;
}

BOOL WINAPI find_close_hook(HANDLE handle) {
    std::unique_lock removing(file_hooks->listings_lock);
    if (file_hooks->listings.erase(handle) > 0) return TRUE;
    removing.unlock();
    return file_hooks->find_close.pass_on(handle);
}

}  // namespace

bool hook_files(ServedFiles& files, Log& log, const std::vector<std::string>& spellings) {
    const Module module("filesystem_stdio.dll");
    for (const char* name : {"CreateFileA", "FindFirstFileA", "FindNextFileA", "FindClose"}) {
        if (module.find_import(name) == nullptr) return false;
    }
    if (file_hooks == nullptr) {
        file_hooks = new FileHooks{files, log};
        for (const std::string& folder : spellings) file_hooks->prefixes.push_back(folder + "/");
    }
    // In this order, no handle of ours ever reaches Windows.
    return file_hooks->find_close.install(module, "FindClose", find_close_hook) &&
           file_hooks->find_next.install(module, "FindNextFileA", find_next_hook) &&
           file_hooks->find_first.install(module, "FindFirstFileA", find_first_hook) &&
           file_hooks->create_file.install(module, "CreateFileA", open_hook);
}

}  // namespace modweave::loader
