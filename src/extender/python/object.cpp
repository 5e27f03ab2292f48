#include "extender/python/object.hpp"

#include <array>
#include <climits>
#include <map>
#include <utility>

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "base/lines.hpp"
#include "extender/author.hpp"

namespace modweave::extender::python {

namespace {

struct NativeFunction {
    Object::Body body;
    unsigned made_in = generation();
};

void check_status(int status) {
    if (status < 0) throw Raised();
}

void raise_error(RawObject* type, const Error& error) {
    const Diagnostic& fault = error.diagnostic();
    api().raise(
        type, (fault.hint.empty() ? fault.message : formatted("{} ({})", fault.message, fault.hint)).c_str());
}

RawObject* call_native(RawObject* self, RawObject* arguments) noexcept {
    try {
        const auto& function = *static_cast<NativeFunction*>(api().read_pointer(self));
        if (function.made_in != generation()) throw Unavailable("the scripts have been stopped");
        return function.body(Object::borrow(arguments).items()).shared();
    } catch (const Raised&) {
        // Python's own exception stays as it is.
    } catch (const WrongType& error) {
        raise_error(*api().type_error, error);
    } catch (const Unavailable& error) {
        raise_error(*api().runtime_error, error);
    } catch (const Error& error) {
        raise_error(*api().value_error, error);
    } catch (const std::exception& error) {
        api().raise(*api().runtime_error, error.what());
    }
    return nullptr;
}

/// Python reads a function's definition for as long as it lives, also while freeing it.
MethodDefinition* definition_named(const char* name) {
    constexpr int takes_a_tuple = 1;
    static auto& definitions = *new std::map<std::string_view, MethodDefinition>();
    return &definitions.try_emplace(name, MethodDefinition{name, call_native, takes_a_tuple, nullptr})
                .first->second;
}

}  // namespace

Object::Object() : Object(borrow(api().none)) {}
Object::Object(std::string_view text)
    : Object(own(api().new_text(text.data(), static_cast<Api::Size>(text.size())))) {}
Object::Object(long long number)
    : Object(own(number >= LONG_MIN && number <= LONG_MAX ? api().new_int(static_cast<long>(number))
                                                          : api().new_long(number))) {}
Object::Object(double number) : Object(own(api().new_float(number))) {}

Object::Object(const Object& other) : raw_(other.raw_), generation_(other.generation_) {
    if (generation_ == generation()) ++raw_->references;
}

Object& Object::operator=(Object other) noexcept {
    std::swap(raw_, other.raw_);
    std::swap(generation_, other.generation_);
    return *this;
}

Object::~Object() {
    if (generation_ == generation() && --raw_->references == 0) raw_->type->deallocate(raw_);
}

Object Object::own(RawObject* raw) {
    if (raw == nullptr) throw Raised();
    return Object(raw);
}

Object Object::borrow(RawObject* raw) {
    if (raw != nullptr) ++raw->references;
    return own(raw);
}

RawObject* Object::shared() const {
    ++raw_->references;
    return raw_;
}

Object Object::list(std::span<const Object> items) {
    Object made = own(api().new_list(0));
    for (const Object& item : items) check_status(api().append(made.raw_, item.raw_));
    return made;
}

Object Object::tuple(const std::vector<Object>& items) {
    return own(api().as_tuple(list(items).raw_));
}

Object Object::dict() {
    return own(api().new_dict());
}

Object Object::module(const std::string& name) {
    return own(api().new_module(name.c_str()));
}

Object Object::import(const char* name) {
    return own(api().import(name));
}

Object Object::function(const char* name, Body body) {
    const Object self = own(api().new_pointer(new NativeFunction{std::move(body)}, [](void* function) {
        delete static_cast<NativeFunction*>(function);
    }));
    return own(api().new_function(definition_named(name), self.raw_));
}

bool Object::is_text() const {
    return api().is_instance(raw_, api().text_type) > 0;
}

bool Object::is_integer() const {
    return api().is_instance(raw_, api().int_type) > 0 || api().is_instance(raw_, api().long_type) > 0;
}

bool Object::is_true() const {
    const int truth = api().is_true(raw_);
    check_status(truth);
    return truth != 0;
}

std::string Object::text() const {
    const Object string = own(api().str(raw_));
    char* bytes = nullptr;
    Api::Size size = 0;
    check_status(api().read_text(string.raw_, &bytes, &size));
    return {bytes, static_cast<std::size_t>(size)};
}

double Object::number() const {
    const double value = api().read_float(raw_);
    if (api().pending_error() != nullptr) throw Raised();
    return value;
}

std::vector<Object> Object::items() const {
    const Object all = own(api().as_tuple(raw_));
    std::vector<Object> found;
    found.reserve(api().tuple_size(all.raw_));
    for (Api::Size i = 0; i < api().tuple_size(all.raw_); ++i)
        found.push_back(borrow(api().tuple_item(all.raw_, i)));
    return found;
}

Object Object::operator[](const char* attribute) const {
    return own(api().attribute(raw_, attribute));
}

void Object::set(const char* attribute, const Object& value) const {
    check_status(api().set_attribute(raw_, attribute, value.raw_));
}

std::optional<Object> Object::find_key(const std::string& key) const {
    RawObject* found = api().find_key(raw_, key.c_str());
    return found != nullptr ? std::optional(borrow(found)) : std::nullopt;
}

void Object::set_key(const std::string& key, const Object& value) const {
    check_status(api().set_key(raw_, key.c_str(), value.raw_));
}

void Object::remove_key(const std::string& key) const {
    check_status(api().remove_key(raw_, key.c_str()));
}

Object Object::call(const std::vector<Object>& arguments) const {
    return own(api().call(raw_, tuple(arguments).raw_));
}

Object execute(const Object& module, const std::string& code, const std::string& file_name,
               bool is_expression) {
    constexpr int file_input = 257;
    constexpr int eval_input = 258;
    // Python 2.1 compiles only text whose every line ends in a plain LF.
    const std::string text = join(split_lines(code), "\n") + "\n";
    const Object names = module["__dict__"];
    if (!names.find_key("__builtins__")) names.set_key("__builtins__", Object::import("__builtin__"));
    const Object compiled =
        Object::own(api().compile(text.c_str(), file_name.c_str(), is_expression ? eval_input : file_input));
    return Object::own(api().evaluate(compiled.raw(), names.raw(), names.raw()));
}

Object writer(std::function<void(const std::string&)> write) {
    Object stream = Object::module("writer");
    stream.set("write",
               Object::function("write", [write = std::move(write)](const std::vector<Object>& arguments) {
                   for (const Object& text : arguments) write(text.text());
                   return Object();
               }));
    stream.set("flush", Object::function("flush", [](const std::vector<Object>&) { return Object(); }));
    return stream;
}

Redirection::Redirection(const Object& stream) {
    set(stream, stream);
}

Redirection::~Redirection() {
    set(out_, err_);
}

void Redirection::set(const Object& out, const Object& err) const {
    api().set_key(system_.raw(), "stdout", out.raw());
    api().set_key(system_.raw(), "stderr", err.raw());
}

std::string take_traceback() {
    std::array<RawObject*, 3> parts{};
    auto& [type, value, traceback] = parts;
    api().fetch_error(&type, &value, &traceback);
    api().normalize_error(&type, &value, &traceback);
    // The game ships no traceback module, and PyErr_Print would end the process on SystemExit.
    const auto printed = std::make_shared<std::string>();
    try {
        const Redirection to_text(writer([printed](const std::string& text) { *printed += text; }));
        api().display_error(type, value != nullptr ? value : api().none, traceback);
    } catch (const Raised&) {
        *printed += "Python could not print the error";
    }
    api().restore_error(type, value, traceback);
    api().clear_error();
    return *printed;
}

}  // namespace modweave::extender::python
