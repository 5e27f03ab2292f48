#pragma once

#include "extender/python/object.hpp"

namespace modweave::extender::python {

/// A Python that we start and end ourselves, where no game has.
class OwnPython {
public:
    /// `print` gets each line that scripts print. Throws Error if the library is no Python 2.
    OwnPython(const std::string& library, std::function<void(const std::string&)> print);
    OwnPython(const OwnPython&) = delete;
    ~OwnPython();

private:
    std::function<void(const std::string&)> print_;
    std::string unfinished_line_;
};

}  // namespace modweave::extender::python
