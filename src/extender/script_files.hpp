#pragma once

#include <mutex>
#include <thread>

#include "extender/author.hpp"
#include "extender/messages.hpp"

namespace modweave::extender {

/// Gives nothing to leave the text as it is.
using TextFilter = std::function<std::optional<std::string>(const std::string& name, std::string_view text)>;

/// The files that scripts and plugins provide and filter.
class ScriptFiles {
public:
    ScriptFiles(View& view, RunningGame& game, Messages& messages)
        : view_(view), game_(game), messages_(messages) {}

    /// No content takes the file away again. These two throw Unavailable for a path that is not allowed.
    void provide(const Author& author, std::string_view path, std::optional<std::string> content);
    void add_file_filter(const Author& author, std::string_view pattern, TextFilter filter,
                         Filter::Stage stage = Filter::Stage::scripts);
    void add_map_filter(const Author& author, TextFilter filter);
    /// A step before the scripts' filters.
    void add_step(const Author& author, const std::string& path, decltype(Filter::run) step);
    void forget(std::string_view who);

    /// Makes a change to the view now, or when no filter is at work any more.
    void amend(std::function<void()> change);
    /// Makes the changes that filters have asked for. No file may be building.
    void settle();
    /// Changes with every amendment.
    std::uint64_t revision() const { return revision_; }
    /// Changes when a path may have come or gone.
    std::uint64_t paths_revision() const { return paths_revision_; }

    /// A result that would stop the game is reported and left out.
    SourcePtr filter_map(const std::string& map, SourcePtr entities, Diagnostics& diagnostics);
    /// Outside the game no level starts, so the maps' files are filtered in its place.
    void filter_maps_as_files() { filters_map_files_ = true; }

    /// The mod, "(merged)" or "(provided)". Nothing for the game's own file.
    std::optional<std::string> owner_of(std::string_view path) const;
    /// Runs no filter of a script's.
    std::vector<std::string> conflicts();

    bool is_main_thread() const { return std::this_thread::get_id() == main_thread_; }
    /// Held while the view changes, and by other threads while they read it. No script runs under it, so a
    /// script can safely make the game wait for such a thread.
    std::recursive_mutex view_lock;

private:
    struct OwnedFilter {
        Author author;
        TextFilter function;
        bool is_running = false;
    };

    std::string allowed_path(std::string_view written) const;
    std::optional<std::string> run(OwnedFilter& filter, const std::string& name, std::string_view text,
                                   Diagnostics& diagnostics);
    SourcePtr run_on_map(OwnedFilter& filter, const std::string& map, const SourcePtr& entities,
                         Diagnostics& diagnostics);

    View& view_;
    RunningGame& game_;
    Messages& messages_;
    std::thread::id main_thread_ = std::this_thread::get_id();
    std::vector<std::shared_ptr<OwnedFilter>> map_filters_;
    NocaseMap<std::string, std::string> providers_;  ///< By path.
    std::vector<std::function<void()>> waiting_;
    std::uint64_t revision_ = 0;
    std::uint64_t paths_revision_ = 0;
    bool is_filtering_ = false;
    bool skips_filters_ = false;
    bool filters_map_files_ = false;
};

/// What in a map's entity text would stop the game, and was not in `before`; empty if nothing.
std::string fatal_fault_in(const SourcePtr& entities, const SourcePtr& before);

}  // namespace modweave::extender
