#include "formats/keyvalues/patch.hpp"

#include <limits>
#include <utility>

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "formats/keyvalues/tree.hpp"

namespace modweave::keyvalues {

namespace {

constexpr std::size_t longest_token = 8191;

class Parser {
public:
    Parser(const Source& patch, Diagnostics& diagnostics)
        : patch_(patch), text_(patch.text()), tokens_(text_), diagnostics_(diagnostics) {}

    std::vector<Instruction> parse() {
        advance();
        Instruction file;
        parse_entries(file, 0);
        if (!current_.empty())
            fail(current_.begin, "this '}' closes nothing", "remove it, or add the missing '{'");
        if (tokens_.end_of_content() < text_.size())
            fail(tokens_.end_of_content(), "this comment is never closed with */");
        return std::move(file.children);
    }

private:
    /// A string that runs over a line's end usually lost its closing quote, and that shows only a token
    /// later.
    [[noreturn]] void fail_at_quote(std::size_t offset, std::string message, std::string hint) const {
        if (spans_lines(previous_)) {
            fail(previous_.begin, "expected a closing \" on this line, saw the line end",
                 "add the missing \"");
        }
        fail(offset, std::move(message), std::move(hint));
    }
    [[noreturn]] void fail(std::size_t offset, std::string message, std::string hint = {}) const {
        throw Error(patch_, offset, std::move(message), std::move(hint));
    }

    bool spans_lines(Token token) const { return token.in(text_).find('\n') != npos; }
    bool at(std::string_view token) const { return current_.in(text_) == token; }

    /// The game would silently split a word at such a letter. A no-break space is only a space.
    void check_letters_beside(Token word) const {
        const auto is_letter = [&](std::size_t at) {
            return at < text_.size() && (text_[at] & 0x80) != 0 && text_[at] != '\xA0' &&
                   text_.substr(at, 2) != "\xC2\xA0";
        };
        std::size_t letter = word.begin;
        while (is_letter(letter - 1)) --letter;
        if (letter == word.begin) letter = word.end;
        if (!is_letter(letter)) return;
        const std::string curly = curly_quote_hint(text_.substr(letter));
        fail_at_quote(letter, "expected a plain \" or a plain letter, saw a special character outside quotes",
                      curly.empty() ? "put the text in double quotes" : curly);
    }

    void check_word(Token word) const {
        const std::string_view text = word.in(text_);
        if (text == "{" || text == "}") return;
        check_letters_beside(word);
        if (text.find('"') != npos) {
            fail_at_quote(word.begin, formatted("expected a name or a value in quotes, saw {}", quote(text)),
                          text.starts_with("+\"") || text.starts_with("-\"")
                              ? "the + or - goes inside the quotes"
                              : "a \" is missing or extra on this line; inside a text, write \\\"");
        }
        if (text[0] == ';' || text == "#")
            fail(word.begin, formatted("expected a name, saw {}", quote(text)), "a comment starts with //");
        if (stands_alone(text[0]) || text == "=" || text == "," || text.find("//") != npos) {
            fail_at_quote(
                word.begin, formatted("expected a name or a value, saw {}", quote(text)),
                "write a pair as \"name\" \"value\", in double quotes and with only space between them");
        }
    }

    Token advance() {
        previous_ = std::exchange(current_, tokens_.next());
        const std::string_view token = current_.in(text_);
        if (is_unterminated(token)) {
            fail_at_quote(current_.begin, "this \" is never closed",
                          "add the closing \"; a text cannot end in \\");
        }
        if (!token.empty() && !is_quoted(token)) check_word(current_);
        if (token.size() > longest_token + 2) {
            diagnostics_.warning(
                patch_, current_.begin,
                formatted("this text is longer than the {} bytes that the game has room for", longest_token));
        }
        return previous_;
    }

    bool is_new_line(Token before, Token after) const { return spans_lines({before.end, after.begin}); }

    /// Reads one name with its value or block. False if it was faulty.
    bool parse_entry(Instruction& entry, std::size_t depth) {
        const Token key = current_;
        const std::string_view name = unquoted(key.in(text_));
        if (at("{"))
            fail(key.begin, "expected a name before this '{'",
                 "the line above may have a value too many or too few");
        if (spans_lines(key))
            fail(key.begin, "expected a closing \" on this line, saw the line end",
                 "a \" is missing or extra");
        advance();
        entry.offset = key.begin;
        entry.key_token = key.in(text_);
        if (at("{")) {
            if (depth == deepest_nesting)
                fail(key.begin, formatted("blocks are nested more than {} deep", depth));
            const Token brace = advance();
            const bool sound = parse_entries(entry, depth + 1);
            if (current_.empty())
                fail(brace.begin,
                     formatted("expected a '}}' to close {}, saw the end of the file", quote(name)));
            advance();
            return sound;
        }
        const auto lacks_value = [&](std::string_view seen) {
            fail(key.begin, formatted("expected a value or '{{' after {}, saw {}", quote(name), seen),
                 "give every name a value (\"\" is an empty one), and put a value with spaces in quotes");
        };
        if (current_.empty() || at("}")) lacks_value(current_.empty() ? "the end of the file" : "'}'");
        const Token value = advance();
        const bool line_goes_on = !current_.empty() && !is_new_line(value, current_) && !at("}");
        if (is_new_line(key, value) && (line_goes_on || at("{"))) lacks_value("the end of the line");
        entry.value_token = value.in(text_);
        return !opens_block(entry.value_token) ||
               reject(entry, "the game takes the value \"{\" for the start of a block");
    }

