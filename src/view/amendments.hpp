#pragma once

#include <any>
#include <list>

#include "view/filter.hpp"
#include "view/game.hpp"

namespace modweave {

/// Changes a view after it was indexed, with the files and filters that code gives it. A filter is noted in
/// each entry that it matches, so no other file pays for it. Nothing may be building meanwhile, and pointers
/// to the entries of provided files last only until the next change.
class Amendments {
public:
    explicit Amendments(View& view) : view_(view) {}

    /// Lays `content` over the game's and every mod's file. Throws Error if a folder or file is in the way.
    void provide(const std::string& game_path, Bytes content, const std::string& origin,
                 const std::string& mod);
    void withdraw(const std::string& game_path);

    /// `pattern` is a game path in which * and ? are wildcards.
    void add_filter(const std::string& pattern, Filter filter);
    void remove_filters_of(std::string_view who);

    /// Adds to the view's own messages.
    void report(const Diagnostics& diagnostics);

    /// What code has told the game besides files, for the game's checks.
    std::any declared;

private:
    friend class Indexer;

    struct PatternFilter {
        std::string pattern;
        Filter filter;
    };
    /// A patch to a file that does not exist, unless it is provided.
    struct Orphan {
        std::string target;
        PatchKind kind;
        const StoredFile* file;
    };

    ViewEntry* find(std::string_view path);
    ViewEntry& add_entry(const std::string& path);
    void remove_entry(ViewEntry& entry);
    /// Those whose paths start so.
    std::span<ViewEntry* const> entries_from(std::string_view start);

    View& view_;
    std::list<PatternFilter> filters_;
    std::vector<Orphan> orphans_;
    NocaseMap<std::unique_ptr<Layer>, std::string> provided_;
    std::vector<ViewEntry*> sorted_;  ///< Made when a wildcard or a new path first needs it.
};

}  // namespace modweave
