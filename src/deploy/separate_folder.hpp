#pragma once

#include "deploy/deployment.hpp"

namespace modweave {

class FolderPlan;

/// Builds a game folder of its own, and never changes the game's. Files are copied or cloned and never
/// linked, because the game writes into them.
class SeparateFolder final : public Deployment {
public:
    struct Rules {
        /// Whether one of the game's own files is copied too. The game finds the others by itself.
        std::function<bool(const StoredFile&)> is_in_base;
        /// Saves and settings, and folders of them: copied once, and then never overwritten or deleted.
        std::function<bool(std::string_view path)> is_players;
    };

    SeparateFolder(std::string folder, Rules rules) : folder_(std::move(folder)), rules_(std::move(rules)) {}

    /// Where Modweave keeps its own files in such a folder.
    static std::string own_folder(const std::string& folder);

    const std::string& folder() const override { return folder_; }
    DeployReport apply(const Host& host, const ViewMaker& make_view, const DeployOptions& options) override;
    DeployReport revert(const Host& host, const DeployOptions& options) override;

private:
    bool is_left_alone(std::string_view path) const;
    DeployReport carry_out(const View& view, FolderPlan& plan, const DeployOptions& options) const;
    void clear_the_way(const Host& host, const FolderPlan& plan, DeployReport& report,
                       const Progress& progress) const;
    void write_files(const View& view, FolderPlan& plan, const Progress& progress) const;
    void copy_players_files(const View& view) const;
    void report_what_stays(Disk& disk, DeployReport& report) const;

    std::string folder_;
    Rules rules_;
};

}  // namespace modweave
