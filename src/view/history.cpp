#include "view/history.hpp"

#include "base/formatted.hpp"
#include "base/nearest.hpp"

namespace modweave {

namespace {

/// `wanted` may lack the first word, and may be the address of something that holds the value.
bool answers_to(std::string_view address, std::string_view wanted) {
    return is_within(address, wanted) || is_within(address.substr(address.find(' ') + 1), wanted);
}

/// A dialogue row is one value, though combining tells its two parts apart.
std::string_view value_address(std::string_view address,
                               const tsl::robin_map<std::string_view, const Edit*>& stock) {
    const std::string_view outer = parent_path(address);
    return !stock.contains(address) && stock.contains(outer) ? outer : address;
}

/// The steps of each value, from the changes at it and the removals around it.
class Lives {
public:
    Lives(const std::vector<Edit>& stock_values, const std::vector<Edit>& changes) : changes_(changes) {
        for (const Edit& value : stock_values) stock_[value.address] = &value;
        for (std::size_t i = 0; i < changes.size(); ++i) {
            const std::string_view address = value_address(changes[i].address, stock_);
            if (steps_[address].empty()) changed_.push_back(address);
            steps_[address].push_back(i);
        }
    }

    const std::vector<std::string_view>& changed() const { return changed_; }
    bool is_changed(std::string_view address) const { return steps_.contains(address); }

