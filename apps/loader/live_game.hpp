#pragma once

#include "extender/extender.hpp"
#include "extender/python/game_scripting.hpp"
#include "loader/log.hpp"
#include "loader/server.hpp"

namespace modweave::loader {

using InterfaceFactory = void* (*)(const char* name, int* status);

/// The real game. Each part that is missing turns off only what needs it.
class LiveGame final : public extender::RunningGame {
public:
    using Handle = extender::Handle;

    explicit LiveGame(Log& log) : log_(log) {}

    /// The server is about to start. Logs what is turned off, and why.
    void connect(InterfaceFactory engine, const View& view);
    /// The client is loaded after the server, so this waits for the first level.
    void connect_client();
    void connect_python(extender::Messages& messages) { scripting_.emplace(messages); }
    /// The game's DLLs are about to go.
    void disconnect();

    /// Null while no level runs, or if entities cannot be read.
    Entities* entities() { return is_level_running && entities_ ? &*entities_ : nullptr; }

    void report(const Diagnostic& message) override;
    std::optional<std::string> build_id() const override;
    bool has(extender::Feature feature) const override;
    std::vector<extender::ItemRecord> item_records() override;
    std::vector<extender::Character> characters() override;
    Handle find_entity(const extender::EntityName& name) override;
    bool show_text(const std::string& text, extender::TextPlace place) override;
    Handle spawn_entity(const extender::NewEntity& entity) override;
    bool fire_input(Handle entity, const std::string& input, const std::string& value) override;
    bool give_item(Handle owner, const std::string& classname) override;
    std::string player_model() override;
    void set_player_model(const std::string& model) override;
    std::string saved_text(const std::string& key) override;
    void save_text(const std::string& key, const std::string& text) override;
    void print(const std::string& text) override;
    bool add_command(const std::string& name, const std::string& help, const CommandHandler& run) override;

    bool is_level_running = false;
    bool serves_files = false;
    bool creates_classes = false;

private:
    struct Command {
        std::string help;
        CommandHandler run;
    };

    bool can_script() {
        return scripting_ && entities() != nullptr && entities()->at_index(extender::player_index) != nullptr;
    }
    bool register_command(const std::string& name, const Command& command);
    static void run_command();

    Log& log_;
    const View* view_ = nullptr;
    void* engine_ = nullptr;
    void* console_ = nullptr;
    std::optional<Entities> entities_;
    std::optional<ItemTree> server_items_, client_items_;
    std::optional<extender::python::GameScripting> scripting_;
    std::map<std::string, Command> commands_;  ///< By name in lower case.
};

}  // namespace modweave::loader
