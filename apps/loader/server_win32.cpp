#include "extender/native.hpp"
#include "loader/server.hpp"

namespace modweave::loader {

using extender::Handle;
using extender::text_of;

namespace {

constexpr std::uint32_t node_size = 0x5f324;
constexpr std::uint32_t most_entities = 1 << 13;

bool is_known_client() {
    return Module("client.dll").is_build(0x41afaf63, 0x6e9000);
}

bool code_holds(const char* code, const void* bytes, std::size_t size) {
    constexpr std::size_t short_function = 48;
    return std::string_view(code, short_function).find({static_cast<const char*>(bytes), size}) != npos;
}

extender::Entity describe_entity(void* entity) {
    return {handle_of(entity), Entities::classname(entity), text_of(Entities::targetname(entity))};
}

template <int value>
int __fastcall answer(void* /*object*/, void* /*unused*/) {
    return value;
}

int __fastcall player_as_recipient(void* /*object*/, void* /*unused*/, int /*place*/) {
    return extender::player_index;
}

}  // namespace

bool is_known_server() {
    return Module("vampire.dll").is_build(0x41afafae, 0xab9000);
}

std::optional<ItemTree> ItemTree::of_server() {
    return is_known_server() ? checked("vampire.dll", 0x89d7c8, 0x259de0) : std::nullopt;
}

std::optional<ItemTree> ItemTree::of_client() {
    return is_known_client() ? checked("client.dll", 0x619938, 0x1a4770) : std::nullopt;
}

std::optional<ItemTree> ItemTree::checked(const char* dll, std::uint32_t tree, std::uint32_t reader) {
    const Module module(dll);
    const char* nodes = module.at(tree + 4);
    if (!code_holds(module.at(reader), &nodes, 4) || !code_holds(module.at(reader), &node_size, 4))
        return std::nullopt;
    return ItemTree(dll, module.at(tree));
}

void ItemTree::add_records_to(std::vector<extender::ItemRecord>& records) const {
    if (Module(dll_) != module_) return;
    char* node = read_at<char*>(tree_, 4);
    const int count = std::min<int>(read_at<int>(tree_, 8), read_at<std::uint16_t>(tree_, 0x16));
    for (int index = 0; node != nullptr && index < count; ++index, node += node_size) {
        char* record = node + 0xc;
        const bool is_free = read_at<std::uint16_t>(node) == index;
        if (!is_free && *record == 1) records.emplace_back(record);
    }
}

std::vector<void**> client_item_name_slots() {
    if (!is_known_client()) return {};
    const Module client("client.dll");
    const char* function = client.at(0xa28b0);
    // It starts by emptying the buffer that it returns.
    const bool is_as_known =
        read_at<std::uint16_t>(function) == 0x05c6 && read_at<char*>(function, 2) == client.at(0x49e1f0);
    return is_as_known ? client.constants_holding(function) : std::vector<void**>();
}

Handle handle_of(void* server_or_client_entity) {
    return *call_slot<const Handle*>(server_or_client_entity, 1);
}

void set_classname(void* entity, const char* name) {
    call_slot(entity, 122, name);
}

void* Entities::at_index(std::uint32_t index) const {
    void* edict = call_slot<void*>(engine_, 38, index % most_entities);
    void* networked = edict != nullptr ? read_at<void*>(edict, 0x40) : nullptr;
    return networked != nullptr ? call_slot<void*>(networked, 4) : nullptr;
}

void* Entities::find(const extender::EntityName& name) const {
    if (const Handle* handle = std::get_if<Handle>(&name)) {
        void* entity = *handle == extender::no_entity ? nullptr : at_index(*handle);
        return entity != nullptr && (*handle < most_entities || handle_of(entity) == *handle) ? entity
                                                                                              : nullptr;
    }
    for (std::uint32_t index = 0; index < most_entities; ++index) {
        void* entity = at_index(index);
        if (entity != nullptr && targetname(entity) != nullptr &&
            equal_nocase(targetname(entity), std::get<std::string>(name)))
            return entity;
    }
    return nullptr;
}

std::string Entities::classname(const void* entity) {
    return text_of(read_at<const char*>(entity, 0x11c));
}

const char*& Entities::targetname(void* entity) {
    return *reinterpret_cast<const char**>(static_cast<char*>(entity) + 0x26c);
}

Entities::Layout Entities::layout_of(void* entity) {
    constexpr int integer_type = 4;
    constexpr int handle_type = 12;
    const void* own_table = call_slot<const void*>(entity, 82);
    if (const auto known = layouts_.find(own_table); known != layouts_.end()) return known->second;
    Layout layout;
    for (const void* table = own_table; table != nullptr; table = read_at<const void*>(table, 12)) {
        const char* field = read_at<const char*>(table);
        for (int left = read_at<int>(table, 4); field != nullptr && left > 0; --left, field += 44) {
            const int type = read_at<int>(field);
            const std::string name = text_of(read_at<const char*>(field, 4));
            const auto offset = read_at<std::uint32_t>(field, 8);
            if (type == handle_type && name == "m_hActiveWeapon") layout.in_hand = offset;
            if (type == integer_type && name == "m_iItemCount") layout.stack = offset;
            if (type == handle_type && name == "m_hMyWeapons") {
                layout.items = offset;
                layout.slots = read_at<std::uint16_t>(field, 16);
            }
        }
    }
    return layouts_[own_table] = layout;
}

std::vector<extender::Character> Entities::characters() {
    std::vector<extender::Character> found;
    for (std::uint32_t index = 0; index < most_entities; ++index) {
        void* entity = at_index(index);
        const Layout layout = entity != nullptr ? layout_of(entity) : Layout();
        if (layout.slots == 0) continue;
        extender::Character& character = found.emplace_back(extender::Character{describe_entity(entity)});
        if (layout.in_hand != 0) character.in_hand = read_at<Handle>(entity, layout.in_hand);
        for (std::size_t slot = 0; slot < layout.slots; ++slot) {
            const auto handle = read_at<Handle>(entity, layout.items + slot * sizeof(Handle));
            void* item = handle == extender::no_entity ? nullptr : at_index(handle);
            if (item == nullptr || handle_of(item) != handle) continue;
            const std::size_t stack = layout_of(item).stack;
            character.items.push_back(
                {describe_entity(item), std::max(stack != 0 ? read_at<int>(item, stack) : 1, 1)});
        }
    }
    return found;
}

void send_text(void* engine, const std::string& text, extender::TextPlace place) {
    // The engine asks this who gets the message: is it reliable, how many, which, is it an entity's, which
    // entity's, is it for all, is it for a level's start.
    std::array<void*, 8> methods{};
    for (const int slot : {1, 2}) methods.at(slot) = reinterpret_cast<void*>(answer<1>);
    for (const int slot : {4, 5, 6, 7}) methods.at(slot) = reinterpret_cast<void*>(answer<0>);
    methods[3] = reinterpret_cast<void*>(player_as_recipient);
    void** recipients = methods.data();

    // The client takes the first text for a format, and the next four for its arguments. The engine stops the
    // game for a message of over 192 bytes.
    std::size_t size = std::min<std::size_t>(text.size(), 180);
    while (size > 170 && size < text.size() && (text[size] & 0xc0) == 0x80) --size;
    const std::string shown = text.substr(0, size);
    call_slot(engine, 65, &recipients, call_slot<int>(engine, 82, "TextMsg", -1));
    call_slot(engine, 67, static_cast<int>(place));
    for (const char* part : {"%s", shown.c_str(), "", "", ""}) call_slot(engine, 78, part);
    call_slot(engine, 66);
}

}  // namespace modweave::loader
