#include "formats/entities/rule_reader.hpp"

#include "base/formatted.hpp"

namespace modweave::entities {

using enum Token::Kind;

namespace {

std::string describe(const Token& token) {
    if (token.kind == end) return "the end of the file";
    if (token.kind == header) return quote(std::string(token.text) + ':');
    if (token.kind == unclosed_quote) return "a \" that is not closed on its line";
    return quote(token.kind == quoted ? '"' + std::string(token.text) + '"' : std::string(token.text));
}

std::string unclosed_quote_hint(std::string_view text) {
    if (text.find("\\\"") != std::string_view::npos) {
        return "\\\" stands for a quote inside the text, so a text cannot end in a backslash";
    }
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (std::string hint = curly_quote_hint(text.substr(at)); !hint.empty()) return hint;
    }
    return "a line has four quotes, as in \"key\" \"value\"; add the missing one or remove the extra one";
}

}  // namespace

Fault Fault::unexpected(const Token& seen, std::string_view expected, std::string hint) {
    if (seen.kind == unclosed_quote) hint = unclosed_quote_hint(seen.text);
    if (std::string curly = curly_quote_hint(seen.text); !curly.empty()) hint = std::move(curly);
    return {seen.offset, formatted("expected {}, but saw {}", expected, describe(seen)), std::move(hint)};
}

Fault Fault::of(std::size_t offset, const PatternError& error) {
    return {offset, error.what(),
            "text between slashes is a regular expression; a \\ before a sign makes it plain"};
}

void Fault::report_left_out(const Source& patch, Diagnostics& diagnostics) const {
    diagnostics.error(patch, offset, message + "; the rule is left out", hint);
}

RuleReader::RuleReader(const Source& patch, PatchLexer& lexer, Patterns& patterns, Diagnostics& diagnostics)
    : patch_(patch),
      lexer_(lexer),
      patterns_(patterns),
      diagnostics_(diagnostics),
      is_stripper_config_(is_stripper_config(patch)) {}

const Rule& RuleReader::read(Rule::Kind kind) {
    rule_.kind = kind;
    rule_.offset = lexer_.token().offset;
    rule_.places.clear();
    rule_.matcher.clear();
    rule_.deletions.clear();
    rule_.replacements.clear();
    rule_.insertions.clear();
    depth_ = 0;
    if (kind == Rule::Kind::modify) {
        read_sections();
    } else {
        read_block(kind == Rule::Kind::add ? Section::insert : Section::match);
    }
    check_whole();
    return rule_;
}

void RuleReader::read_sections() {
    open_brace();
    std::optional<Section> section;
    while (!lexer_.at(close)) {
        if (const auto named = section_named(lexer_.token())) {
            section = named;
            lexer_.advance();
            if (!lexer_.at(open)) throw Fault::unexpected(lexer_.token(), "'{' after the header");
        } else if (!section || !lexer_.at(open) || section_named(lexer_.following())) {
            const bool is_word = lexer_.at(header) || lexer_.at(word);
            fail_in_block("'match:', 'replace:', 'delete:', 'insert:' or '}'",
                          is_word ? nearest_section_hint(lexer_.token().text)
                                  : "under 'modify:', each line stands in a block such as match: { ... }");
        }
        read_block(*section);
    }
    close_brace();
}

void RuleReader::read_block(Section section) {
    open_brace();
    while (lexer_.at(quoted)) take(section, read_pair());
    if (!lexer_.at(close)) {
        std::string hint = "keys and values stand between quotes, and a comment starts with //";
        if (section_named(lexer_.token())) {
            hint = rule_.kind == Rule::Kind::modify ? "the block above may lack its '}'"
                                                    : "put the header 'modify:' before this rule";
        }
        fail_in_block("a \"key\" or '}'", hint);
    }
    close_brace();
}

void RuleReader::open_brace() {
    ++depth_;
    lexer_.advance();
}

void RuleReader::close_brace() {
    --depth_;
    lexer_.advance();
}

