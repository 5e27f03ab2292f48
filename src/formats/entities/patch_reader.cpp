#include "formats/entities/patch_reader.hpp"

#include <utility>

namespace modweave::entities {

using enum Token::Kind;

PatchReader::PatchReader(const Source& patch, Patterns& patterns, Diagnostics& diagnostics)
    : patch_(patch),
      diagnostics_(diagnostics),
      lexer_(patch.text(), !is_stripper_config(patch)),
      rules_(patch, lexer_, patterns, diagnostics) {}

const Rule* PatchReader::next() {
    while (!lexer_.at(end)) {
        if (const auto mode = mode_named(lexer_.token())) {
            mode_ = mode;
            recovering_ = false;
            lexer_.advance();
        } else if (!mode_) {
            lexer_.advance();
        } else if (!lexer_.at(open)) {
            skip_stray();
        } else if (const Rule* rule = read_rule()) {
            return rule;
        }
    }
    return nullptr;
}

const Rule* PatchReader::read_rule() {
    recovering_ = false;
    try {
        const Rule& rule = rules_.read(*mode_);
        if (!rule_seems_to_go_on()) return &rule;
        throw Fault::unexpected(lexer_.token(), "'{' or a header after the rule above",
                                "either a '}' closes that rule too early, or a '{' is missing here");
    } catch (const Fault& fault) {
        fault.report_left_out(patch_, diagnostics_);
        skip_rest_of_rule(rules_.depth());
        recovering_ = true;
        return nullptr;
    }
}

/// Whether what follows the rule's `}` may be more of its matcher or its blocks.
bool PatchReader::rule_seems_to_go_on() const {
    if (mode_ == Rule::Kind::modify) return section_named(lexer_.token()).has_value();
    if (mode_ == Rule::Kind::add || !lexer_.at(quoted)) return false;
    PatchLexer ahead = lexer_;
    while (ahead.at(quoted) || ahead.at(unclosed_quote) || ahead.at(word)) ahead.advance();
    return ahead.at(close);
}

void PatchReader::skip_rest_of_rule(int depth) {
    const bool has_sections = mode_ == Rule::Kind::modify;
    bool after_header = false;
    for (; depth > 0 && !lexer_.at(end) && !mode_named(lexer_.token()); lexer_.advance()) {
        if (lexer_.at(open)) {
            if (has_sections && section_named(lexer_.following())) return;
            // Counting a '{' that follows a forgotten '}' would swallow every later rule.
            if (has_sections || after_header) ++depth;
        } else if (lexer_.at(close)) {
            --depth;
        }
        after_header = lexer_.at(header);
    }
}

void PatchReader::skip_stray() {
    const Token stray = lexer_.token();
    if (stray.kind == close) {
        report_stray("no block is open here; remove this '}' or add the '{' that it closes");
        lexer_.advance();
    } else if (section_named(stray)) {
        report_stray("this header belongs inside a rule, as in modify: { match: { ... } replace: { ... } }");
        lexer_.advance();
        if (lexer_.at(open) && !section_named(lexer_.following())) {
            lexer_.advance();
            skip_rest_of_rule(1);
        }
    } else if ((stray.kind == header || stray.kind == word) && resembles_mode(stray)) {
        // Blocks that were meant to add or modify must not run as filters.
        recovering_ = false;
        report_stray(nearest_mode_hint(stray.text) + " The blocks up to the next header are left out");
        mode_.reset();
    } else {
        report_stray(stray.kind == word ? "if this is a comment, start it with //"
                                        : "a '{' may be missing above this line");
        skip_line();
    }
}

void PatchReader::skip_line() {
    do {
        lexer_.advance();
    } while (!lexer_.token().starts_line && !lexer_.at(end) && !lexer_.at(open) &&
             !mode_named(lexer_.token()));
}

void PatchReader::report_stray(std::string hint) {
    if (std::exchange(recovering_, true)) return;
    const Fault fault =
        Fault::unexpected(lexer_.token(), "'{' or one of 'filter:', 'add:' and 'modify:'", std::move(hint));
    diagnostics_.error(patch_, fault.offset, fault.message, fault.hint);
}

}  // namespace modweave::entities
