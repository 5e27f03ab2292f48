#include "loader/live_game.hpp"

namespace modweave::loader {

using extender::Feature;
using extender::no_entity;

namespace {

/// The game's Python finds entities only by name, so one is given this name for a moment.
constexpr const char* passing_name = "modweave_entity";

/// As the engine lays it out.
struct ConsoleCommand {
    const void* methods;
    ConsoleCommand* parent;
    ConsoleCommand* next;
    bool is_registered;
    const char* name;
    const char* help;
    int flags;
    void (*run)();
    void* complete;
    bool can_complete;
};

const ConsoleCommand* console_entry(void* console, std::string_view name) {
    const auto* entry = call_slot<const ConsoleCommand*>(console, 3);
    while (entry != nullptr && (entry->name == nullptr || !equal_nocase(entry->name, name)))
        entry = entry->next;
    return entry;
}

LiveGame* game_with_commands = nullptr;

}  // namespace

void LiveGame::connect(InterfaceFactory engine, const View& view) {
    view_ = &view;
    game_with_commands = this;
    engine_ = engine("VEngineServer014", nullptr);
    console_ = engine_ != nullptr ? engine("VEngineCvar001", nullptr) : nullptr;
    if (console_ != nullptr && console_entry(console_, "echo") == nullptr) console_ = nullptr;
    if (console_ == nullptr) log_.turn_off("console commands", "the engine's console was not found");
    for (const auto& [name, command] : commands_) register_command(name, command);

    const std::string unknown = "vampire.dll is not version 1.2";
    if (is_known_server() && engine_ != nullptr) entities_.emplace(engine_);
    if (!entities_)
        log_.turn_off("inventories, entities, outfits and texts on the screen",
                      engine_ == nullptr ? "the engine has no VEngineServer014" : unknown);
    server_items_ = ItemTree::of_server();
    if (!server_items_)
        log_.turn_off("changing items",
                      is_known_server() ? "the server's code for them is not as expected" : unknown);
}

void LiveGame::connect_client() {
    client_items_ = ItemTree::of_client();
    if (!client_items_)
        log_.turn_off("changing the client's copy of items",
                      "client.dll is not version 1.2, or its code is not as expected");
}

void LiveGame::disconnect() {
    engine_ = console_ = nullptr;
    is_level_running = false;
    entities_.reset();
    server_items_.reset();
    client_items_.reset();
    extender::python::abandon_objects();
    scripting_.reset();
}

void LiveGame::report(const Diagnostic& message) {
    log_.write(message);
    if (message.severity == Severity::error) print(render(message, log_.codepage));
}

std::optional<std::string> LiveGame::build_id() const {
    return is_known_server() ? std::optional<std::string>("1.2") : std::nullopt;
}

bool LiveGame::has(Feature feature) const {
    if (feature == Feature::files) return serves_files;
    if (feature == Feature::item_classes) return creates_classes;
    return feature == Feature::item_data ? server_items_.has_value() : entities_.has_value();
}

std::vector<extender::ItemRecord> LiveGame::item_records() {
    std::vector<extender::ItemRecord> records;
    if (server_items_) server_items_->add_records_to(records);
    if (client_items_) client_items_->add_records_to(records);
    return records;
}

std::vector<extender::Character> LiveGame::characters() {
    return entities() != nullptr ? entities()->characters() : std::vector<extender::Character>();
}

LiveGame::Handle LiveGame::find_entity(const extender::EntityName& name) {
    void* entity = entities() != nullptr ? entities()->find(name) : nullptr;
    return entity != nullptr ? handle_of(entity) : no_entity;
}

bool LiveGame::show_text(const std::string& text, extender::TextPlace place) {
    if (find_entity(extender::player_index) == no_entity) return false;
    send_text(engine_, text, place);
    return true;
}

LiveGame::Handle LiveGame::spawn_entity(const extender::NewEntity& entity) {
    if (!scripting_ || entities() == nullptr) return no_entity;
    const auto created = scripting_->create(entity, passing_name);
    void* found = created.is_none() ? nullptr : entities()->find(passing_name);
    if (found == nullptr) return no_entity;
    Entities::targetname(found) = nullptr;
    const Handle handle = handle_of(found);
    for (const auto& [key, value] : entity.keyvalues) scripting_->call("set_key", {created, key, value});
    return scripting_->call("spawn", {created}).is_true() ? handle : no_entity;
}

bool LiveGame::fire_input(Handle entity, const std::string& input, const std::string& value) {
    void* found = scripting_ && entities() != nullptr ? entities()->find(entity) : nullptr;
    if (found == nullptr) return false;
    const auto target = [&] {
        const extender::ScopedValue renamed(Entities::targetname(found), passing_name);
        return scripting_->call("find", {passing_name});
    }();
    return scripting_->call("fire", {target, input, value}).is_true();
}

bool LiveGame::give_item(Handle owner, const std::string& classname) {
    if (!can_script()) return false;
    if (owner != find_entity(extender::player_index))
        return fire_input(owner, "SpawnItemInContainer", classname);
    Diagnostics told_when_the_game_reads_it;
    const auto item = bloodlines::item_from_file(*view_, classname, told_when_the_game_reads_it);
    return item && scripting_->call("give_to_player", {classname, item->is_stackable}).is_true();
}

std::string LiveGame::player_model() {
    if (!can_script()) return {};
    const auto model = scripting_->call("player_model");
    return model.is_text() ? model.text() : "";
}

void LiveGame::set_player_model(const std::string& model) {
    if (can_script()) scripting_->call("set_player_model", {model});
}

std::string LiveGame::saved_text(const std::string& key) {
    if (!can_script()) return {};
    const auto text = scripting_->call("saved_text", {key});
    return text.is_text() ? text.text() : "";
}

void LiveGame::save_text(const std::string& key, const std::string& text) {
    if (can_script()) scripting_->call("save_text", {key, text});
}

void LiveGame::print(const std::string& text) {
    const auto message = reinterpret_cast<void (*)(const char*, ...)>(Module("tier0.dll").find_export("Msg"));
    // It formats into a buffer of its own.
    constexpr std::size_t piece = 500;
    for (std::size_t at = 0; message != nullptr && at < text.size(); at += piece)
        message("%s", text.substr(at, piece).c_str());
}

bool LiveGame::add_command(const std::string& name, const std::string& help, const CommandHandler& run) {
    const auto [added, is_new] = commands_.try_emplace(lower(name), Command{help, run});
    if (!is_new || register_command(added->first, added->second)) return is_new;
    commands_.erase(added);
    return false;
}

bool LiveGame::register_command(const std::string& name, const Command& command) {
    if (console_ == nullptr || console_entry(console_, name) != nullptr) return false;
    // The engine cannot let go of a command, so it is never freed. It borrows the methods of one of the
    // engine's own.
    const ConsoleCommand& echo = *console_entry(console_, "echo");
    auto* entry = new ConsoleCommand{echo.methods,         nullptr, nullptr,     false,         name.c_str(),
                                     command.help.c_str(), 0,       run_command, echo.complete, false};
    entry->parent = entry;
    call_slot(console_, 0, entry);
    return true;
}

void LiveGame::run_command() {
    LiveGame& game = *game_with_commands;
    game.log_.guard([&] {
        if (game.engine_ == nullptr) return;
        std::vector<std::string> words(call_slot<int>(game.engine_, 85));
        for (std::size_t i = 0; i < words.size(); ++i) words[i] = call_slot<const char*>(game.engine_, 84, i);
        const char* rest = call_slot<const char*>(game.engine_, 83);
        game.commands_.at(lower(words.at(0))).run(words, extender::text_of(rest));
    });
}

}  // namespace modweave::loader
