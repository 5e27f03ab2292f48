#include "extender/python/api.hpp"

#include <optional>

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"

namespace modweave::extender::python {

namespace {

std::optional<Api> bound_api;
unsigned current_generation = 0;

}  // namespace

Api::Api(Library python_library) : library(std::move(python_library)) {}

Api::Symbol Api::find(const char* name) const {
    if (void* address = library.find(name)) return {address};
    throw Error(library.path(), formatted("expected a Python 2 library, saw one without {}", name),
                "the game's own is Bin/vampire_python21.dll; on Linux, name libpython2.7.so");
}

void use_python(const Library& library) {
    Api checked(library);
    abandon_objects();
    bound_api.emplace(std::move(checked));
}

void abandon_objects() {
    ++current_generation;
}

const Api& api() {
    return *bound_api;
}

unsigned generation() {
    return current_generation;
}

}  // namespace modweave::extender::python
