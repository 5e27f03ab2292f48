#pragma once

#include "view/view.hpp"

namespace modweave {

struct FileChange {
    enum class Action { write, remove };

    std::string path;
    Action action;
    std::string_view reason;  ///< A few fixed words for people.
};

struct DeployReport {
    std::vector<FileChange> changes;  ///< Made or, in a dry run, needed.
    std::size_t unchanged = 0;
    bool was_applied = false;  ///< Whether an earlier `apply` had left anything.
    Diagnostics diagnostics;
};

/// Called from any thread, one at a time. It may throw to stop the run; the next one finishes the work.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

struct DeployOptions {
    bool dry_run = false;
    Progress progress;
};

/// One way to make a game see the view, and to undo that. A run that is stopped at any point, by anything,
/// leaves a state from which the next `apply` or `revert` finishes with nothing lost. Except for dry runs,
/// hold the lock.
class Deployment {
public:
    virtual ~Deployment() = default;

    /// The folder that the game reads the result from.
    virtual const std::string& folder() const = 0;

    /// Gives a view with sizes and times. It is called once, on any thread, so that other work can go on.
    using ViewMaker = std::function<const View&()>;

    virtual DeployReport apply(const Host& host, const ViewMaker& make_view,
                               const DeployOptions& options) = 0;
    virtual DeployReport revert(const Host& host, const DeployOptions& options) = 0;
};

}  // namespace modweave
