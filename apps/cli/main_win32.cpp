#include <windows.h>

#include "base/win32.hpp"
#include "cli/run.hpp"

int wmain(int count, wchar_t** wide_words) {
    using namespace modweave;
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) words.push_back(win32::narrow(wide_words[i]));
    DWORD mode = 0;
    const bool is_terminal = GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;

    const UINT users_codepage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = cli::run(std::move(words), cli::Surroundings::of_this_process(is_terminal));
    SetConsoleOutputCP(users_codepage);
    return status;
}
