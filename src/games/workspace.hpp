#pragma once

#include "games/installation.hpp"

namespace modweave {

/// A game with its settings, mods and view: what every program starts from. Each part is read when it is
/// first asked for. References to them last until `refresh`, which `lock` also calls. Call it after a change.
class Workspace {
public:
    struct Options {
        std::string folder;  ///< Empty for the current folder, or the nearest parent that is a game.
        std::string game_folder;
        std::optional<Codepage> codepage;
    };

    /// Throws Error if there is no game there.
    Workspace(const Host& host, Options options);
    Workspace(const Workspace&) = delete;
    ~Workspace();

    const Host& host() const { return host_; }
    const GameKind& kind() const { return *kind_; }
    const std::string& root() const { return root_; }
    const ModFolders& folders() const { return folders_; }

    /// The stored ones, with the options over them.
    const Settings& settings();
    Installation& game();
    const ModList& mods();
    View& view(Disk::Detail detail = Disk::Detail::kinds);
    void refresh();
    /// Shows the mods as if `mod` were installed and `order` were loadorder.txt. Neither ends the trial.
    void try_mod(std::optional<Mod> mod, SourcePtr order = nullptr);
    /// Stores the base folder and code page of the options, if there are any. Gives whether that changed
    /// them.
    bool remember_options();

    /// Keeps other runs from changing anything until `unlock` or this workspace's end. Throws Error if one is
    /// at work.
    void lock();
    void unlock() noexcept;
    DeployReport apply(const DeployOptions& options);
    DeployReport revert(const DeployOptions& options);

    struct CombineChoice {
        bool on = true;
        std::string against;  ///< A folder of the game version that the mods were made for; may be empty.
        bool dry_run = false;
    };
    Diagnostics set_combining(std::span<const std::string> mod_names, const CombineChoice& choice);

private:
    Host host_;
    Options options_;
    std::string root_;
    const GameKind* kind_ = nullptr;
    ModFolders folders_;
    std::unique_ptr<Disk::Lock> lock_;
    std::string lock_file_;

    std::optional<Mod> trial_;
    SourcePtr trial_order_;
    std::optional<Settings> settings_;
    std::unique_ptr<Installation> game_;
    std::optional<ModList> mods_;
    std::optional<View> view_;
    Disk::Detail view_detail_ = Disk::Detail::kinds;
};

}  // namespace modweave
