#include "formats/ini/addresses.hpp"
#include "formats/ini/ini.hpp"
#include "formats/ini/patcher.hpp"

namespace modweave::ini {

namespace {

std::vector<Fault> damage_in(const Line& line, Dialect dialect) {
    const std::string_view text = line.first_text;
    if (line.kind == LineKind::junk) {
        return {{text, text.starts_with('[')
                           ? "expected this line to end with ']', as a section's name does"
                           : "the game skips this line, since it is not of the form Key=value"}};
    }
    if (line.kind != LineKind::row) return {};
    if (line.section->name.empty())
        return {{text, "the game skips this line, since no [section] stands above it"}};
    const std::string_view trimmed = trim(text);
    if (trimmed.ends_with(continuation) && is_blank(text.back())) {
        return {{trimmed.substr(trimmed.size() - continuation.size()),
                 "a space follows these backslashes, so the row does not go on in the next line"}};
    }
    const RowParts parts = split_row(text, dialect);
    if (dialect == Dialect::settings && parts.value.starts_with('"') &&
        closing_quote(parts.value, 0) == npos) {
        return {{parts.value, "this quote is never closed"}};
    }
    return faults_in_row(parts);
}

class IniDocument final : public Document {
public:
    explicit IniDocument(const SourcePtr& text) : editor_(text) {}

    void apply(const SourcePtr& patch, Diagnostics& diagnostics) override {
        diagnostics.add(Patcher(editor_, patch).run());
    }

    Slices write() const override { return editor_.table().write(); }

    std::vector<Edit> edits() const override { return editor_.edits(); }

    std::vector<Value> values() const override {
        const Table& table = editor_.table();
        const Source& source = *table.source();
        Addresses addresses(table);
        std::vector<Value> values;
        for (const Line& line : table.lines()) {
            if (line.kind != LineKind::row || line.adder != nullptr || line.section->is_version_stamp())
                continue;
            const Reading row(line.first_text, table.dialect());
            const std::string& address = addresses.of(line);
            if (!row.parts.is_struct)
                values.push_back({address, row.meaning, source.offset_of(row.parts.value)});
            for (const Leaf* leaf : row.leaves_as_written()) {
                values.push_back(
                    {field_address(address, leaf->path), leaf->text, source.offset_of(leaf->written)});
            }
        }
        return values;
    }

    void report_damage(Diagnostics& diagnostics) const override {
        const Table& table = editor_.table();
        const Source& source = *table.source();
        for (const Line& line : table.lines()) {
            if (line.adder != nullptr) break;
            for (const Fault& fault : damage_in(line, table.dialect())) {
                diagnostics.warning(source, source.offset_of(fault.where), fault.message, fault.hint);
            }
        }
    }

private:
    Editor editor_;
};

}  // namespace

std::unique_ptr<Document> read(const SourcePtr& text) {
    return std::make_unique<IniDocument>(text);
}

}  // namespace modweave::ini