void RuleReader::fail_in_block(std::string_view expected, std::string hint) const {
    if (lexer_.at(end) || lexer_.at(open) || mode_named(lexer_.token())) {
        hint =
            formatted("the rule that starts on line {} may lack a '}}'", patch_.position(rule_.offset).line);
    }
    throw Fault::unexpected(lexer_.token(), expected, std::move(hint));
}

Pair RuleReader::read_pair() {
    const Token key = lexer_.token();
    lexer_.advance();
    const Token& value = lexer_.token();
    // Otherwise one forgotten value would turn every later key into a value.
    if (value.starts_line || value.kind == end) {
        throw Fault(key.offset,
                    formatted("expected a value after the key {}, but the line ends", quote(key.text)),
                    "write both on one line, as in \"key\" \"value\"");
    }
    if (value.kind != quoted) {
        throw Fault::unexpected(value, formatted("a value in quotes after the key {}", quote(key.text)),
                                "write the line as \"key\" \"value\", with quotes round numbers too");
    }
    const Pair pair{key.text, value.text};
    lexer_.advance();
    return pair;
}

void RuleReader::take(Section section, const Pair& pair) {
    if (section == Section::remove) {
        rule_.deletions.push_back(condition(pair));
    } else if (section != Section::match) {
        (section == Section::replace ? rule_.replacements : rule_.insertions)
            .push_back(checked_for_writing(pair));
    } else if (!equal_nocase(pair.key, nth_key)) {
        rule_.matcher.push_back(condition(pair));
    } else if (const auto nth = parse_integer(pair.value).value_or(0); nth > 0) {
        rule_.places.insert(static_cast<std::size_t>(std::min<long long>(nth, none)));
    } else {
        throw Fault(
            patch_.offset_of(pair.value),
            formatted("expected a number from 1 up after \"{}\", but saw {}", nth_key, quote(pair.value)));
    }
}

Condition RuleReader::condition(const Pair& pair) {
    try {
        return {pair, patterns_.find(pair.value, !is_stripper_config_)};
    } catch (const PatternError& error) {
        throw Fault::of(patch_.offset_of(pair.value), error);
    }
}

const Pair& RuleReader::checked_for_writing(const Pair& pair) {
    for (const std::string_view token : {pair.key, pair.value}) {
        const std::size_t offset = patch_.offset_of(token);
        if (const std::size_t zero = token.find('\0'); zero != std::string_view::npos) {
            throw Fault(offset + zero, "the game would stop reading the map at this zero byte");
        }
        if (token.size() <= longest_token) continue;
        // A Stripper config may be for a later game, which has more room.
        if (!is_stripper_config_) throw Fault(offset, too_long(token));
        diagnostics_.warning(patch_, offset, too_long(token));
    }
    if (pair.key.starts_with('}')) {
        throw Fault(patch_.offset_of(pair.key),
                    "the game takes a key that starts with '}' for the entity's end");
    }
    if (pair.value.empty() && equal_nocase(pair.key, class_key)) {
        throw Fault(patch_.offset_of(pair.key),
                    "expected the name of a class, but the \"classname\" is empty");
    }
    return pair;
}

void RuleReader::check_whole() const {
    if (rule_.kind == Rule::Kind::add) {
        if (!value_of(rule_.insertions, class_key).empty()) return;
        throw Fault(
            rule_.offset, "expected a \"classname\" in the new entity, but saw none",
            "the game stops at an entity without one; add a line such as \"classname\" \"prop_dynamic\"");
    }
    if (rule_.matcher.empty()) {
        throw Fault(rule_.offset,
                    "expected a line that says which entities are meant, but the matcher is empty",
                    formatted("an empty matcher would mean the whole map; add a line such as {}",
                              rule_.kind == Rule::Kind::filter ? R"("targetname" "door_1")"
                                                               : R"(match: { "targetname" "door_1" })"));
    }
}

}  // namespace modweave::entities
