#pragma once

#include <string>

namespace modweave::extender::python {

/// A Python that we start and end ourselves, where no game has.
class OwnPython {
public:
    /// Throws Error if the library is no Python 2.
    explicit OwnPython(const std::string& library);
    OwnPython(const OwnPython&) = delete;
    ~OwnPython();
};

}  // namespace modweave::extender::python
