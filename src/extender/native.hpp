#pragma once

// What differs between systems when other programs' code runs in ours.

#include <optional>
#include <string>

namespace modweave::extender {

/// A DLL, or a shared object. It stays loaded unless it is told otherwise.
class Library {
public:
    /// Throws Error if it cannot be loaded.
    static Library load(const std::string& path);
    Library(void* handle, std::string path) : handle_(handle), path_(std::move(path)) {}

    const std::string& path() const { return path_; }
    bool operator==(const Library& other) const { return handle_ == other.handle_; }
    /// Null if it has no such export.
    void* find(const char* name) const;
    void unload() const;

private:
    void* handle_;
    std::string path_;
};

/// The game and plugins may give null for any text.
inline std::string text_of(const char* text) {
    return text != nullptr ? text : "";
}

const char* null_device();

/// Where the running program's own file is.
std::string program_folder();

/// A path that exists, spelled so that a C library's `fopen` finds it; nothing if it has no such spelling.
std::optional<std::string> c_library_path(const std::string& path);

}  // namespace modweave::extender
