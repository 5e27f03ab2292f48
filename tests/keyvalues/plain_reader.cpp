#include "keyvalues/plain_reader.hpp"

#include <algorithm>

#include "base/ascii.hpp"

namespace modweave::test {

namespace {

class PlainReader {
public:
    explicit PlainReader(const std::string& text) : at_(text.c_str()) {}

    void read_block(PlainEntry& block, bool is_top) {
        while (const auto key = next()) {
            if (!is_top && (key == "}" || key->empty())) return;
            const auto value = next();
            if (!value) return;
            if (value == "{") {
                read_block(block.children.emplace_back(PlainEntry{*key}), false);
            } else if (!is_top) {
                block.children.push_back({*key, value});
            }
        }
    }

private:
    static bool is_single(char c) { return c != '\0' && std::string_view("{}()':").find(c) != npos; }
    bool sees(std::string_view text) const { return *at_ == text[0] && at_[1] == text[1]; }

    void skip_space_and_comments() {
        while (*at_ != '\0') {
            if (sees("//")) {
                while (*at_ != '\0' && *at_ != '\n') ++at_;
            } else if (sees("/*")) {
                for (at_ += 2; *at_ != '\0' && !sees("*/");) ++at_;
                if (*at_ != '\0') at_ += 2;
            } else if (static_cast<signed char>(*at_) <= ' ') {
                ++at_;
            } else {
                return;
            }
        }
    }

    std::optional<std::string> next() {
        skip_space_and_comments();
        if (*at_ == '\0') return std::nullopt;
        if (is_single(*at_)) return std::string(1, *at_++);
        std::string token;
        if (*at_ != '"') {
            while (static_cast<signed char>(*at_) > ' ' && !is_single(*at_)) token += *at_++;
            return token;
        }
        for (++at_; *at_ != '\0' && *at_ != '"'; token += *at_++) {
            if (sees("\\\"")) ++at_;
        }
        if (*at_ != '\0') ++at_;
        return token;
    }

    const char* at_;
};

}  // namespace

PlainEntry read_plainly(const std::string& text) {
    PlainEntry file;
    PlainReader(text).read_block(file, true);
    return file;
}

std::string as_the_game_sees(const PlainEntry& block) {
    std::vector<const PlainEntry*> children;
    children.reserve(block.children.size());
    for (const PlainEntry& child : block.children) children.push_back(&child);
    std::ranges::stable_sort(children, less_nocase, &PlainEntry::key);
    std::string text;
    for (const PlainEntry* child : children) {
        text.append(text.empty() ? "" : " ").append(lower(child->key));
        text += child->value ? "=" + *child->value : "{" + as_the_game_sees(*child) + "}";
    }
    return text;
}

}  // namespace modweave::test
