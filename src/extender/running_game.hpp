#pragma once

// All that scripts and plugins need of the running game. What is not overridden answers as if no level ran.

#include <array>
#include <variant>

#include "extender/item_record.hpp"

namespace modweave::extender {

/// An entity's index is in the low 13 bits, and above them a number that tells it from earlier ones there.
using Handle = std::uint32_t;
constexpr Handle no_entity = 0xffffffff;
constexpr Handle player_index = 1;

struct Entity {
    Handle handle = no_entity;
    std::string classname, name;
};

struct CarriedItem : Entity {
    int count = 1;  ///< Of a stack.
};

/// Anything with an inventory.
struct Character : Entity {
    std::vector<CarriedItem> items;  ///< In the order of its slots.
    Handle in_hand = no_entity;

    bool is_player() const { return classname == "player"; }
};

/// An index or a handle, or a targetname.
using EntityName = std::variant<Handle, std::string>;

struct NewEntity {
    std::string classname;
    std::array<float, 3> origin{};
    float yaw = 0;
    std::vector<std::pair<std::string, std::string>> keyvalues;
};

/// The numbers are the game's.
enum class TextPlace { console = 2, top = 3, center = 4 };

enum class Feature { files, item_data, item_classes, inventories };

class RunningGame {
public:
    virtual ~RunningGame() = default;

    /// To the log. May be called from any thread.
    virtual void report(const Diagnostic& message) = 0;
    /// Nothing for a build that is not recognised.
    virtual std::optional<std::string> build_id() const = 0;
    virtual bool has(Feature feature) const = 0;

    /// The server's and the client's, valid until the game runs again.
    virtual std::vector<ItemRecord> item_records() { return {}; }
    virtual std::vector<Character> characters() { return {}; }
    /// `no_entity` if there is none.
    virtual Handle find_entity(const EntityName& /*name*/) { return no_entity; }

    virtual bool show_text(const std::string& /*text*/, TextPlace /*place*/) { return false; }
    virtual Handle spawn_entity(const NewEntity& /*entity*/) { return no_entity; }
    virtual bool fire_input(Handle /*entity*/, const std::string& /*input*/, const std::string& /*value*/) {
        return false;
    }
    virtual bool give_item(Handle /*owner*/, const std::string& /*classname*/) { return false; }

    /// Empty while there is no player.
    virtual std::string player_model() { return {}; }
    virtual void set_player_model(const std::string& /*model*/) {}
    /// A text that is kept in the save; empty if there is none.
    virtual std::string saved_text(const std::string& /*key*/) { return {}; }
    virtual void save_text(const std::string& /*key*/, const std::string& /*text*/) {}

    virtual void print(const std::string& /*text*/) {}
    /// The first word is the command's name, and `rest` what was typed after it.
    using CommandHandler =
        std::function<void(const std::vector<std::string>& words, const std::string& rest)>;
    /// False if the name is taken.
    virtual bool add_command(const std::string& /*name*/, const std::string& /*help*/,
                             const CommandHandler& /*run*/) {
        return false;
    }
};

}  // namespace modweave::extender
