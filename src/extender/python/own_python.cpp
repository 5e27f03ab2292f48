#include "extender/python/own_python.hpp"

#include <csignal>

#include "base/ascii.hpp"

namespace modweave::extender::python {

OwnPython::OwnPython(const std::string& library, std::function<void(const std::string&)> print)
    : print_(std::move(print)) {
    use_python(Library::load(library));
    // As in the game, scripts get no packages from this machine's site folders.
    *api().skips_site = 1;
    api().initialize();
    // Python takes Ctrl+C for itself, and would see it only while a script runs.
    std::signal(SIGINT, SIG_DFL);

    const Object system = Object::import("sys");
    system.set("dont_write_bytecode", 1);
    const Object stream = writer([this](const std::string& text) {
        unfinished_line_ += text;
        for (std::size_t end = 0; (end = unfinished_line_.find('\n')) != npos;
             unfinished_line_.erase(0, end + 1))
            print_(unfinished_line_.substr(0, end));
    });
    system.set("stdout", stream);
    system.set("stderr", stream);
}

OwnPython::~OwnPython() {
    abandon_objects();
    api().finalize();
}

}  // namespace modweave::extender::python
