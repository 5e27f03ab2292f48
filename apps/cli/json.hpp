#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/encoding.hpp"

namespace modweave::cli {

/// A JSON value. It wraps the library so that only one file compiles it, and so that all text becomes valid
/// UTF-8.
class Json {
public:
    using Field = std::pair<std::string_view, Json>;

    Json();
    Json(bool value);
    Json(long long value);
    Json(int value) : Json(static_cast<long long>(value)) {}
    Json(std::size_t value) : Json(static_cast<long long>(value)) {}
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}
    Json(const std::optional<std::string>& text) : Json(text ? Json(*text) : Json()) {}
    Json(const Diagnostic& diagnostic);

    static Json object(std::initializer_list<Field> fields);
    template <typename Items, typename Convert>
    static Json array(const Items& items, Convert convert) {
        Json list = empty_array();
        for (const auto& item : items) list.append(convert(item));
        return list;
    }
    template <typename Items>
    static Json array(const Items& items) {
        return array(items, [](const auto& item) { return Json(item); });
    }

    void set(std::string_view name, const Json& value);
    /// `codepage` is that of any text that is not UTF-8.
    std::string dump(Codepage codepage) const;

private:
    static Json empty_array();
    void append(const Json& item);

    std::shared_ptr<nlohmann::ordered_json> value_;
};

}  // namespace modweave::cli
