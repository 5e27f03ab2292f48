#include <dlfcn.h>

#include "base/disk.hpp"
#include "base/formatted.hpp"
#include "base/paths.hpp"
#include "extender/native.hpp"

namespace modweave::extender {

Library Library::load(const std::string& path) {
    // Python's own extension modules look for its functions among the global ones.
    void* handle = dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);
    if (handle == nullptr) throw Error(path, formatted("cannot load this library: {}", dlerror()));
    return {handle, path};
}

void* Library::find(const char* name) const {
    return dlsym(handle_, name);
}

void Library::unload() const {
    dlclose(handle_);
}

const char* null_device() {
    return "/dev/null";
}

std::string program_folder() {
    return std::string(parent_path(system_disk().real_path("/proc/self/exe")));
}

std::optional<std::string> c_library_path(const std::string& path) {
    return path;
}

}  // namespace modweave::extender
