#include "games/bloodlines/checks.hpp"

#include <charconv>

#include "base/formatted.hpp"
#include "formats/dialogue/flow.hpp"
#include "games/bloodlines/blse_notes.hpp"
#include "games/bloodlines/extender_files.hpp"
#include "games/bloodlines/item_checks.hpp"
#include "games/bloodlines/outfits.hpp"
#include "games/bloodlines/references.hpp"
#include "games/bloodlines/roles.hpp"
#include "view/conflicts.hpp"
#include "view/history.hpp"

namespace modweave::bloodlines {

namespace {

void warn(const StoredFile& file, std::string message, std::string hint, Diagnostics& diagnostics) {
    diagnostics.add({Severity::warning, file.name(), std::move(message), std::move(hint), file.mod()});
}

void check_replacements(const View& view, Diagnostics& diagnostics) {
    for (const ViewEntry& entry : view.entries()) {
        const bool is_user_cfg = equal_nocase(entry.path, "cfg/user.cfg");
        const bool is_module = is_within(entry.path, "python") && ends_with_nocase(entry.path, ".py") &&
                               entry.game_file() != nullptr;
        if (!is_user_cfg && !is_module) continue;
        for (const StoredFile* file : entry.mod_files()) {
            warn(*file,
                 is_user_cfg ? "this replaces cfg/user.cfg, which chooses between the Unofficial Patch's "
                               "Basic and Plus"
                             : "this replaces one of the game's Python modules, and with it the fixes of the "
                               "installed version",
                 is_user_cfg ? "to add lines to it, use blse/merge/cfg/user.cfg.append" : "", diagnostics);
        }
    }
}

/// A mod that was unpacked with a folder around it has all its files one level too deep.
void check_wrapped_mods(const View& view, Diagnostics& diagnostics) {
    for (const auto& layer : view.mod_layers()) {
        for (const StoredFile& file : layer->files) {
            const std::string_view inner = std::string_view(file.path).substr(file.path.find('/') + 1);
            const bool is_wrapped = inner.size() < file.path.size() && !is_within(file.path, "blse") &&
                                    (equal_nocase(inner, "mod.ini") || starts_with_nocase(inner, "blse/") ||
                                     starts_with_nocase(inner, "vdata/"));
            if (!is_wrapped || is_within(file.path, "merge")) continue;
            warn(file, "this file lies one folder too deep, so the game does not find it",
                 formatted("move what is in {} up into the mod's own folder",
                           quote(file.path.substr(0, file.path.find('/')))),
                 diagnostics);
            break;
        }
    }
}

/// A merge that is saved among the game files replaces the whole file with its few lines.
void check_misplaced_merge(const View& view, const ViewEntry& entry, Diagnostics& diagnostics) {
    if (entry.game_file() == nullptr || is_map(entry.path)) return;
    const std::size_t stock_size = entry.game_file()->read(view.disk())->text().size();
    for (const StoredFile* file : entry.mod_files()) {
        const SourcePtr text = file->read(view.disk());
        const bool has_directive = text->text().find("\"@match\"") != std::string_view::npos;
        constexpr std::size_t a_few_lines = 600;
        if (!has_directive && (text->text().size() > a_few_lines || text->text().size() * 4 > stock_size ||
                               is_within(entry.path, "vdata/signs")))
            continue;
        warn(*file, "this looks like a merge, but here it replaces the game's whole file",
             "move it to " + patch_path(entry.path), diagnostics);
    }
}

void check_dialogue(const View& view, const ViewEntry& entry, const Built& built,
                    std::span<const Edit* const> changes, Diagnostics& diagnostics) {
    using namespace dialogue;
    const SourcePtr text = decode(make_source(std::string(entry.path), built.bytes.joined()));
    const SourcePtr stock_text = entry.game_file() != nullptr ? decode(entry.game_file()->read(view.disk()))
                                                              : make_source("", Bytes());
    const Rows rows = rows_kept(*text);
    const Rows stock = rows_kept(*stock_text);
    std::map<RowNumber, const Edit*> change_of;
    for (const Edit* change : changes) {
        const std::string_view number =
            std::string_view(change->address).substr(change->address.find(' ') + 1);
        change_of[parse_integer(number.substr(0, number.find('/'))).value_or(-1)] = change;
    }
    const auto blame = [&](std::initializer_list<RowNumber> suspects, std::string message, std::string hint) {
        const auto* found =
            std::ranges::find_if(suspects, [&](RowNumber number) { return change_of.contains(number); });
        if (found == suspects.end()) return;
        diagnostics.warning(*change_of.at(*found)->source, change_of.at(*found)->offset, std::move(message),
                            std::move(hint));
    };
    const auto stock_broken = broken_links(stock);
    for (const RowNumber number : broken_links(rows)) {
        const std::string_view target = rows.at(number)[link];
        if (std::ranges::binary_search(stock_broken, number) && stock.at(number)[link] == target) continue;
        blame({number, *parse_integer(target)},
              formatted("row {} leads to row {}, which does not exist", number, target),
              "a link of 0 ends the conversation");
    }
    const auto stock_hidden = hidden_replies(stock);
    const auto npc_lines = npc_lines_of_replies(rows);
    for (const RowNumber number : hidden_replies(rows)) {
        if (std::ranges::binary_search(stock_hidden, number)) continue;
        const auto nearest = change_of.upper_bound(number);
        if (nearest == change_of.begin()) continue;
        blame({std::prev(nearest)->first},
              formatted("reply {} is never offered: line {} has four replies without a condition before it, "
                        "and the game shows only four",
                        number, npc_lines.at(number)),
              "give some of the replies a condition");
    }
}

std::optional<double> number_in(std::optional<std::string_view> text) {
    double number = 0;
    if (!text ||
        std::from_chars(text->data(), text->data() + text->size(), number).ptr !=
            text->data() + text->size() ||
        text->empty())
        return std::nullopt;
    return number;
}

/// One mod may raise a minimum and another lower its maximum, each rightly by itself.
void check_ranges(std::span<const Value> values, std::span<const Edit* const> changes,
                  Diagnostics& diagnostics) {
    tsl::robin_map<std::string_view, std::string_view> text_at;
    tsl::robin_map<std::string_view, const Edit*> change_at;
    for (const Value& value : values) text_at[value.address] = value.text;
    for (const Edit* change : changes) change_at[change->address] = change;
    for (const Edit* change : changes) {
        std::string maximum = change->address;
        const std::size_t word = maximum.rfind("min");
        if (word == std::string::npos || word < maximum.rfind('/')) continue;
        maximum.replace(word, 3, "max");
        if (!change_at.contains(maximum) || !text_at.contains(maximum) ||
            change_at.at(maximum)->source->mod() == change->source->mod())
            continue;
        const auto low = number_in(change->after);
        const auto high = number_in(text_at.at(maximum));
        if (!low || !high || *low <= *high) continue;
        diagnostics.warning(
            *change->source, change->offset,
            formatted("this minimum, {}, is above the maximum that {} sets, {}", *change->after,
                      change_at.at(maximum)->source->mod(), text_at.at(maximum)));
    }
}

/// Mods share one set of names for their scripts, and one for their plugins.
void check_namesakes(Disk& disk, std::span<const StoredFile* const> files, std::string_view result,
                     Diagnostics& diagnostics) {
    NocaseMap<const StoredFile*> by_path;
    for (const StoredFile* file : files) {
        const StoredFile* earlier = std::exchange(by_path[file->path], file);
        if (earlier != nullptr && !have_same_bytes(disk, std::array{earlier, file})) {
            warn(*earlier, formatted("{} has a file of this name too, and {}", file->mod(), result),
                 "name it after its mod", diagnostics);
        }
    }
}

/// The game finds only the first block of a name.
void check_added_twins(std::span<const Value> values, std::span<const Edit* const> changes,
                       Diagnostics& diagnostics) {
    tsl::robin_set<std::string_view> doubled;
    for (const Value& value : values) {
        if (const std::size_t mark = value.address.rfind("]#2/"); mark != npos)
            doubled.insert(std::string_view(value.address).substr(0, mark + 1));
    }
    tsl::robin_map<std::string_view, const Edit*> first_added;
    for (const Edit* change : changes) {
        const std::string_view address = change->address;
        const std::string_view name = address.substr(0, address.rfind(']') + 1);
        if (change->before || change->after != whole_block || !doubled.contains(name) ||
            address.find('/', name.size()) != npos)
            continue;
        const Edit* first = first_added.try_emplace(name, change).first->second;
        if (first->source->mod() == change->source->mod()) continue;
        diagnostics.warning(
            *change->source, change->offset,
            formatted("{} adds {} too, so the file has it twice", first->source->mod(), file_name(name)));
    }
}

/// One edit adds an entity whole, so its values are taken from the map. Those that the game's map has too are
/// left out.
std::vector<Edit> values_of_added_entities(const View& view, const ViewEntry& entry, const Built& built,
                                           std::span<const Edit* const> changes) {
    tsl::robin_map<std::string_view, const Edit*> by_address;
    for (const Edit* change : changes) by_address[change->address] = change;
    const auto adds = [](const Edit* change) { return change->after == whole_block; };
    std::vector<Edit> values;
    if (std::ranges::none_of(changes, adds)) return values;
    NocaseSet<std::string> stock;
    for (Edit& value : read_values(view, entry, entry.game_file())) stock.insert(std::move(*value.after));
    for (Edit& value : read_values(view, entry, make_source(std::string(entry.path), built.bytes.joined()))) {
        const auto entity = by_address.find(parent_path(value.address));
        if (entity == by_address.end() || !adds(entity->second) || by_address.contains(value.address))
            continue;
        const std::string_view key = file_name(value.address);
        const bool names_an_entity = key.starts_with("target") || key == "parentname";
        if (names_an_entity || stock.contains(*value.after)) continue;
        value.source = entity->second->source;
        value.offset = entity->second->offset;
        values.push_back(std::move(value));
    }
    return values;
}

}  // namespace

FileCheck start_check(const View& view, Diagnostics& diagnostics) {
    check_replacements(view, diagnostics);
    check_wrapped_mods(view, diagnostics);
    check_namesakes(view.disk(), script_files(view), "an import finds that one", diagnostics);
    check_namesakes(view.disk(), plugin_files(view), "only that one is loaded", diagnostics);
    declared_outfits(view, diagnostics);
    note_differences_from_blse(view, diagnostics);
    return [&view, references = std::make_shared<References>(view),
            items = std::make_shared<ItemChecks>(view, diagnostics)](const ViewEntry& entry,
                                                                     const Built& built, Diagnostics& found) {
        check_misplaced_merge(view, entry, found);
        items->check_file(entry, built, found);
        const std::vector<Edit> changes = all_changes(view, entry, built);
        const std::vector<const Edit*> standing = edits_that_stand(changes);
        if (standing.empty()) return;
        if (format_of(entry.path).name == "dialogue")
            return check_dialogue(view, entry, built, standing, found);
        for (const Edit* change : standing) {
            if (!items->check_stock(*change, found)) references->check(*change, found);
        }
        if (is_map(entry.path)) {
            for (const Edit& value : values_of_added_entities(view, entry, built, standing))
                references->check(value, found);
            return;
        }
        if (is_item_file(entry.path))
            items->check_added_keys(std::span(built.edits).subspan(built.combined_edits), found);
        if (built.combined + entry.patches.size() < 2) return;
        const auto values = format_of(entry.path)
                                .read(decode(make_source(std::string(entry.path), built.bytes.joined())))
                                ->values();
        check_ranges(values, standing, found);
        check_added_twins(values, standing, found);
    };
}

}  // namespace modweave::bloodlines
