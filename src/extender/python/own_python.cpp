#include "extender/python/own_python.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "extender/python/object.hpp"

namespace modweave::extender::python {

namespace {

/// Sends one of the process's streams nowhere, and afterwards back to where it went.
class Silence {
public:
    explicit Silence(int stream) : stream_(stream), copy_(dup(stream)) {
        point_to(open(null_device(), O_WRONLY));
    }
    Silence(const Silence&) = delete;
    ~Silence() { point_to(copy_); }

private:
    void point_to(int target) const {
        std::fflush(nullptr);
        dup2(target, stream_);
        close(target);
    }

    int stream_, copy_;
};

}  // namespace

OwnPython::OwnPython(const std::string& library) {
    // The game's Python prints a banner, and turns both streams into a pipe that only the game empties.
    const Silence output(1);
    const Silence errors(2);
    use_python(Library::load(library));
    // As in the game, scripts get no packages from this machine's site folders.
    *api().skips_site = 1;
    api().initialize();
    // Python takes Ctrl+C for itself, and would see it only while a script runs.
    std::signal(SIGINT, SIG_DFL);
    Object::import("sys").set("dont_write_bytecode", 1);
}

OwnPython::~OwnPython() {
    abandon_objects();
    api().finalize();
}

}  // namespace modweave::extender::python
