#include <windows.h>

#include "base/win32.hpp"
#include "cli/run.hpp"

int wmain(int count, wchar_t** wide_words) {
    using namespace modweave;
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) words.push_back(win32::narrow(wide_words[i]));
    const auto is_terminal = [](DWORD stream) {
        DWORD mode = 0;
        return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
    };

    // An empty drive is then an error like any other, and not a box that waits for a click.
    SetErrorMode(SEM_FAILCRITICALERRORS);
    return cli::run(std::move(words), cli::Surroundings::of_this_process(is_terminal(STD_OUTPUT_HANDLE),
                                                                         is_terminal(STD_ERROR_HANDLE)));
}
