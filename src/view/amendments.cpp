#include "view/amendments.hpp"

#include <utility>

#include "base/formatted.hpp"
#include "view/view.hpp"

namespace modweave {

namespace {

void note_filter(ViewEntry& entry, const Filter& filter) {
    entry.filters.insert(std::ranges::upper_bound(entry.filters, filter.stage, {}, &Filter::stage), &filter);
}

}  // namespace

ViewEntry* Amendments::find(std::string_view path) {
    const auto found = view_.by_path_.find(path);
    return found == view_.by_path_.end() ? nullptr : found->second;
}

std::span<ViewEntry* const> Amendments::entries_from(std::string_view start) {
    if (sorted_.empty()) {
        for (ViewEntry& entry : view_.entries_) sorted_.push_back(&entry);
        std::ranges::sort(sorted_, less_nocase, &ViewEntry::path);
    }
    const auto start_of = [&](const ViewEntry* entry) { return entry->path.substr(0, start.size()); };
    return {std::ranges::lower_bound(sorted_, start, less_nocase, start_of),
            std::ranges::upper_bound(sorted_, start, less_nocase, start_of)};
}

ViewEntry& Amendments::add_entry(const std::string& path) {
    std::string spelled = path;
    bool is_in_the_way = !entries_from(path + "/").empty();
    for (const std::string_view folder : outer_addresses(path)) {
        is_in_the_way = is_in_the_way || find(folder) != nullptr;
        if (const auto inside = entries_from(formatted("{}/", folder)); !inside.empty())
            spelled.replace(0, folder.size(), inside.front()->path.substr(0, folder.size()));
    }
    if (is_in_the_way)
        throw Error("",
                    formatted("on the path {}, the game has a file where this has a folder, or the reverse",
                              quote(path)));
    ViewEntry& entry = view_.entries_.emplace_back();
    entry.path = view_.respelled_.emplace_back(std::move(spelled));
    view_.by_path_.emplace(entry.path, &entry);
    sorted_.insert(std::ranges::lower_bound(sorted_, entry.path, less_nocase, &ViewEntry::path), &entry);

    for (const PatternFilter& known : filters_) {
        if (matches_wildcards(known.pattern, path)) note_filter(entry, known.filter);
    }
    for (const Orphan& orphan : orphans_) {
        if (!equal_nocase(orphan.target, path)) continue;
        entry.patches.push_back({orphan.kind, orphan.file});
        Diagnostics still_true;
        for (const Diagnostic& diagnostic : view_.diagnostics_.all()) {
            if (diagnostic.file != orphan.file->name()) still_true.add(diagnostic);
        }
        view_.diagnostics_ = std::move(still_true);
    }
    return entry;
}

void Amendments::remove_entry(ViewEntry& entry) {
    view_.by_path_.erase(entry.path);
    std::erase(sorted_, &entry);
    if (ViewEntry& last = view_.entries_.back(); &last != &entry) {
        std::ranges::replace(sorted_, &last, &entry);
        entry = std::move(last);
        view_.by_path_[entry.path] = &entry;
    }
    view_.entries_.pop_back();
}

void Amendments::provide(const std::string& game_path, Bytes content, const std::string& origin,
                         const std::string& mod) {
    ViewEntry& entry = find(game_path) != nullptr ? *find(game_path) : add_entry(game_path);
    auto layer = memory_layer(origin, std::string(entry.path), std::move(content), mod);
    layer->is_provided = true;
    StoredFile& file = layer->files.front();
    file.beneath = provided_.contains(game_path) ? entry.winner->beneath : entry.winner;
    entry.winner = &file;
    provided_[game_path] = std::move(layer);
}

void Amendments::withdraw(const std::string& game_path) {
    if (!provided_.contains(game_path)) return;
    ViewEntry& entry = *find(game_path);
    entry.winner = entry.winner->beneath;
    if (entry.winner == nullptr) remove_entry(entry);
    provided_.erase(game_path);
}

void Amendments::add_filter(const std::string& pattern, Filter filter) {
    const Filter& kept = filters_.emplace_back(PatternFilter{pattern, std::move(filter)}).filter;
    const std::size_t wildcard = pattern.find_first_of("*?");
    if (wildcard == npos) {
        if (ViewEntry* entry = find(pattern)) note_filter(*entry, kept);
        return;
    }
    for (ViewEntry* entry : entries_from(pattern.substr(0, wildcard))) {
        if (matches_wildcards(pattern, entry->path)) note_filter(*entry, kept);
    }
}

void Amendments::remove_filters_of(std::string_view who) {
    for (ViewEntry& entry : view_.entries_)
        std::erase_if(entry.filters, [&](const Filter* filter) { return filter->who == who; });
    filters_.remove_if([&](const PatternFilter& known) { return known.filter.who == who; });
}

void Amendments::report(const Diagnostics& diagnostics) {
    view_.diagnostics_.add(diagnostics);
}

}  // namespace modweave