    ValueHistory of(std::string_view address) const {
        ValueHistory history{std::string(address)};
        if (stock_.contains(address)) history.origin = *stock_.at(address);
        std::vector<std::size_t> indexes =
            is_changed(address) ? steps_.at(address) : std::vector<std::size_t>();
        for (const std::string_view outer : outer_addresses(address)) {
            if (!is_changed(outer)) continue;
            std::ranges::copy_if(steps_.at(outer), std::back_inserter(indexes),
                                 [&](std::size_t i) { return !changes_[i].after; });
        }
        std::ranges::sort(indexes);
        for (const std::size_t i : indexes) history.steps.push_back(changes_[i]);
        if (history.origin) history.outcome = history.origin->after;
        if (!history.origin && !indexes.empty() && changes_[indexes.front()].address == address)
            history.outcome = changes_[indexes.front()].before;
        for (const Edit& step : history.steps) {
            if (has_effect(step)) history.outcome = step.after;
        }
        return history;
    }

private:
    const std::vector<Edit>& changes_;
    tsl::robin_map<std::string_view, const Edit*> stock_;
    tsl::robin_map<std::string_view, std::vector<std::size_t>> steps_;
    std::vector<std::string_view> changed_;
};

/// Combining can bring back a block, mix a row or carry a game update, which no single step shows.
void take_outcomes_from_file(const View& view, const ViewEntry& entry, FileHistory& history) {
    if (history.built.combined == 0 && view.game().hand_edits(entry.path).empty()) return;
    const std::vector<Edit> final_values =
        read_values(view, entry, make_source(std::string(entry.path), history.built.bytes.joined()));
    tsl::robin_map<std::string_view, const Edit*> by_address;
    for (const Edit& value : final_values) by_address[value.address] = &value;
    for (ValueHistory& value : history.values) {
        // A twin's number moves when one before it goes.
        const bool is_twin =
            value.address.find('#') != std::string::npos || by_address.contains(value.address + "#2");
        if (is_twin || !by_address.contains(value.address)) continue;
        value.outcome = by_address.at(value.address)->after;
        // Removing the first of two twins gives its address the value of the other.
        const auto last = std::find_if(value.steps.rbegin(), value.steps.rend(), has_effect);
        if (last != value.steps.rend() && !last->after && last->address == value.address)
            last->after = value.outcome;
    }
}

}  // namespace

std::vector<Edit> read_values(const View& view, const ViewEntry& entry, const SourcePtr& stored) {
    std::vector<Edit> edits;
    if (!view.game().is_data(entry.path)) return edits;
    try {
        const SourcePtr text = GameFile(stored, view.codepage()).text();
        for (Value& value : format_of(entry.path).read(text)->values()) {
            edits.push_back(
                {std::move(value.address), std::nullopt, std::move(value.text), text, value.offset});
        }
    } catch (const Error&) {
        // Building the file reports the damage, where it matters.
    }
    return edits;
}

std::vector<Edit> read_values(const View& view, const ViewEntry& entry, const StoredFile* file) {
    if (file == nullptr || !view.game().is_data(entry.path)) return {};
    return read_values(view, entry, file->read(view.disk()));
}

void add_differences(const std::vector<Edit>& old_values, const std::vector<Edit>& new_values,
                     std::vector<Edit>& changes) {
    if (new_values.empty()) return;
    tsl::robin_map<std::string_view, const Edit*> unseen;
    for (const Edit& value : old_values) unseen[value.address] = &value;
    for (const Edit& value : new_values) {
        const auto old = unseen.find(value.address);
        const std::optional<std::string> before = old == unseen.end() ? std::nullopt : old->second->after;
        if (old != unseen.end()) unseen.erase(old);
        if (before != value.after) changes.emplace_back(value).before = before;
    }
    for (const Edit& value : old_values) {
        if (unseen.contains(value.address))
            changes.push_back({value.address, value.after, std::nullopt, new_values.front().source, 0});
    }
}

std::vector<Edit> all_changes(const View& view, const ViewEntry& entry, const Built& built) {
    std::vector<Edit> changes;
    const std::size_t plain = built.mod_files.size() - (built.combined_edits > 0 ? built.combined : 0);
    std::vector<Edit> previous =
        plain > 0 ? read_values(view, entry, entry.game_file()) : std::vector<Edit>();
    for (std::size_t i = 0; i < plain; ++i) {
        std::vector<Edit> values = read_values(view, entry, built.mod_files[i]);
        add_differences(previous, values, changes);
        previous = std::move(values);
    }
    if (plain < built.mod_files.size()) {
        for (Edit& change : changes)
            change.held_back =
                formatted("{} is not combined, so its file replaces this one", built.mod_files[plain]->mod());
    }
    changes.insert(changes.end(), built.edits.begin(), built.edits.end());
    for (const Built::Filtered& step : built.filtered)
        add_differences(read_values(view, entry, step.before), read_values(view, entry, step.after), changes);
    return changes;
}

FileHistory history_of(const View& view, const ViewEntry& entry, std::string_view address) {
    FileHistory history{build(view, entry, History::kept)};
    if (!history.built.fallback.empty()) history.built.diagnostics.add(fallback_note(entry, history.built));
    const std::vector<Edit> stock_values = read_values(view, entry, entry.game_file());
    const std::vector<Edit> changes = all_changes(view, entry, history.built);
    const Lives lives(stock_values, changes);

    std::vector<std::string_view> addresses = lives.changed();
    if (!address.empty()) {
        for (const Edit& value : stock_values) {
            if (!lives.is_changed(value.address)) addresses.push_back(value.address);
        }
        std::vector<std::string_view> chosen;
        const auto choose = [&](auto is_meant) {
            if (chosen.empty()) std::ranges::copy_if(addresses, std::back_inserter(chosen), is_meant);
        };
        choose([&](std::string_view any) {
            return answers_to(any, address) || answers_to(as_utf8(any, view.codepage()), address);
        });
        choose([&](std::string_view any) {
            return any.starts_with("line ") && answers_to(any, parent_path(address)) &&
                   !parent_path(address).empty();
        });
        // People type only the last name, as in item_worth.
        choose([&](std::string_view any) {
            const std::string last = "/" + std::string(address);
            return ends_with_nocase(any, last) || (file_name(any).find('#') != npos &&
                                                   ends_with_nocase(any.substr(0, any.rfind('#')), last));
        });
        if (chosen.empty()) {
            Nearest nearest(address);
            for (const std::string_view any : addresses) nearest.offer(any);
            throw Error(std::string(entry.path), formatted("the file has nothing at {}", quote(address)),
                        nearest.hint());
        }
        addresses = std::move(chosen);
    }
    for (const std::string_view chosen : addresses) history.values.push_back(lives.of(chosen));
    take_outcomes_from_file(view, entry, history);
    return history;
}

std::vector<const Edit*> edits_that_stand(std::span<const Edit> edits) {
    std::vector<const Edit*> standing;
    tsl::robin_set<std::string_view> settled;
    tsl::robin_set<std::string_view> changed_inside;
    tsl::robin_set<std::string_view> replaced;
    for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
        if (!has_effect(*edit)) continue;
        const auto outer = outer_addresses(edit->address);
        const bool is_undone =
            std::ranges::any_of(outer, [&](std::string_view o) { return replaced.contains(o); }) ||
            (edit->before && changed_inside.contains(edit->address));
        if (is_undone || !settled.insert(edit->address).second) continue;
        standing.push_back(&*edit);
        changed_inside.insert(outer.begin(), outer.end());
        if (edit->before) replaced.insert(edit->address);
    }
    std::ranges::reverse(standing);
    return standing;
}

Diagnostic fallback_note(const ViewEntry& entry, const Built& built) {
    const std::string& mod = built.mod_files.back()->mod();
    return {Severity::note,
            std::string(entry.path),
            formatted("not combined, so {}'s file is used whole: {}", mod, built.fallback),
            {},
            mod};
}

}  // namespace modweave
