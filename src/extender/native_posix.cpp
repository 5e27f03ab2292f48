#include <dlfcn.h>

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"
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

std::string c_library_path(const std::string& path) {
    return path;
}

}  // namespace modweave::extender
