#pragma once

#include "extender/python/scripts.hpp"

namespace modweave::extender::python {

/// One call of a function of the `blse` module. An argument of the wrong kind throws WrongType.
class Call {
public:
    /// In `parameters`, such as "path, data=", an equals sign marks one that may be left out.
    Call(Scripts& running, std::string_view name, std::string_view parameters,
         const std::vector<Object>& arguments);

    /// Whether it was given, and is not None.
    bool has(std::size_t index) const { return index < arguments_.size() && !arguments_[index].is_none(); }
    const Object& operator[](std::size_t index) const { return arguments_.at(index); }
    std::string text(std::size_t index) const;
    long long integer(std::size_t index) const;
    bool flag(std::size_t index) const { return has(index) && arguments_[index].is_true(); }
    const Object& function(std::size_t index) const;
    /// None and '' are the player.
    EntityName entity(std::size_t index) const;

    Scripts& scripts;
    Extender& extender;
    const Author author;

private:
    void require(bool holds, std::size_t index, std::string_view expected) const;

    std::string_view name_, parameters_;
    const std::vector<Object>& arguments_;
};

}  // namespace modweave::extender::python
