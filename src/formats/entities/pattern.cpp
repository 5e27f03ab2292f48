#include "formats/entities/pattern.hpp"

#include <pcre2.h>

#include <array>
#include <bit>

#include "base/ascii.hpp"
#include "base/byte_masks.hpp"
#include "base/diagnostics.hpp"
#include "base/formatted.hpp"
#include "formats/entities/pair.hpp"

namespace modweave::entities {

namespace {

constexpr std::string_view regex_signs = "\\^$.|?*+()[]{}";

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

PCRE2_SPTR code_units(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.data());
}

std::string_view between_slashes(std::string_view regex) {
    return regex.substr(1, regex.size() - 2);
}

class Wildcard final : public Pattern {
public:
    explicit Wildcard(std::string_view text) : text_(text) {}

    bool matches(std::string_view value) const override { return matches_wildcards(text_, value); }

    std::string_view prefix() const override { return text_.substr(0, text_.find_first_of("*?")); }

private:
    std::string_view text_;
};

/// Nearly every real expression is `/.*word.*/`, which needs no engine.
class Fragment final : public Pattern {
public:
    explicit Fragment(std::string_view text) : text_(text) {}

    bool matches(std::string_view value) const override {
        if (text_.empty()) return true;
        const char first = lower(text_.front());
        // For a letter this is its capital. For any other sign it only costs a few more comparisons.
        const auto other_case = static_cast<char>(first & ~0x20);
        for (std::size_t at = 0; at + text_.size() <= value.size(); at += ByteMasks::width) {
            for (auto starts = ByteMasks(value, at).any_of(first, other_case); starts != 0;
                 starts &= starts - 1) {
                const std::size_t start = std::min(at + std::countr_zero(starts), value.size());
                if (starts_with_nocase(value.substr(start), text_)) return true;
            }
        }
        return false;
    }

private:
    std::string_view text_;
};

}  // namespace

/// What all regular expressions share: the limits, working memory and recent answers.
class Patterns::Engine {
public:
    Engine() {
        constexpr std::uint32_t most_steps = 200'000;
        constexpr std::uint32_t most_kilobytes = 16'384;
        if (!limits_ || !scratch_) throw std::bad_alloc();
        pcre2_set_match_limit(limits_.get(), most_steps);
        pcre2_set_heap_limit(limits_.get(), most_kilobytes);
    }

    /// PCRE2's result code.
    int match(const pcre2_code* code, std::string_view value) {
        const std::size_t hash = hash_nocase(value) + reinterpret_cast<std::uintptr_t>(code) / 16;
        Answer& answer = answers_[hash % answers_.size()];
        if (answer.code != code || answer.value != value) {
            answer = {
                code, value,
                pcre2_match(code, code_units(value), value.size(), 0, 0, scratch_.get(), limits_.get())};
        }
        return answer.result;
    }

private:
    struct Answer {
        const pcre2_code* code = nullptr;
        std::string_view value;
        int result = 0;
    };

    Owned<pcre2_match_context> limits_{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    Owned<pcre2_match_data> scratch_{pcre2_match_data_create(1, nullptr), pcre2_match_data_free};
    // A fixed size, because thousands of patterns times thousands of values would not fit in memory.
    std::array<Answer, 2048> answers_;
};

class Patterns::Regex final : public Pattern {
public:
    Regex(std::string_view text, Engine& engine) : text_(text), engine_(engine) {
        const std::string_view body = between_slashes(text);
        int failure = 0;
        PCRE2_SIZE offset = 0;
        code_.reset(pcre2_compile(code_units(body), body.size(), PCRE2_CASELESS, &failure, &offset, nullptr));
        if (code_) return;
        std::array<char, 256> reason{};
        pcre2_get_error_message(failure, reinterpret_cast<PCRE2_UCHAR*>(reason.data()), reason.size());
        throw PatternError(formatted("{} is not a valid regular expression: {}", quote(text), reason.data()));
    }

    bool matches(std::string_view value) const override {
        const int result = engine_.match(code_.get(), value);
        if (result >= 0 || result == PCRE2_ERROR_NOMATCH) return result >= 0;
        throw PatternError(formatted("the regular expression {} takes too many steps on the value {}",
                                     quote(text_), quote(value)));
    }

    std::string_view prefix() const override {
        if (!text_.starts_with("/^") || text_.find('|') != npos) return {};
        const std::string_view rest = between_slashes(text_).substr(1);
        const std::size_t sign = std::min(rest.find_first_of(regex_signs), rest.size());
        // The sign may make the character before it optional.
        return rest.substr(0, sign == 0 || rest.substr(sign) == "$" ? sign : sign - 1);
    }

private:
    std::string_view text_;
    Engine& engine_;
    Owned<pcre2_code> code_{nullptr, pcre2_code_free};
};

bool is_regex(std::string_view value) {
    return value.size() > 2 && value.front() == '/' && value.back() == '/';
}

bool has_wildcards(std::string_view value) {
    return (value.find('*') != npos || value.find('?') != npos) && !is_brush_model(value);
}

std::string exact_regex(std::string_view value) {
    std::string regex = "/^";
    for (const char c : value) {
        if (regex_signs.find(c) != npos) regex += '\\';
        regex += c;
    }
    return regex + "$/";
}

Patterns::Patterns() = default;
Patterns::~Patterns() = default;

const Pattern* Patterns::find(std::string_view value, bool wildcards) {
    if (!is_regex(value) && !(wildcards && has_wildcards(value))) return nullptr;
    auto found = compiled_.find(value);
    if (found == compiled_.end()) found = compiled_.emplace(value, compile(value)).first;
    return found->second.get();
}

std::unique_ptr<Pattern> Patterns::compile(std::string_view value) {
    if (!is_regex(value)) return std::make_unique<Wildcard>(value);
    std::string_view core = between_slashes(value);
    if (core.starts_with(".*")) core.remove_prefix(2);
    if (core.ends_with(".*")) core.remove_suffix(2);
    if (core.find_first_of(regex_signs) == npos) return std::make_unique<Fragment>(core);
    if (!engine_) engine_ = std::make_unique<Engine>();
    return std::make_unique<Regex>(value, *engine_);
}

}  // namespace modweave::entities
