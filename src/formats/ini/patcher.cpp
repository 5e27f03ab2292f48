#include "formats/ini/patcher.hpp"

#include "base/formatted.hpp"

namespace modweave::ini {

namespace {

bool is_whole_line_for(const Line& row, std::string_view data) {
    const Key key = key_of(data);
    return equal_nocase(key.name, row.list->key) && key.role() == row.role;
}

}  // namespace

Diagnostics Patcher::run() && {
    editor_.begin_patch(patch_);
    InstructionReader reader(*patch_, dialect());
    while (true) {
        try {
            const std::optional<Instruction> instruction = reader.next();
            if (!instruction) break;
            carry_out(*instruction);
        } catch (const Error& error) {
            diagnostics_.add(error.diagnostic());
        }
    }
    if (diagnostics_.has_errors()) editor_.undo_patch();
    return std::move(diagnostics_);
}

void Patcher::carry_out(const Instruction& instruction) {
    if (instruction.section && Section{*instruction.section}.is_version_stamp()) {
        fail({instruction.written, "[IniVersion] belongs to the game, and cannot be patched",
              "the game throws a file away when these numbers change"});
    }
    switch (instruction.verb) {
        case Verb::replace:
            return replace(instruction);
        case Verb::place:
            return place(instruction);
        case Verb::insert_before:
        case Verb::insert_after:
            return insert(instruction);
        case Verb::append:
            return append(instruction);
        case Verb::remove:
            return remove(instruction);
        case Verb::set_rows:
            return set_rows(instruction);
    }
}

void Patcher::replace(const Instruction& instruction) {
    const std::vector<Line*> rows = candidates(instruction);
    if (rows.empty() && instruction.count.nth == 0 && !instruction.search.terms.empty()) {
        // A whole line may have replaced the very words that found it, on an earlier run.
        for (const List* list : finder_.lists(instruction)) {
            const bool is_whole_line = equal_nocase(list->key, key_of(instruction.data).name);
            if (is_whole_line && finder_.removed_by_others(instruction).empty() &&
                confirm_present(*list->section, instruction)) {
                return report(Severity::warning, misses_.no_match(instruction));
            }
        }
    }
    require_targets(instruction, rows);
    for (Line* row : rows) {
        const std::size_t messages = diagnostics_.all().size();
        if (is_whole_line_for(*row, instruction.data)) {
            replace_value(*row, instruction);
        } else {
            replace_fields(*row, instruction);
        }
        // The patch is lost anyway, and the other rows would only repeat the message.
        if (diagnostics_.has_errors() && diagnostics_.all().size() > messages) return;
    }
}

void Patcher::remove(const Instruction& instruction) {
    std::vector<Line*> rows = finder_.present(instruction);
    if (!rows.empty()) {
        require_targets(instruction, rows);
    } else {
        rows = finder_.removed_by_others(instruction);
    }
    if (rows.empty()) {
        Fault fault = misses_.no_match(instruction);
        fault.message = "nothing was deleted: " + fault.message;
        report(Severity::warning, std::move(fault));
    }
    for (Line* row : rows) editor_.remove(*row, instruction.written);
}

void Patcher::replace_value(Line& row, const Instruction& instruction) {
    const RowParts given = split_row(instruction.data, dialect());
    const RowParts old = split_row(row.state.text, dialect());
    if (given.is_struct || old.is_struct) {
        check_row(row.list, instruction.data, false);
    }
    const bool is_bare_row = instruction.data.data() == instruction.written.data();
    if (instruction.verb == Verb::replace && given.key.prefix == '+' &&
        (is_bare_row || row.key().prefix != '+')) {
        report(Severity::warning, {instruction.data, "the '+' is ignored: this changes a row, and adds none",
                                   "to add a row, write [APPEND_TO_BLOCK] in front"});
    }
    if (dialect() == Dialect::settings) check_plain_value(old.value, given.value);
    editor_.set_value(row, instruction.data, instruction.written);
}

void Patcher::check_plain_value(std::string_view old, std::string_view given) {
    const auto slashes_in = [](std::string_view value) {
        return find_unquoted(value, [&](std::size_t at) { return value.substr(at).starts_with(" //"); });
    };
    if (const std::size_t slashes = slashes_in(given); slashes != npos && slashes_in(old) == npos) {
        report(Severity::warning, {given.substr(slashes + 1), "this becomes a part of the value",
                                   "a comment after a value begins with ';'"});
    }
    if (std::string curly = curly_quote_hint(given); !curly.empty() && curly_quote_hint(old).empty())
        report(Severity::error, {given, "the game does not know this kind of quote", std::move(curly)});
}

void Patcher::replace_fields(Line& row, const Instruction& instruction) {
    const RowParts old = split_row(row.state.text, dialect());
    if (!old.is_struct) fail(misses_.no_field(row, key_of(instruction.data).name));
    const std::string_view fields = without_comment(instruction.data);
    if (const auto faults = faults_in_fields(fields); !faults.empty()) return report(faults);
    std::string value(old.value);
    std::vector<std::string_view> paths;
    FieldReader reader(fields);
    while (const auto given = reader.next()) {
        const bool may_add = given->text.starts_with('+');
        const Field field = may_add ? *FieldReader(given->text.substr(1)).next() : *given;
        if (!find_field(value, field.name)) {
            if (!may_add) {
                report(Severity::error, misses_.no_field(row, field.name));
                continue;
            }
            if (const auto fault = editor_.siblings(*row.list).check_added_field(field.name))
                report(Severity::error, *fault);
        }
        value = with_field(value, field.name, field.value);
        paths.push_back(field.name);
    }
    editor_.set_fields(row, value, std::move(paths), instruction.written);
}

std::vector<Line*> Patcher::candidates(const Instruction& instruction) {
    const std::size_t nth = instruction.count.nth;
    if (nth == 0) return finder_.present(instruction);
    const std::span<Line* const> rows = finder_.counted(instruction);
    if (rows.empty() && finder_.present(instruction).empty()) return {};
    if (nth <= rows.size()) return {rows[nth - 1]};
    fail({instruction.written,
          formatted("there is no row number {}: {} matches {}", nth, quote(instruction.search.written),
                    counted(rows.size(), "row")),
          "rows that other mods added are not counted"});
}

void Patcher::require_targets(const Instruction& instruction, const std::vector<Line*>& rows) {
    if (rows.size() > 1 && !instruction.count.all) fail(misses_.several_matches(instruction, rows));
    if (!rows.empty() && rows.front()->is_present()) return;
    const std::vector<Line*> removed = rows.empty() ? finder_.removed_by_others(instruction) : rows;
    if (removed.empty()) fail(misses_.no_match(instruction));
    for (const Line* row : removed) editor_.record_miss(*row, instruction.data, instruction.written);
    const Source& remover = *removed.front()->state.remover;
    fail({instruction.search.written,
          formatted("{} has deleted the row that this line needs",
                    quote(remover.mod().empty() ? remover.name() : remover.mod())),
          "remove one of the two mods, or load this one first"});
}

void Patcher::check_row(const List* list, std::string_view row, bool is_new, Severity worst) {
    const Reading reading(row, dialect());
    std::vector<Fault> faults = faults_in_row(reading.parts);
    const bool has_structs = list != nullptr && split_row(list->first->first_text, dialect()).is_struct;
    if (faults.empty() && has_structs && reading.parts.key.role() == 0) {
        faults = editor_.siblings(*list).compare(reading, is_new);
    }
    report(faults, worst);
}

void Patcher::report(const std::vector<Fault>& faults, Severity worst) {
    for (const Fault& fault : faults) {
        report(fault.is_fatal ? worst : Severity::warning, fault);
    }
}

void Patcher::report(Severity severity, Fault fault) {
    diagnostics_.add(Diagnostic::at(severity, *patch_, patch_->offset_of(fault.where),
                                    std::move(fault.message), std::move(fault.hint)));
}

void Patcher::fail(Fault fault) const {
    throw Error(*patch_, patch_->offset_of(fault.where), std::move(fault.message), std::move(fault.hint));
}

}  // namespace modweave::ini
