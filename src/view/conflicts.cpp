#include "view/conflicts.hpp"

#include <map>

#include "base/formatted.hpp"
#include "view/builder.hpp"
#include "view/combining.hpp"
#include "view/history.hpp"

namespace modweave {

namespace {

/// The edits that concern one address, as indexes in the order they were made.
struct Concern {
    std::vector<std::size_t> own;
    std::vector<std::size_t> inside;  ///< Only where an edit removes or replaces the thing whole.
    bool is_replaced_whole = false;
};

/// Each mod once, where it last had a say. One that had no effect comes before those that did.
std::vector<std::string> mods_in_order(std::span<const Edit> edits, std::vector<std::size_t> indexes) {
    std::ranges::sort(indexes, {}, [&](std::size_t i) { return std::pair(!edits[i].missed, i); });
    std::vector<std::string> mods;
    tsl::robin_set<std::string_view> seen;
    for (auto i = indexes.rbegin(); i != indexes.rend(); ++i) {
        if (seen.insert(edits[*i].source->mod()).second) mods.push_back(edits[*i].source->mod());
    }
    std::ranges::reverse(mods);
    return mods;
}

bool disagree(std::span<const Edit> edits, const Concern& concern) {
    tsl::robin_map<std::string_view, const std::optional<std::string>*> last_word;
    for (const std::size_t i : concern.own) last_word[edits[i].source->mod()] = &edits[i].after;
    const auto& outcome = edits[concern.own.back()].after;
    if (std::ranges::any_of(last_word, [&](const auto& word) { return *word.second != outcome; }))
        return true;
    return std::ranges::any_of(concern.inside, [&](std::size_t i) {
        return !last_word.contains(edits[i].source->mod()) && (edits[i].after || outcome);
    });
}

/// The changes of earlier mods that a combination holds and the last mod's file does not.
std::size_t count_saved(const Combination& combination, const std::string& last_mod) {
    if (!combination.fallback.empty()) return 0;
    std::size_t saved = 0;
    for (const Edit* edit : edits_that_stand(combination.edits)) {
        saved += edit->source->mod() != last_mod && edit->after != whole_block ? 1 : 0;
    }
    return saved;
}

/// Names each change that a rule of combining, and not a clash, left out.
void add_losses(const Built& built, std::string_view path, std::vector<Conflict>& conflicts) {
    if (built.combined == 0) return;
    tsl::robin_set<std::string> named;
    for (const Conflict& conflict : conflicts) named.insert(conflict.address);
    const std::string& last_mod = built.mod_files.back()->mod();
    tsl::robin_map<std::string_view, const Edit*> standing;
    for (const Edit* edit : edits_that_stand(built.edits)) standing[edit->address] = edit;
    std::map<std::string_view, Conflict> losses;
    for (const Edit& edit : built.edits) {
        const bool is_mere_lack =
            !edit.after && (edit.held_back == merely_lacking || !built.fallback.empty());
        if (edit.held_back.empty() || is_mere_lack || named.contains(edit.address)) continue;
        // A block that is left out whole is named once, and not value by value.
        if (std::ranges::any_of(outer_addresses(edit.address),
                                [&](std::string_view outer) { return losses.contains(outer); }))
            continue;
        if (standing.contains(edit.address) && standing.at(edit.address)->after == edit.after) continue;
        Conflict& loss =
            losses.try_emplace(edit.address, Conflict{std::string(path), edit.address, {}, edit.held_back})
                .first->second;
        loss.mods.push_back(edit.source->mod());
    }
    for (auto& [address, loss] : losses) {
        const Edit* winner = standing.contains(address) ? standing.at(address) : nullptr;
        loss.mods.push_back(winner != nullptr ? winner->source->mod() : last_mod);
        conflicts.push_back(std::move(loss));
    }
}

}  // namespace

bool have_same_bytes(Disk& disk, ModFiles files) {
    const auto size_of = [&](const StoredFile* file) {
        return file->layer->kind == Layer::Kind::folder ? disk.stat(file->name()).value_or(FileInfo{}).size
                                                        : file->info.size;
    };
    const std::uint64_t size = size_of(files.front());
    if (!std::ranges::all_of(files.subspan(1), [&](const StoredFile* file) { return size_of(file) == size; }))
        return false;
    const SourcePtr first = files.front()->read(disk);
    return std::ranges::all_of(
        files.subspan(1), [&](const StoredFile* file) { return file->read(disk)->text() == first->text(); });
}

ConflictReport conflicts_of(const View& view, const ViewEntry& entry) {
    Built built;
    if (is_plain_copy(view, entry)) {
        built.mod_files = entry.mod_files();
    } else {
        built = build(view, entry, History::kept);
    }
    ConflictReport report{{}, 0, std::move(built.diagnostics)};
    const ModFiles files = built.mod_files;
    const bool was_combined = built.combined > 0 && built.fallback.empty();
    // The combined files stand together in the place of the first of them.
    const ModFiles rivals = was_combined ? files.first(files.size() - built.combined + 1) : files;
    if (rivals.size() > 1 && !have_same_bytes(view.disk(), rivals)) {
        Conflict& conflict =
            report.conflicts.emplace_back(Conflict{std::string(entry.path), {}, {}, built.fallback});
        for (const StoredFile* file : rivals) {
            if (conflict.mods.empty() || conflict.mods.back() != file->mod())
                conflict.mods.push_back(file->mod());
        }
        if (conflict.mods.size() < 2) report.conflicts.pop_back();
        if (built.combined < files.size() && entry.game_file() != nullptr &&
            view.game().is_data(entry.path)) {
            const std::string& last_mod = files.back()->mod();
            const std::size_t possible = count_saved(combine_mod_files(view, entry, files), last_mod);
            const std::size_t now =
                was_combined
                    ? count_saved(combine_mod_files(view, entry, files.last(built.combined)), last_mod)
                    : 0;
            report.combining_would_save = possible - std::min(possible, now);
        }
    }
    if (!built.fallback.empty()) report.diagnostics.add(fallback_note(entry, built));
    std::ranges::move(clashes_among(entry.path, built.edits), std::back_inserter(report.conflicts));
    add_losses(built, entry.path, report.conflicts);
    return report;
}

std::string Conflict::line() const {
    return formatted("{}: {}{}{}", path, address, address.empty() ? "" : ": ", join(mods, " < "));
}

std::vector<Conflict> clashes_among(std::string_view path, std::span<const Edit> edits) {
    const auto counts = [](const Edit& edit) { return edit.after || edit.held_back.empty(); };
    tsl::robin_map<std::string_view, Concern> concerns;
    std::vector<std::string_view> addresses;
    for (std::size_t i = 0; i < edits.size(); ++i) {
        if (!counts(edits[i])) continue;
        Concern& concern = concerns[edits[i].address];
        if (concern.own.empty()) addresses.push_back(edits[i].address);
        concern.own.push_back(i);
        concern.is_replaced_whole = concern.is_replaced_whole || edits[i].before.has_value();
    }
    for (std::size_t i = 0; i < edits.size(); ++i) {
        for (const std::string_view outer :
             counts(edits[i]) ? outer_addresses(edits[i].address) : std::vector<std::string_view>()) {
            if (auto found = concerns.find(outer); found != concerns.end() && found->second.is_replaced_whole)
                found.value().inside.push_back(i);
        }
    }
    std::vector<Conflict> conflicts;
    for (const std::string_view address : addresses) {
        const Concern& concern = concerns.at(address);
        if (concern.own.size() + concern.inside.size() < 2 || !disagree(edits, concern)) continue;
        std::vector<std::size_t> all = concern.own;
        all.insert(all.end(), concern.inside.begin(), concern.inside.end());
        conflicts.push_back({std::string(path), std::string(address), mods_in_order(edits, std::move(all))});
    }
    return conflicts;
}

ConflictReport find_conflicts(const View& view) {
    // One mod alone can still clash with the player's own edits, or have faults to report.
    const auto entries = view.select(
        [&](const ViewEntry& entry) { return entry.has_several_mods() || !is_plain_copy(view, entry); });
    std::vector<ConflictReport> parts(entries.size());
    view.host().parallel(entries.size(), [&](std::size_t i) { parts[i] = conflicts_of(view, *entries[i]); });
    ConflictReport report;
    for (ConflictReport& part : parts) {
        std::ranges::move(part.conflicts, std::back_inserter(report.conflicts));
        report.combining_would_save += part.combining_would_save;
        report.diagnostics.add(part.diagnostics);
    }
    return report;
}

}  // namespace modweave
