#include <unistd.h>

#include <csignal>

#include "cli/run.hpp"

int main(int count, char** words) {
    using namespace modweave::cli;
    // A file past the size limit is then an error like any full disk, and not a crash.
    std::signal(SIGXFSZ, SIG_IGN);
    return run({words + 1, words + count},
               Surroundings::of_this_process(isatty(STDOUT_FILENO) != 0, isatty(STDERR_FILENO) != 0));
}
