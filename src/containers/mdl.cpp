#include "containers/mdl.hpp"

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"

namespace modweave::mdl {

namespace {

constexpr std::uint32_t model_version = 2531;
constexpr std::size_t length_at = 140;
constexpr std::size_t bone_count_at = 240;
constexpr std::size_t model_header_size = 412;
constexpr std::size_t longest_name = 260;

/// Its count stands at `count_at`, and its offset after that.
struct TableKind {
    std::size_t count_at, record_size;
};
constexpr TableKind bones{bone_count_at, 160};
constexpr TableKind sequences{272, 764};
constexpr TableKind included_models{404, 116};

constexpr std::size_t remap_at = 16;
constexpr std::size_t activity_name_at = 4;
constexpr std::size_t activity_weight_at = 16;

class Model {
public:
    Model(std::string name, ReadPart read)
        : name_(std::move(name)), read_(std::move(read)), header_(read_(0, model_header_size)) {
        if (header_.size() < model_header_size || !header_.view().starts_with("IDST") ||
            read_u32(header_.view(), 4) != model_version)
            throw Error(name_, formatted("expected a Bloodlines model (version {}), saw another kind of file",
                                         model_version));
    }
    explicit Model(const Source& file)
        : Model(file.name(), [&file](std::size_t offset, std::size_t size) {
              return file.bytes().slice(std::min(offset, file.text().size()), size);
          }) {}

    /// Where each record starts.
    std::vector<std::uint32_t> records(TableKind kind) const {
        constexpr std::uint32_t most_records = 1 << 16;
        const std::uint32_t count = read_u32(header_.view(), kind.count_at);
        const std::uint32_t start = read_u32(header_.view(), kind.count_at + 4);
        if (count == 0) return {};
        if (count > most_records || read_(start, count * kind.record_size).size() < count * kind.record_size)
            throw damaged();
        std::vector<std::uint32_t> starts(count);
        for (std::uint32_t i = 0; i < count; ++i) starts[i] = start + i * kind.record_size;
        return starts;
    }

    /// The text that each record's first number points to.
    std::vector<std::string> names(TableKind kind) const {
        std::vector<std::string> found;
        for (const std::uint32_t record : records(kind)) {
            // The sum wraps, as an offset may point backwards.
            const Bytes text =
                read_(std::uint32_t{record + read_u32(read_(record, 4).view(), 0)}, longest_name);
            const std::size_t end = text.view().find('\0');
            if (end == npos) throw damaged();
            found.emplace_back(text.view().substr(0, end));
        }
        return found;
    }

private:
    Error damaged() const { return {name_, "the model is cut short or damaged: a table lies outside it"}; }

    std::string name_;
    ReadPart read_;
    Bytes header_;
};

void align(std::string& bytes) {
    bytes.resize((bytes.size() + 3) / 4 * 4);
}

Bytes finished(std::string bytes) {
    align(bytes);
    write_u32(bytes, length_at, bytes.size());
    return Bytes(std::move(bytes));
}

}  // namespace

std::vector<std::string> includes(const std::string& name, const ReadPart& read) {
    return Model(name, read).names(included_models);
}

std::vector<std::string> includes(const Source& model) {
    return Model(model).names(included_models);
}

std::vector<std::string> sequence_names(const Source& model) {
    return Model(model).names(sequences);
}

Bytes with_include(const Source& model, std::string_view path) {
    const Model read(model);
    const std::vector<std::uint32_t> old_records = read.records(included_models);
    std::string bytes(model.text());
    align(bytes);
    write_u32(bytes, included_models.count_at, old_records.size() + 1);
    write_u32(bytes, included_models.count_at + 4, bytes.size());
    for (const std::uint32_t old_start : old_records) {
        const std::uint32_t start = bytes.size();
        bytes += model.text().substr(old_start, included_models.record_size);
        for (const std::size_t offset : {std::size_t{0}, remap_at})
            write_u32(bytes, start + offset, read_u32(bytes, start + offset) + old_start - start);
    }
    const std::size_t start = bytes.size();
    bytes.append(included_models.record_size, '\xff');
    write_u32(bytes, start + 4, 0);
    write_u32(bytes, start + 8, 0x7fffffff);
    write_u32(bytes, start + 12, 0);
    write_u32(bytes, start + remap_at, included_models.record_size);
    for (std::size_t left = read.records(bones).size(); left > 0; --left)
        bytes.append(2, '\xff').append(2, '\0').append(4, '\xff').append(48, '\0');
    write_u32(bytes, start, bytes.size() - start);
    bytes.append(path) += '\0';
    return finished(std::move(bytes));
}

Bytes with_sequences_hidden(const Source& model, const NocaseSet<std::string>& names) {
    const Model read(model);
    const std::vector<std::uint32_t> records = read.records(sequences);
    const std::vector<std::string> own_names = read.names(sequences);
    std::string bytes(model.text());
    for (std::size_t i = 0; i < records.size(); ++i) {
        if (!names.contains(own_names[i])) continue;
        write_u32(bytes, records[i], bytes.size() - records[i]);
        bytes += own_names[i] + "@orig";
        write_u32(bytes, records[i] + activity_name_at, bytes.size() - records[i]);
        bytes += '\0';
        write_u32(bytes, records[i] + activity_weight_at, 0);
    }
    return bytes.size() == model.text().size() ? model.bytes() : finished(std::move(bytes));
}

}  // namespace modweave::mdl
