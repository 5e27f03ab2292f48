#include "view/layer.hpp"

#include "base/files.hpp"
#include "base/paths.hpp"
#include "containers/vpk.hpp"

namespace modweave {

const std::string& StoredFile::mod() const {
    return layer->mod;
}

std::string StoredFile::name() const {
    return join_path(layer->location, path);
}

SourcePtr StoredFile::read(Disk& disk) const {
    switch (layer->kind) {
        case Layer::Kind::pack:
            return make_source(name(), disk.read_part(layer->location, offset, info.size), mod());
        case Layer::Kind::memory:
            return make_source(name(), layer->content, mod());
        case Layer::Kind::folder:
            break;
    }
    return read_source(disk, name(), mod());
}

Bytes StoredFile::read_part(Disk& disk, std::uint64_t start, std::uint64_t size) const {
    if (layer->kind == Layer::Kind::folder) return disk.read_part(name(), start, size);
    start = std::min(start, info.size);
    size = std::min(size, info.size - start);
    return layer->kind == Layer::Kind::pack ? disk.read_part(layer->location, offset + start, size)
                                            : layer->content.slice(start, size);
}

std::uint64_t StoredFile::copy_to(Disk& disk, const std::string& target,
                                  const Disk::WriteOptions& options) const {
    if (layer->kind == Layer::Kind::folder) return disk.copy(name(), target, options);
    const SourcePtr source = read(disk);
    disk.write(target, Slices(source->bytes()), options);
    return source->text().size();
}

std::uint64_t StoredFile::stamp() const {
    if (layer->kind == Layer::Kind::memory) return hash_bytes(layer->content.view());
    // The layer's last name, so that the stamp is the same from any working folder.
    return hash_numbers({hash_bytes(file_name(layer->location)), hash_bytes(path), info.size, offset,
                         static_cast<std::uint64_t>(info.modified),
                         static_cast<std::uint64_t>(info.arrived)});
}

std::unique_ptr<Layer> folder_layer(Walk&& walked, std::string mod) {
    auto layer = std::make_unique<Layer>(Layer{Layer::Kind::folder, std::move(walked.root), std::move(mod)});
    layer->files.reserve(walked.files.size());
    for (FoundFile& file : walked.files)
        layer->files.push_back({std::move(file.path), file.info, layer.get()});
    walked.files = std::vector<FoundFile>();
    return layer;
}

std::unique_ptr<Layer> pack_layer(Disk& disk, const std::string& pack, const std::string& mod,
                                  Diagnostics& diagnostics) {
    auto layer = std::make_unique<Layer>(Layer{Layer::Kind::pack, pack, mod});
    try {
        FileInfo info = disk.stat(pack).value_or(FileInfo{});
        for (vpk::Entry& entry : vpk::read_directory(disk, pack)) {
            info.size = entry.size;
            layer->files.push_back({std::move(entry.path), info, layer.get(), nullptr, entry.offset});
        }
    } catch (const Error& error) {
        Diagnostic fault = error.diagnostic();
        fault.mod = mod;
        diagnostics.add(std::move(fault));
        return nullptr;
    }
    return layer;
}

std::unique_ptr<Layer> memory_layer(std::string location, std::string path, Bytes content, std::string mod) {
    auto layer = std::make_unique<Layer>(
        Layer{Layer::Kind::memory, std::move(location), std::move(mod), {}, std::move(content)});
    layer->files.push_back({std::move(path), {FileInfo::file, layer->content.size()}, layer.get()});
    return layer;
}

}  // namespace modweave
