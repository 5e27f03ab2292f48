#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "base/diagnostics.hpp"
#include "extender/python/api.hpp"

namespace modweave::extender::python {

/// Python has an exception waiting. Whoever catches this hands it back to Python, or calls `take_traceback`.
struct Raised {};

/// Python sees a TypeError.
class WrongType : public Error {
public:
    explicit WrongType(std::string message) : Error("", std::move(message)) {}
};

/// A counted reference. What fails in Python throws Raised.
class Object {
public:
    /// None.
    Object();
    Object(std::string_view text);
    Object(const std::string& text) : Object(std::string_view(text)) {}
    Object(const char* text) : Object(std::string_view(text)) {}
    Object(long long number);
    Object(int number) : Object(static_cast<long long>(number)) {}
    Object(bool truth) : Object(truth ? 1 : 0) {}
    Object(double number);
    Object(const std::optional<std::string>& text) : Object(text ? Object(*text) : Object()) {}
    Object(const Object& other);
    Object& operator=(Object other) noexcept;
    ~Object();

    /// Takes over a new reference. Null means that Python raised.
    static Object own(RawObject* raw);
    static Object borrow(RawObject* raw);
    static Object list(std::span<const Object> items);
    template <typename Items>
    static Object list_of(const Items& items) {
        return list(std::vector<Object>(items.begin(), items.end()));
    }
    static Object tuple(const std::vector<Object>& items);
    static Object dict();
    static Object module(const std::string& name);
    static Object import(const char* name);

    using Body = std::function<Object(const std::vector<Object>& arguments)>;
    /// An exception of the body's becomes one of Python's.
    static Object function(const char* name, Body body);

    RawObject* raw() const { return raw_; }
    /// Gives a new reference, for Python to keep.
    RawObject* shared() const;

    bool is_none() const { return raw_ == api().none; }
    bool is_text() const;
    bool is_integer() const;
    bool is_true() const;
    bool is_callable() const { return api().is_callable(raw_) != 0; }
    std::string_view type_name() const { return raw_->type->name; }

    /// As Python's `str`.
    std::string text() const;
    double number() const;
    /// Of any sequence.
    std::vector<Object> items() const;

    bool has(const char* attribute) const { return api().has_attribute(raw_, attribute) != 0; }
    Object operator[](const char* attribute) const;
    void set(const char* attribute, const Object& value) const;
    /// These three are for dictionaries.
    std::optional<Object> find_key(const std::string& key) const;
    void set_key(const std::string& key, const Object& value) const;
    void remove_key(const std::string& key) const;

    Object call(const std::vector<Object>& arguments = {}) const;

private:
    explicit Object(RawObject* raw) : raw_(raw) {}

    RawObject* raw_;
    unsigned generation_ = generation();
};

/// Runs statements, or evaluates an expression, with a module's names.
Object execute(const Object& module, const std::string& code, const std::string& file_name,
               bool is_expression = false);

/// Something to put in the place of `sys.stdout`.
Object writer(std::function<void(const std::string&)> write);

/// While it lasts, what Python prints goes to `stream`.
class Redirection {
public:
    explicit Redirection(const Object& stream);
    Redirection(const Redirection&) = delete;
    ~Redirection();

private:
    void set(const Object& out, const Object& err) const;

    Object system_ = Object::import("sys")["__dict__"];
    Object out_ = system_.find_key("stdout").value_or(Object());
    Object err_ = system_.find_key("stderr").value_or(Object());
};

/// Clears the waiting exception, and gives it as Python would print it.
std::string take_traceback();

}  // namespace modweave::extender::python
