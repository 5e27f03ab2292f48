#pragma once

#include "formats/patcher.hpp"
#include "mods/mod_list.hpp"
#include "view/layer.hpp"

namespace modweave {

class View;
struct Built;
struct ViewEntry;

/// What the program around the library provides.
struct Host {
    Disk& disk;
    Parallel parallel = one_by_one;
};

/// What a file in a mod's folder is to the game.
struct Role {
    enum class Kind { none, whole_file, patch, pack };

    Kind kind = Kind::none;
    std::string target;  ///< The game path of a patch's target; empty for a patch to many files.
    PatchKind patch_kind = PatchKind::merge;
    std::optional<Diagnostic> remark;  ///< Its file and mod are filled in later.
};

/// Says what is wrong with a file that would harm the game; empty if nothing is.
using Guard = std::string (*)(const Document& document);

/// Looks for faults in what mods did to one file. It is called from many threads.
using FileCheck = std::function<void(const ViewEntry& entry, const Built& built, Diagnostics& diagnostics)>;

/// All that the view needs to know of one game.
class Game {
public:
    virtual ~Game() = default;

    /// The game's own files, those that win first.
    virtual Layers layers(const Host& host, Disk::Detail detail, Diagnostics& diagnostics) const = 0;
    /// Whether a path is in the game's own folders, where no command's output may go.
    virtual bool owns(Disk& disk, const std::string& resolved_path) const = 0;

    /// `path` is a game path below the mod's folder.
    virtual Role role_of(std::string_view path) const = 0;
    virtual bool enters_mod_folder(std::string_view path) const = 0;
    /// Whether a mod may add files, and not only replace the game's.
    virtual bool takes_new_files() const = 0;
    /// The files that a patch means when its target is not simply a path of the view.
    virtual std::vector<const ViewEntry*> other_targets(const Role& role, const StoredFile& patch,
                                                        const View& view, Diagnostics& diagnostics) const = 0;
    /// Why a patch may be right although the view lacks its target; empty if it cannot be.
    virtual std::string excuse_for_missing(std::string_view target, const StoredFile& patch,
                                           const View& view) const = 0;
    /// The inverse of `role_of`: where a mod keeps its patch for a game file.
    virtual std::string patch_path(std::string_view target) const = 0;

    /// Adds the filters that mods ask for without code.
    virtual void amend(View& /*view*/) const {}

    /// Whether a format can read the file value by value.
    virtual bool is_data(std::string_view path) const = 0;
    /// Whether a value names a file, such as a model or a sound, and if so whether the view has it.
    virtual std::optional<bool> has_file_named(const View& /*view*/, std::string_view /*value*/) const {
        return std::nullopt;
    }
    virtual Guard guard_for(std::string_view /*path*/) const { return nullptr; }
    /// What the player changed by hand in a file that Modweave wrote. It wins over all mods.
    virtual std::span<const FileVersion> hand_edits(std::string_view /*path*/) const { return {}; }

    /// Reports what is wrong with the mods as a whole, and gives the check for each changed data file.
    virtual FileCheck start_check(const View& /*view*/, Diagnostics& /*diagnostics*/) const { return {}; }
};

}  // namespace modweave
