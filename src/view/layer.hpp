#pragma once

#include "base/disk.hpp"
#include "base/walk.hpp"

namespace modweave {

struct Layer;

struct StoredFile {
    std::string path;  ///< Inside its layer, as it is spelled there.
    FileInfo info;
    const Layer* layer = nullptr;
    const StoredFile* beneath = nullptr;  ///< The file that this one takes the place of.
    std::uint32_t offset = 0;             ///< In a pack.

    /// Empty for the game's own.
    const std::string& mod() const;
    /// For messages; for a loose file, also where it is.
    std::string name() const;
    SourcePtr read(Disk& disk) const;
    /// Fewer bytes where the file ends sooner.
    Bytes read_part(Disk& disk, std::uint64_t start, std::uint64_t size) const;
    /// Writes a new file with these bytes, and gives its size.
    std::uint64_t copy_to(Disk& disk, const std::string& target, const Disk::WriteOptions& options) const;
    /// Changes when the file does. Needs a walk with sizes and times.
    std::uint64_t stamp() const;
};

/// One place that files come from. Its files point to it, so it stays where it was made.
struct Layer {
    enum class Kind { folder, pack, memory };

    Kind kind;
    std::string location;
    std::string mod;
    std::vector<StoredFile> files;
    Bytes content;             ///< Of a memory layer's one file.
    bool is_provided = false;  ///< By a script or plugin.
    /// Those of a mod's files that are neither game files, patches nor packs.
    std::vector<const StoredFile*> other_files;
};

using Layers = std::vector<std::unique_ptr<Layer>>;

std::unique_ptr<Layer> folder_layer(Walk&& walked, std::string mod = {});
/// Null, with an error reported, if the pack is damaged.
std::unique_ptr<Layer> pack_layer(Disk& disk, const std::string& pack, const std::string& mod,
                                  Diagnostics& diagnostics);
std::unique_ptr<Layer> memory_layer(std::string location, std::string path, Bytes content,
                                    std::string mod = {});

}  // namespace modweave
