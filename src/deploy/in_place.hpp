#pragma once

#include "deploy/deployment.hpp"
#include "deploy/kept_files.hpp"

namespace modweave {

/// Changes the game's own files, and keeps their originals. The view must be of those originals.
class InPlace final : public Deployment {
public:
    explicit InPlace(KeptFiles& kept) : kept_(kept) {}

    const std::string& folder() const override { return kept_.folder(); }
    DeployReport apply(const Host& host, const ViewMaker& make_view, const DeployOptions& options) override;
    DeployReport revert(const Host& host, const DeployOptions& options) override;

private:
    DeployReport start_report() const;
    Bytes restored(const KeptFile& file) const;
    void finish(Disk& disk, KeptFiles::Files files, const NocaseSet<>& modded, DeployReport& report,
                const DeployOptions& options);

    KeptFiles& kept_;
};

}  // namespace modweave
