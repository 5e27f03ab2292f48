#include "extender/live_items.hpp"

#include "base/formatted.hpp"
#include "games/bloodlines/item_classes.hpp"

namespace modweave::extender {

using bloodlines::item_fields;
using bloodlines::ItemData;
using bloodlines::ItemFieldInfo;

namespace {

const ItemFieldInfo& settable_field(std::string_view name) {
    std::vector<std::string_view> names;
    for (const ItemFieldInfo& info : item_fields) {
        if (info.is_settable && info.name == name) return info;
        if (info.is_settable) names.push_back(info.name);
    }
    throw Error("", formatted("expected one of the fields {}, saw {}", join(names, ", "), quote(name)));
}

bloodlines::ItemValue value_for(const ItemFieldInfo& info, const std::string& text) {
    constexpr long long highest = 1'000'000'000;
    if (info.longest == 0) {
        const long long number = parse_integer(text).value_or(-1);
        if (number >= 0 && number <= highest) return static_cast<int>(number);
        throw Error("", formatted("expected a whole number from 0 to {} for {}, saw {}", highest, info.name,
                                  quote(text)));
    }
    if (text.size() > info.longest)
        throw Error("", formatted("{} has room for {} characters, and this has {}", info.name, info.longest,
                                  text.size()));
    if (text.find('\0') != npos) throw Error("", formatted("{} cannot hold a zero byte", info.name));
    return text;
}

}  // namespace

std::optional<ItemData> LiveItems::info(std::string_view classname) {
    for (const ItemRecord& record : game_.item_records()) {
        if (!equal_nocase(record.classname(), classname)) continue;
        if (const auto changed = changes_.find(classname); changed != changes_.end())
            write(record, changed.value());
        ItemData data;
        for (const ItemFieldInfo& field : item_fields) data[field.field] = record.get(field.field);
        return data;
    }
    Diagnostics told_when_the_game_reads_it;
    return bloodlines::item_from_file(view_, classname, told_when_the_game_reads_it);
}

/// A screen may use an item in the very frame in which the game loads it, before its record can be written.
void LiveItems::change_file_too(const Author& author, const std::string& classname) {
    if (!filtered_.emplace(author.who, author.mod, classname).second) return;
    const std::string path = bloodlines::item_file_path(classname);
    if (view_.find(path) == nullptr) {
        game_.report(
            author.says(Severity::warning, formatted("there is no item {} so far", quote(classname))));
    }
    if (!bloodlines::is_item_class_name(classname) || !game_.has(Feature::files)) return;
    const auto write_own_values = [this, classname, who = author.who, mod = author.mod](
                                      const std::string& name, std::string_view text) {
        const SourcePtr file = make_source(name, std::string(text));
        const auto games_own = bloodlines::read_item_data(file);
        std::map<bloodlines::ItemField, bloodlines::ItemValue> values;
        for (auto& [field, change] : changes_.at(classname)) {
            if (games_own && !change.games_own) change.games_own = (*games_own)[field];
            if (!change.values.empty() && change.values.back().by.who == who &&
                change.values.back().by.mod == mod)
                values[field] = change.values.back().value;
        }
        return std::optional(bloodlines::with_item_values(file, std::move(values)));
    };
    files_.add_file_filter(author, path, write_own_values, Filter::Stage::items);
}

void LiveItems::write(const ItemRecord& record, ItemChanges& changes) {
    for (auto& [field, change] : changes) {
        if (!change.games_own) change.games_own = record.get(field);
        const bloodlines::ItemValue& wanted =
            change.values.empty() ? *change.games_own : change.values.back().value;
        if (!record.holds(field, wanted)) record.set(field, wanted);
    }
}

bool LiveItems::write_records(std::string_view classname) {
    bool is_loaded = false;
    for (const ItemRecord& record : game_.item_records()) {
        if (!equal_nocase(record.classname(), classname)) continue;
        write(record, changes_.at(classname));
        is_loaded = true;
    }
    return is_loaded;
}

bool LiveItems::set(const Author& author, std::string_view classname, std::string_view field,
                    const std::string& value) {
    if (!game_.has(Feature::item_data)) throw Error("", "items cannot be changed on this build of the game");
    const ItemFieldInfo& info = settable_field(field);
    bloodlines::ItemValue checked = value_for(info, value);
    auto& values = changes_[std::string(classname)][info.field].values;
    std::erase_if(values, [&](const auto& earlier) { return earlier.by.who == author.who; });
    values.push_back({author, std::move(checked)});
    change_file_too(author, lower(classname));
    return write_records(classname);
}

bool LiveItems::reset(std::string_view who, std::string_view classname) {
    if (!changes_.contains(classname)) return false;
    std::size_t taken_back = 0;
    ItemChanges& item = changes_.at(classname);
    for (auto& [field, changes] : item)
        taken_back += std::erase_if(changes.values, [&](const auto& change) { return change.by.who == who; });
    write_records(classname);
    std::erase_if(item, [](const auto& field) { return field.second.values.empty(); });
    return taken_back > 0;
}

void LiveItems::forget(std::string_view who) {
    for (const auto& [classname, changes] : changes_) reset(who, classname);
    std::erase_if(filtered_, [&](const auto& filter) { return std::get<0>(filter) == who; });
}

void LiveItems::catch_up(Events& events) {
    const std::size_t known = loaded_.size();
    for (const ItemRecord& record : game_.item_records()) {
        const std::string_view classname = record.classname();
        // The game may drop a record and load it again between two frames, so each is looked at every time.
        if (const auto changed = changes_.find(classname); changed != changes_.end())
            write(record, changed.value());
        if (announced_.contains(classname)) continue;
        announced_.emplace(classname);
        loaded_.push_back(lower(classname));
    }
    for (const std::string& classname : std::vector(loaded_.begin() + known, loaded_.end()))
        events.announce("blse.item_loaded", {classname});
}

}  // namespace modweave::extender
