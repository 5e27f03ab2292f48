#pragma once

#include "base/disk.hpp"
#include "base/parallel.hpp"
#include "mods/load_order.hpp"
#include "mods/mod_ini.hpp"

namespace modweave {

/// Where one game keeps its mods, and the files about them.
struct ModFolders {
    std::string mods;
    std::string config;

    std::string load_order_file(Disk& disk) const;
};

struct Mod {
    std::string folder;  ///< The mod's name everywhere.
    std::string path;
    ModIni ini;
    bool enabled = true;        ///< The player's choice.
    bool is_new = false;        ///< Not in loadorder.txt yet.
    bool patches_only = false;  ///< Its folder holds other things too, which are not the mod's.
    std::string reason;         ///< Why it is off.
    std::size_t position = 0;   ///< From 1, among those that load.

    bool is_loaded() const { return reason.empty(); }
    /// Its place, name and version, then `remarks`, and why it is off.
    std::string list_line(std::string_view remarks = {}) const;
};

/// The mods of one game in load order, each loaded or off with its reason. Reading it writes nothing.
class ModList {
public:
    /// `trial` stands in for the mod of its name, or joins the list, as if it were installed.
    /// `trial_order` stands in for loadorder.txt.
    ModList(Disk& disk, const Parallel& parallel, ModFolders folders, Codepage codepage,
            const Mod* trial = nullptr, const SourcePtr& trial_order = nullptr);

    const ModFolders& folders() const { return folders_; }
    const std::vector<Mod>& all() const { return mods_; }
    const Mod* find(std::string_view folder) const;
    /// Throws Error, with the nearest name, if there is none.
    const Mod& get(std::string_view folder) const;
    const LoadOrder& load_order() const { return *load_order_; }
    const Diagnostics& diagnostics() const { return diagnostics_; }

    /// Adds the new folders to loadorder.txt, so that their order stays as it is now.
    void record_new_folders(Disk& disk) const;

private:
    std::vector<Mod> take_listed(std::vector<Mod>& found);

    ModFolders folders_;
    std::optional<LoadOrder> load_order_;
    std::vector<Mod> mods_;
    NocaseMap<std::size_t, std::string> by_folder_;
    Diagnostics diagnostics_;
};

}  // namespace modweave
