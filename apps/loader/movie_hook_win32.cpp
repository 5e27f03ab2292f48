#include <windows.h>

#include "base/encoding.hpp"
#include "extender/native.hpp"
#include "loader/modules.hpp"
#include "loader/movie_hook.hpp"

namespace modweave::loader {

namespace {

void* WINAPI open_movie_hook(const char* name, DWORD flags);

struct MovieHook {
    extender::ServedFiles& files;
    Log& log;
    ImportHook<decltype(open_movie_hook)> open;
};

MovieHook* movie_hook = nullptr;

/// The engine writes paths such as vampire\media\troika.bik, whichever game folder it runs on.
std::string mods_movie(const char* name) {
    std::string path = "/" + lower(as_utf8(name, GetACP()));
    std::ranges::replace(path, '\\', '/');
    const std::size_t folder = path.rfind("/media/");
    if (folder == npos) return {};
    const std::string file =
        movie_hook->files.file_for(path.substr(folder + 1), extender::ServedFiles::Access::open);
    return file.empty() ? file : extender::c_library_path(file).value_or("");
}

void* WINAPI open_movie_hook(const char* name, DWORD flags) {
    // With one of these, the first argument is a handle or the movie itself.
    constexpr DWORD is_no_path = 0x0080'0000 | 0x0400'0000;
    std::string file;
    if (name != nullptr && (flags & is_no_path) == 0 && !movie_hook->open.is_nested())
        movie_hook->log.guard([&] { file = mods_movie(name); });
    return movie_hook->open.pass_on(file.empty() ? name : file.c_str(), flags);
}

}  // namespace

void hook_movies(extender::ServedFiles& files, Log& log) {
    if (movie_hook == nullptr) movie_hook = new MovieHook{files, log};
    movie_hook->open.install(Module("engine.dll"), "_BinkOpen@8", open_movie_hook);
}

}  // namespace modweave::loader