    bool reject(const Instruction& entry, std::string message, std::string hint = {}) {
        diagnostics_.error(patch_, entry.offset, std::move(message), std::move(hint));
        return false;
    }

    bool read_action(Instruction& entry) {
        const std::size_t sign = is_quoted(entry.key_token) ? 1 : 0;
        const char first = entry.key_token[sign];
        if (first == '+' || first == '-') {
            entry.action = first == '+' ? Instruction::Action::add : Instruction::Action::remove;
            entry.key_token.erase(sign, 1);
            if (unquoted(entry.key_token).empty())
                return reject(entry, formatted("expected a name right after '{}'", first));
        }
        return !closes_block(entry.key_token) ||
               reject(entry, "expected a name, saw one that the game takes for the end of the block");
    }

    bool read_condition(const Instruction& directive, Instruction& block) {
        const std::string_view text = unquoted(directive.value_token);
        const std::size_t equals = text.find('=');
        Condition condition{
            trim(text.substr(0, equals)), {}, trim(text.substr(equals + 1)), directive.offset};
        for (const std::string_view name : split(condition.written_path, '/'))
            condition.path.push_back(trim(name));
        if (equals == npos || condition.path.size() > deepest_nesting ||
            std::ranges::count(condition.path, "") > 0) {
            return reject(directive, formatted("expected Key=Value after @match, saw {}", quote(text)),
                          "for example: \"@match\" \"Title=My quest\"");
        }
        block.conditions.push_back(std::move(condition));
        return true;
    }

    /// `@at` belongs to the entry after it, and a fault in it leaves that entry out too.
    bool read_position(Instruction& entry, std::size_t depth) {
        const Instruction directive = std::exchange(entry, {});
        if (current_.empty() || at("}"))
            return reject(directive, "expected an entry after @at, saw the end of the block",
                          "@at goes on the line before the entry that it is about");
        const bool sound = parse_entry(entry, depth);
        const auto number = parse_integer(trim(unquoted(directive.value_token)));
        if (unquoted(entry.key_token).starts_with('@')) {
            fail(entry.offset, "expected an entry after @at, saw another directive",
                 "@at goes on the line before the entry that it is about");
        }
        if (!number || *number < 1 || *number > std::numeric_limits<std::int32_t>::max()) {
            return reject(directive, formatted("expected a number from 1 up after @at, saw {}",
                                               quote(unquoted(directive.value_token))));
        }
        entry.position = static_cast<std::size_t>(*number);
        return sound;
    }

    /// False if a directive is faulty, since without it the block could hit the wrong target.
    bool parse_entries(Instruction& block, std::size_t depth) {
        bool sound = true;
        while (!current_.empty() && !at("}")) {
            if (at("+") || at("-")) {
                diagnostics_.error(patch_, current_.begin,
                                   formatted("expected a name right after '{}'", current_.in(text_)),
                                   "write the name with no space before it, as in +Quest");
                skip_after_lone_sign(depth);
                continue;
            }
            Instruction entry;
            bool usable = parse_entry(entry, depth);
            if (equal_nocase(unquoted(entry.key_token), "@at")) usable = read_position(entry, depth);
            const std::string_view name = unquoted(entry.key_token);
            if (depth == 0 && usable && !entry.is_block()) {
                reject(entry, formatted("expected a block, saw the pair {} outside any", quote(name)),
                       "repeat the file's block names around it, as in WeaponData { ... }");
            } else if (equal_nocase(name, "@match")) {
                sound = read_condition(entry, block) && sound;
            } else if (name.starts_with('@')) {
                sound = reject(entry, formatted("expected @match or @at, saw {}", quote(name)));
            } else if (usable && read_action(entry)) {
                block.children.push_back(std::move(entry));
            }
        }
        return sound;
    }

    /// The sign is either a whole name (`+ { }`, `- "x"`) or stands apart from one (`+ Quest { }`).
    void skip_after_lone_sign(std::size_t depth) {
        Tokens ahead = tokens_;
        const Token second = ahead.next();
        const Token third = ahead.next();
        const bool stands_apart = second.in(text_) != "{" && !third.empty() && third.in(text_) != "}" &&
                                  (third.in(text_) == "{" || !is_new_line(second, third));
        if (stands_apart) advance();
        Instruction skipped;
        parse_entry(skipped, depth);
    }

    const Source& patch_;
    std::string_view text_;
    Tokens tokens_;
    Diagnostics& diagnostics_;
    Token previous_, current_;
};

}  // namespace

std::vector<Instruction> parse_patch(const Source& patch, Diagnostics& diagnostics) {
    try {
        return Parser(patch, diagnostics).parse();
    } catch (const Error& error) {
        Diagnostic fault = error.diagnostic();
        fault.message += "; this merge is left out";
        diagnostics.add(std::move(fault));
        return {};
    }
}

}  // namespace modweave::keyvalues
