#include "mods/mod_ini.hpp"

#include <array>

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "base/typed_text.hpp"
#include "mods/setting_lines.hpp"
#include "mods/version.hpp"

namespace modweave {

namespace {

struct Field {
    std::string_view key;
    std::string ModIni::*text;
    bool is_prose;  ///< A ; or # in it is no comment.
};

constexpr std::array fields = {
    Field{"name", &ModIni::name, true},
    Field{"version", &ModIni::version, false},
    Field{"author", &ModIni::author, true},
    Field{"description", &ModIni::description, true},
    Field{"requires", &ModIni::requires_text, false},
    Field{"requires_blse", &ModIni::requires_blse, false},
};

std::string_view without_comment(std::string_view value) {
    for (std::size_t i = 0; i < value.size(); ++i) {
        const std::string_view rest = value.substr(i);
        const bool opens_comment = rest.starts_with(';') || rest.starts_with("# ") || rest.starts_with("//");
        if (opens_comment && (i == 0 || is_blank(value[i - 1]))) return trim(value.substr(0, i));
    }
    return value;
}

void require_version(const Source& source, std::string_view version) {
    if (is_version(version)) return;
    throw Error(source, source.offset_of(version),
                formatted("expected a version such as 1.2, saw {}", quote(version)),
                curly_quote_hint(version));
}

void read_requirements(std::string_view value, Codepage codepage, ModIni& ini) {
    const Source& source = *ini.source;
    for (std::string_view part : split(value, ',')) {
        if ((part = trim(part)).empty()) continue;
        const std::size_t sign = std::min(part.find_first_of("<>=\""), part.size());
        const std::string_view folder = trim(part.substr(0, sign));
        if (folder.empty() || (sign < part.size() && part.substr(sign, 2) != ">=") ||
            !curly_quote_hint(part).empty()) {
            throw Error(source, source.offset_of(part),
                        formatted("expected a folder's name, or 'name >= version', saw {}", quote(part)),
                        "write it without quotes, as in: requires = base_mod >= 1.0, other_mod");
        }
        const std::string_view version = sign < part.size() ? trim(part.substr(sign + 2)) : "";
        if (sign < part.size()) require_version(source, version);
        ini.requirements.push_back({as_utf8(folder, codepage), std::string(version), source.offset_of(part)});
    }
}

}  // namespace

ModIni read_mod_ini(const SourcePtr& file, Codepage codepage, Diagnostics& diagnostics) {
    ModIni ini;
    ini.source = with_plain_spaces(decode_typed(file), Spaces::outside_quotes);
    const Source& source = *ini.source;
    const std::vector<SettingLine> lines = read_setting_lines(source);
    const auto is_ours = [](const SettingLine& line) { return equal_nocase(line.section, "mod"); };
    if (!lines.empty() && (lines.front().section.empty() || std::ranges::none_of(lines, is_ours))) {
        throw Error(source, source.offset_of(lines.front().key), "expected the line [mod] above this one");
    }
    for (const SettingLine& line : lines) {
        if (!is_ours(line)) continue;
        const auto* field =
            std::ranges::find_if(fields, [&](const Field& f) { return equal_nocase(f.key, line.key); });
        if (field == fields.end()) {
            Nearest nearest(line.key);
            for (const Field& known : fields) nearest.offer(known.key);
            diagnostics.warning(source, source.offset_of(line.key),
                                formatted("{} means nothing in mod.ini", quote(line.key)), nearest.hint());
            continue;
        }
        const std::string_view value = field->is_prose ? line.value : without_comment(line.value);
        std::string& text = ini.*(field->text);
        if (field->text == &ModIni::requires_text) {
            read_requirements(value, codepage, ini);
            text += (text.empty() || value.empty() ? "" : ", ") + as_utf8(value, codepage);
            continue;
        }
        if (field->text == &ModIni::requires_blse && !value.empty()) {
            require_version(source, value);
            ini.requires_blse_offset = source.offset_of(value);
        }
        if (!text.empty())
            diagnostics.warning(source, source.offset_of(line.key),
                                formatted("{} is set twice, and this line is used", quote(line.key)));
        text = as_utf8(value, codepage);
    }
    return ini;
}

}  // namespace modweave
