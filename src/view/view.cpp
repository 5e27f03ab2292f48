#include "view/view.hpp"

#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "view/indexer.hpp"

namespace modweave {

bool ViewEntry::has_several_mods() const {
    if (winner->beneath != nullptr && !winner->beneath->mod().empty()) return true;
    if (patches.empty()) return false;
    const std::string& last = patches.back().file->mod();
    return patches.front().file->mod() != last || (!winner->mod().empty() && winner->mod() != last);
}

const StoredFile* ViewEntry::game_file() const {
    const StoredFile* file = winner;
    while (file != nullptr && !file->mod().empty()) file = file->beneath;
    return file;
}

std::vector<const StoredFile*> ViewEntry::mod_files() const {
    std::vector<const StoredFile*> files;
    for (const StoredFile* file = winner; file != nullptr && !file->mod().empty(); file = file->beneath)
        files.push_back(file);
    std::ranges::reverse(files);
    return files;
}

View::View(const Host& host, const Game& game, const ModList& mods, const Settings& settings,
           Disk::Detail detail)
    : host_(host), game_(game), mods_(mods), settings_(settings) {
    Indexer(*this).index(detail);
    game.amend(*this);
}

std::vector<const ViewEntry*> View::select(const std::function<bool(const ViewEntry&)>& wanted) const {
    std::vector<const ViewEntry*> chosen;
    for (const ViewEntry& entry : entries_) {
        if (wanted(entry)) chosen.push_back(&entry);
    }
    std::ranges::sort(chosen, less_nocase, &ViewEntry::path);
    return chosen;
}

const ViewEntry* View::find(std::string_view game_path) const {
    const auto found = by_path_.find(game_path);
    return found == by_path_.end() ? nullptr : found->second;
}

const ViewEntry& View::get(std::string_view typed) const {
    const auto path = game_path(typed);
    if (!path)
        throw Error("", formatted("expected a path inside the game, such as vdata/system/stats.txt, saw {}",
                                  quote(typed)));
    if (const ViewEntry* entry = find(*path)) return *entry;
    throw Error("", formatted("neither the game nor a mod has the file {}", quote(*path)), hint_for(*path));
}

std::string View::hint_for(std::string_view game_path) const {
    // The right name in the wrong folder is the likeliest slip, then a slip in the name.
    Nearest same_name(game_path);
    Nearest any(game_path);
    for (const ViewEntry& entry : entries_) {
        if (equal_nocase(file_name(entry.path), file_name(game_path))) same_name.offer(entry.path);
        if (equal_nocase(parent_path(entry.path), parent_path(game_path))) any.offer(entry.path);
    }
    if (!same_name.names().empty()) return same_name.hint();
    for (const ViewEntry& entry : entries_) any.offer(entry.path);
    return any.hint();
}

}  // namespace modweave
