#include "formats/whole_files.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/typed_text.hpp"
#include "containers/bsp.hpp"

namespace modweave {

namespace {

/// A game file may hold bytes that no patch can. The error names the file that they came from.
void require_patch_is_text(const std::string& patch, const GameFile& base, const SourcePtr& edited) {
    const bool has_zero = patch.find('\0') != npos;
    const bool is_broken_utf8 = !base.encoding().mark.empty() && !is_utf8(patch);
    for (const SourcePtr& text : {edited, base.text()}) {
        if (has_zero) decode_typed(text);
        if (is_broken_utf8) convert_from_utf8(text, utf8);
    }
}

/// Damage can make names that no patch is able to spell, so each patch is tried before it is given out.
void require_patch_is_complete(const Format& format, const std::string& patch, const SourcePtr& base,
                               const SourcePtr& edited) {
    if (patch.empty()) return;
    const auto trial = format.read(base);
    Diagnostics faults;
    trial->apply(with_plain_spaces(decode_typed(make_source("patch", patch)), format.syntax.spaces), faults);
    if (!faults.has_errors() && format.diff(with_text(*base, trial->write().joined()), edited).patch.empty())
        return;

    Diagnostics damage;
    for (const SourcePtr& text : {edited, base}) format.read(text)->report_damage(damage);
    if (damage.all().empty())
        throw Error(edited->name(),
                    "no patch can give this file: it or its base has a name or a line ending that a patch "
                    "cannot spell");
    Diagnostic cause = damage.all().front();
    cause.severity = Severity::error;
    cause.message += "; no patch can express that";
    throw Error(std::move(cause));
}

}  // namespace

Diff diff_files(const Format& format, const GameFile& base, const GameFile& edited) {
    if (base.is_map() && edited.is_map() && !bsp::same_but_for_entities(*base.stored(), *edited.stored())) {
        throw Error(edited.stored()->name(),
                    "the maps differ in more than their entities, and a map patch can change only those",
                    "to compare the entities alone, save each map's text with: modweave patch MAP --entities "
                    "-o FILE.ent");
    }
    const SourcePtr wanted = edited.text_like(base);
    Diff diff = format.diff(base.text(), wanted);
    require_patch_is_text(diff.patch, base, wanted);
    require_patch_is_complete(format, diff.patch, base.text(), wanted);
    const bool is_ascii = std::ranges::none_of(diff.patch, [](char c) { return (c & 0x80) != 0; });
    if (!base.encoding().mark.empty() && !is_ascii) diff.patch.insert(0, "\xEF\xBB\xBF");
    return diff;
}

void report_new_damage(const Format& format, const GameFile& file,
                       const std::function<std::optional<GameFile>()>& read_base, Diagnostics& diagnostics) {
    Diagnostics found;
    format.read(file.text())->report_damage(found);
    if (found.all().empty()) return;
    Diagnostics inherited;
    if (const auto base = read_base()) format.read(base->text())->report_damage(inherited);
    for (const Diagnostic& damage : found.all()) {
        const auto is_same = [&](const Diagnostic& other) {
            return other.message == damage.message && trim(other.excerpt) == trim(damage.excerpt);
        };
        if (std::ranges::none_of(inherited.all(), is_same)) diagnostics.add(damage);
    }
}

Combination combine_files(const Format& format, const SourcePtr& game, std::span<const FileVersion> versions,
                          Codepage codepage) {
    const GameFile last(versions.back().file, codepage);
    const auto text_of = [&](const SourcePtr& stored) {
        const GameFile file(stored, codepage);
        if (last.is_map() && !bsp::same_but_for_entities(*stored, *last.stored())) {
            throw Error(stored->name(), "the maps differ in more than their entities");
        }
        return file.text_like(last);
    };
    std::vector<FileVersion> texts;
    for (const FileVersion& version : versions)
        texts.push_back(
            {text_of(version.base), text_of(version.file), version.base_is_exact, version.names_lost_file});
    Combination result = format.combine(text_of(game), texts);
    result.text = last.store(result.text);
    return result;
}

}  // namespace modweave
