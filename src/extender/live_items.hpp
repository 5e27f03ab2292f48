#pragma once

#include <set>

#include "extender/events.hpp"
#include "extender/running_game.hpp"
#include "extender/script_files.hpp"

namespace modweave::extender {

/// The items that the game has loaded, and the changes that scripts and plugins make to them for the session.
class LiveItems {
public:
    LiveItems(const View& view, RunningGame& game, ScriptFiles& files)
        : view_(view), game_(game), files_(files) {}

    /// From the game's record, or else from the item's file.
    std::optional<bloodlines::ItemData> info(std::string_view classname);
    /// In the order in which they were loaded.
    const std::vector<std::string>& loaded() const { return loaded_; }

    /// False if the item is not loaded yet, and gets the value then. Throws Error for a bad field or value.
    bool set(const Author& author, std::string_view classname, std::string_view field,
             const std::string& value);
    /// Takes back this author's changes. False if there were none.
    bool reset(std::string_view who, std::string_view classname);
    void forget(std::string_view who);

    /// Changes the records that the game has loaded since, and announces the items that are new.
    void catch_up(Events& events);

private:
    struct Setting {
        Author by;
        bloodlines::ItemValue value;
    };
    struct FieldChanges {
        std::optional<bloodlines::ItemValue> games_own;
        /// By author; the last counts.
        std::vector<Setting> values;
    };
    using ItemChanges = std::map<bloodlines::ItemField, FieldChanges>;

    void change_file_too(const Author& author, const std::string& classname);
    static void write(const ItemRecord& record, ItemChanges& changes);
    /// Gives whether there is a record.
    bool write_records(std::string_view classname);

    const View& view_;
    RunningGame& game_;
    ScriptFiles& files_;
    /// Each author and mod, with a class whose file it changes.
    std::set<std::tuple<std::string, std::string, std::string>> filtered_;
    NocaseMap<ItemChanges, std::string> changes_;
    std::vector<std::string> loaded_;
    NocaseSet<std::string> announced_;
};

}  // namespace modweave::extender
