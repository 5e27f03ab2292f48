#pragma once

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <mutex>

#include "base/diagnostics.hpp"
#include "base/win32.hpp"

namespace modweave::loader {

/// blse.log, started anew with each run. Each line is on the disk at once, so that a crash loses none.
class Log {
public:
    explicit Log(std::string file_path)
        : path(std::move(file_path)),
          file_(_wopen(win32::wide(path).c_str(), _O_WRONLY | _O_CREAT | _O_TRUNC | _O_TEXT | _O_NOINHERIT,
                       _S_IWRITE)) {}

    void write(std::string_view text) {
        const std::scoped_lock writing(lock_);
        if (file_ >= 0) _write(file_, text.data(), text.size());
    }
    void write(const Diagnostic& message) {
        if (message.severity != Severity::advice) write(render(message, codepage));
    }
    void write(const Diagnostics& messages) {
        for (const Diagnostic& message : messages.all()) write(message);
    }
    void turn_off(const std::string& feature, const std::string& reason) {
        write(Diagnostic{Severity::warning, {}, "turned off: " + feature + ", because " + reason});
    }

    /// No exception may cross into the game. Gives whether the work was done.
    template <typename Work>
    bool guard(const Work& work) noexcept {
        try {
            work();
            return true;
        } catch (const std::exception& error) {
            write(std::string_view(error.what()));
        } catch (...) {
            write(std::string_view("modweave: error: the game's Python failed\n"));
        }
        return false;
    }

    const std::string path;
    Codepage codepage = default_codepage;

private:
    int file_;
    std::mutex lock_;
};

}  // namespace modweave::loader
