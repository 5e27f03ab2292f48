#pragma once

// The memory of the one build that is known, version 1.2.

#include "extender/running_game.hpp"
#include "loader/modules.hpp"

namespace modweave::loader {

/// The loaded items of the server, or of the client.
class ItemTree {
public:
    /// Each gives nothing unless the DLL is the known build, and its own code reads the tree where we would.
    static std::optional<ItemTree> of_server();
    static std::optional<ItemTree> of_client();

    void add_records_to(std::vector<extender::ItemRecord>& records) const;

private:
    ItemTree(const char* dll, char* tree) : dll_(dll), module_(dll), tree_(tree) {}
    static std::optional<ItemTree> checked(const char* dll, std::uint32_t tree, std::uint32_t reader);

    const char* dll_;
    Module module_;
    char* tree_;
};

bool is_known_server();

/// The places that hold the client's function for the name of an item's file; none on another build.
std::vector<void**> client_item_name_slots();
extender::Handle handle_of(void* server_or_client_entity);
void set_classname(void* entity, const char* name);

/// The server's entities while a level runs.
class Entities {
public:
    explicit Entities(void* engine) : engine_(engine) {}

    /// These give null if there is none.
    void* at_index(std::uint32_t index) const;
    void* find(const extender::EntityName& name) const;
    static std::string classname(const void* entity);
    static const char*& targetname(void* entity);

    std::vector<extender::Character> characters();

private:
    /// Offsets, which a class's own table gives by name; 0 where it has no such field.
    struct Layout {
        std::size_t items = 0, slots = 0, in_hand = 0, stack = 0;
    };

    Layout layout_of(void* entity);

    void* engine_;
    tsl::robin_map<const void*, Layout> layouts_;
};

void send_text(void* engine, const std::string& text, extender::TextPlace place);

}  // namespace modweave::loader
