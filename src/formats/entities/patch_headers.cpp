#include "formats/entities/patch_headers.hpp"

#include <array>

#include "base/nearest.hpp"

namespace modweave::entities {

namespace {

template <typename Meaning>
struct Header {
    std::string_view spelling;
    Meaning meaning;
};

template <typename Meaning>
using Headers = std::array<Header<Meaning>, 4>;

constexpr Headers<Rule::Kind> modes{{{"filter:", Rule::Kind::filter},
                                     {"remove:", Rule::Kind::filter},
                                     {"add:", Rule::Kind::add},
                                     {"modify:", Rule::Kind::modify}}};

constexpr Headers<Section> sections{{{"match:", Section::match},
                                     {"delete:", Section::remove},
                                     {"replace:", Section::replace},
                                     {"insert:", Section::insert}}};

template <typename Meaning>
std::optional<Meaning> named(const Headers<Meaning>& headers, const Token& token) {
    if (token.kind != Token::Kind::header) return std::nullopt;
    for (const auto& [spelling, meaning] : headers) {
        if (same_text(token.text, spelling.substr(0, spelling.size() - 1))) return meaning;
    }
    return std::nullopt;
}

template <typename Meaning>
std::string nearest_hint(const Headers<Meaning>& headers, std::string_view typed) {
    Nearest nearest(typed);
    for (const auto& header : headers) nearest.offer(header.spelling);
    return nearest.hint();
}

}  // namespace

std::optional<Rule::Kind> mode_named(const Token& token) {
    return named(modes, token);
}

std::optional<Section> section_named(const Token& token) {
    return named(sections, token);
}

bool resembles_mode(const Token& token) {
    constexpr std::size_t telling_letters = 3;
    return token.kind == Token::Kind::header || std::ranges::any_of(modes, [&](const auto& mode) {
               return contains_nocase(token.text, mode.spelling.substr(0, telling_letters));
           });
}

std::string nearest_mode_hint(std::string_view typed) {
    return nearest_hint(modes, typed);
}

std::string nearest_section_hint(std::string_view typed) {
    return nearest_hint(sections, typed);
}

}  // namespace modweave::entities
