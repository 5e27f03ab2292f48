#pragma once

// What scripts and plugins work on, and what the game tells it. Everything here belongs to the game's main
// thread, but for the view, which others may read under `files.view_lock`.

#include "extender/conversations.hpp"
#include "extender/inventories.hpp"
#include "extender/live_items.hpp"
#include "extender/wardrobe.hpp"
#include "games/bloodlines/animations.hpp"
#include "games/bloodlines/item_classes.hpp"

namespace modweave::extender {

struct LevelStart {
    std::string map, previous_map, landmark;
    bool is_from_save = false;
};

/// An added class that the game can be told about.
struct AddedClass {
    std::string name, template_name, who;
    int created = 0;
};

class Extender {
public:
    /// Reads the mods' item classes and outfits. The view takes scripts' changes, and must outlive this.
    Extender(View& mods_view, RunningGame& running_game);
    Extender(const Extender&) = delete;

    /// False if this build takes no new classes. Throws Error with the reason if it is refused.
    bool add_item_class(const Author& author, const std::string& name, const std::string& template_name);
    std::vector<AddedClass> added_item_classes() const;
    /// The game's class to make a new item of this class from. Empty if it is no added class, or cannot be
    /// created, which is reported once.
    std::string template_to_create(std::string_view name);
    void count_created(std::string_view name) { ++created_[std::string(name)]; }

    void add_animations(const Author& author, const bloodlines::AddedAnimations& added);
    /// A mod's mod.ini and state, in the order of `blse.mod_info`. Empty if there is no such mod.
    std::vector<std::pair<std::string_view, bloodlines::ItemValue>> mod_info(std::string_view folder) const;

    /// Takes back all that a plugin, or Python, has set up.
    void forget(std::string_view who);

    void level_started(const LevelStart& level);
    /// Does nothing while no level runs.
    void level_ends();
    void end_frame(bool is_simulating);

    View& view;
    RunningGame& game;
    Messages messages{game};
    Events events;
    ScriptFiles files{view, game, messages};
    LiveItems items{view, game, files};
    Inventories inventories{game};
    Conversations conversations{view, files};
    Wardrobe wardrobe{view, game, messages};
    bloodlines::ItemClasses classes;

private:
    bloodlines::Animations animations_{view};
    NocaseMap<int, std::string> created_;
    NocaseSet<std::string> not_created_;
    bool is_level_running_ = false;
};

}  // namespace modweave::extender
