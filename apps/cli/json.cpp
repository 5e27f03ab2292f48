#include "cli/json.hpp"

#include <nlohmann/json.hpp>

namespace modweave::cli {

namespace {

using Value = nlohmann::ordered_json;

void make_utf8(Value& value, Codepage codepage) {
    if (value.is_string()) value = as_utf8(value.get_ref<const std::string&>(), codepage);
    if (!value.is_structured()) return;
    for (Value& inner : value) make_utf8(inner, codepage);
}

}  // namespace

Json::Json() : value_(std::make_shared<Value>()) {}
Json::Json(bool value) : value_(std::make_shared<Value>(value)) {}
Json::Json(long long value) : value_(std::make_shared<Value>(value)) {}
Json::Json(std::string_view text) : value_(std::make_shared<Value>(std::string(text))) {}

Json::Json(const Diagnostic& diagnostic)
    : Json(object({{"severity", severity_name(diagnostic.severity)},
                   {"mod", diagnostic.mod},
                   {"file", diagnostic.file},
                   {"line", diagnostic.position.line},
                   {"column", diagnostic.position.column},
                   {"message", diagnostic.message},
                   {"hint", diagnostic.hint}})) {}

Json Json::object(std::initializer_list<Field> fields) {
    Json json;
    *json.value_ = Value::object();
    for (const auto& [name, value] : fields) json.set(name, value);
    return json;
}

Json Json::empty_array() {
    Json json;
    *json.value_ = Value::array();
    return json;
}

void Json::set(std::string_view name, const Json& value) {
    (*value_)[std::string(name)] = *value.value_;
}

void Json::append(const Json& item) {
    value_->push_back(*item.value_);
}

std::string Json::dump(Codepage codepage) const {
    make_utf8(*value_, codepage);
    // In ASCII, no shell can garble it and no control character gets through.
    return value_->dump(2, ' ', true) + "\n";
}

}  // namespace modweave::cli
