#pragma once

#include "view/view.hpp"

namespace modweave {

/// Fills a view: the game's files, the mods' over them, the mods' packs under everything, and then the
/// patches.
class Indexer {
public:
    explicit Indexer(View& view) : view_(view) {}
    void index(Disk::Detail detail);

private:
    struct WaitingPatch {
        Role role;
        const StoredFile* file;
    };

    void walk_mods(Disk::Detail detail);
    ViewEntry& entry_for(const StoredFile& file, std::string_view path);
    void add_game_layer(Layer& layer);
    void add_mod_layer(Layer& layer);
    void add_whole_file(StoredFile& file, std::string_view path);
    void add_mod_packs();
    void add_patch(const WaitingPatch& patch);
    void report_missing_target(const WaitingPatch& patch);
    void report(const StoredFile& file, Diagnostic diagnostic);

    View& view_;
    Spellings spellings_;
    std::vector<WaitingPatch> patches_;
    std::vector<const StoredFile*> packs_;
    /// Each hint reads every path, so a flood of faults goes without.
    int hints_left_ = 100;
};

}  // namespace modweave
