#include "base/typed_text.hpp"

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "base/lines.hpp"

namespace modweave {

namespace {

/// Comments never reach the game, so their letters do not matter.
SourcePtr with_plain_comments(const SourcePtr& patch, std::string_view signs) {
    std::string text(patch->text());
    for (const std::string_view line : split_lines(patch->text())) {
        const std::string_view content = trim(line);
        if (content.substr(0, 1).find_first_of(signs) == npos ||
            (content.front() == '/' && !content.starts_with("//")))
            continue;
        const auto first = text.begin() + static_cast<std::ptrdiff_t>(patch->offset_of(line));
        std::replace_if(
            first, first + static_cast<std::ptrdiff_t>(line.size()), [](char c) { return (c & 0x80) != 0; },
            '?');
    }
    return with_text(*patch, Bytes(std::move(text)));
}

SourcePtr with_lone_returns_as_feeds(const SourcePtr& file) {
    const std::string_view text = file->text();
    std::string changed;
    for (std::size_t at = text.find('\r'), end = 0; at != npos; at = text.find('\r', end)) {
        end = std::min(text.find_first_not_of('\r', at), text.size());
        if (text.substr(end).starts_with('\n')) continue;
        if (changed.empty()) changed = text;
        changed.replace(at, end - at, end - at, '\n');
    }
    return changed.empty() ? file : with_text(*file, Bytes(std::move(changed)));
}

/// Files that were joined have a byte-order mark where each began.
SourcePtr without_inner_marks(const SourcePtr& file) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::string_view rest = file->text();
    if (rest.find(mark) == npos) return file;
    std::string kept;
    for (std::size_t at = 0; (at = rest.find(mark)) != npos; rest.remove_prefix(at + mark.size())) {
        kept += rest.substr(0, at);
        if (!kept.empty() && !kept.ends_with('\n')) kept += mark;
    }
    return with_text(*file, Bytes(std::move(kept.append(rest))));
}

}  // namespace

SourcePtr decode_typed(const SourcePtr& file) {
    SourcePtr decoded = decode(file);
    std::string_view text = decoded->text();
    if (const std::size_t zero = text.find('\0'); zero != npos) {
        throw Error(*decoded, zero, "expected text, saw a zero byte",
                    "the file may be UTF-16 without a byte-order mark; save it again as UTF-8 or ANSI");
    }
    // DOS editors end a file with Ctrl-Z.
    if (text.ends_with('\x1A')) {
        text = text.substr(0, text.find_last_not_of('\x1A') + 1);
        decoded = with_text(*file, decoded->bytes().slice(0, text.size()));
    }
    return without_inner_marks(with_lone_returns_as_feeds(decoded));
}

SourcePtr with_plain_spaces(const SourcePtr& text, Spaces where) {
    if (where == Spaces::nowhere || text->text().find('\xA0') == npos) return text;
    std::string plain;
    for (std::size_t start = 0, next = 0; start < text->text().size(); start = next) {
        next = next_line_start(text->text(), start);
        const std::string_view line = text->text().substr(start, next - start);
        constexpr std::string_view blanks = " \t\r\n\xC2\xA0";
        const std::size_t first_word = line.find_first_not_of(blanks);
        const std::size_t last_word = line.find_last_not_of(blanks);
        bool is_quoted = false;
        for (std::size_t at = 0; at < line.size(); ++at) {
            is_quoted = is_quoted != (line[at] == '"');
            const bool is_meant =
                where == Spaces::outside_quotes ? is_quoted : at > first_word && at < last_word;
            const std::size_t size = is_meant ? 0 : no_break_space_at(line, at);
            plain += size == 0 ? line[at] : ' ';
            at += size / 2;
        }
    }
    return with_text(*text, Bytes(std::move(plain)));
}

std::size_t no_break_space_at(std::string_view text, std::size_t offset) {
    if (text.substr(offset).starts_with("\xC2\xA0")) return 2;
    // After another high byte, this one is part of a letter in UTF-8 or a code page of East Asia.
    const auto is_high = [&](std::size_t back) {
        return offset >= back && (text[offset - back] & 0x80) != 0 && text[offset - back] != '\xA0';
    };
    const bool ends_letter = is_high(1) || (is_high(2) && text[offset - 1] == '\xA0');
    return text[offset] == '\xA0' && !ends_letter ? 1 : 0;
}

SourcePtr decode_patch(const SourcePtr& patch, const Encoding& target, const PatchSyntax& syntax,
                       Diagnostics& diagnostics) {
    SourcePtr text = with_plain_spaces(decode_typed(patch), syntax.spaces);
    if (first_non_ascii(text->text()) == npos) return text;
    const SourcePtr what_counts = with_plain_comments(text, syntax.comment_signs);
    const bool marked = !Encoding::of(patch->text(), target.codepage).mark.empty();
    if (marked || !target.mark.empty()) {
        const bool fits = is_utf8(text->text()) &&
                          (target.working() == utf8 || transcode(text->text(), utf8, target.working()));
        return convert_from_utf8(fits ? text : what_counts, target.working());
    }
    if (target.codepage == utf8 || !is_utf8(text->text())) return text;
    if (const std::size_t at = first_non_ascii(what_counts->text()); at != npos) {
        diagnostics.warning(
            *text, at,
            formatted("this letter looks like UTF-8, but the game reads the file in code page {} "
                      "and will show it garbled",
                      target.codepage),
            "save this file as \"UTF-8 with BOM\" or as \"ANSI\"");
    }
    return text;
}

}  // namespace modweave
