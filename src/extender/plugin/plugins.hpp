#pragma once

#include <list>

#include "extender/extender.hpp"
#include "extender/native.hpp"
#include "extender/plugin/modweave_plugin.h"

namespace modweave::extender {

class Plugins;

struct Plugin {
    enum class State { waiting, starting, loaded, refused };

    Plugins& all;
    Author author;
    int (*start)(const ModweaveHost* host) = nullptr;
    std::string version, requires_blse, dependencies;
    std::optional<Library> library;
    State state = State::waiting;
    ModweaveHost host{};
};

/// The mods' native plugins. Those that load stay until the process ends.
class Plugins {
public:
    explicit Plugins(Extender& core);
    Plugins(const Plugins&) = delete;
    ~Plugins();

    /// Opens the mods' DLLs by file name. Of two with one file name, only the later mod's.
    void open_all();
    /// `info` may be null.
    Plugin& add(const std::string& mod, const std::string& file, const ModweavePluginInfo* info,
                int (*entry)(const ModweaveHost*));
    /// Dependencies first, and otherwise in the order of adding. Each refusal is reported with its reason.
    void start_all();

    /// In the order in which they were loaded.
    const std::vector<const Plugin*>& loaded() const { return loaded_; }
    /// By its name or its file's; null if there is none.
    Plugin* find(std::string_view name);

    /// From any thread. False if too many are waiting.
    bool add_task(Plugin& plugin, std::function<void()> task);
    void run_tasks();

    /// Runs a plugin's code, if it is still there.
    void enter(Plugin& plugin, const std::function<void()>& work);
    /// For the one call that does not say who makes it.
    static void log(const char* message);

    Extender& extender;
    const std::string build_id;

private:
    void start(Plugin& plugin);
    std::string reason_to_refuse(Plugin& plugin);

    std::list<Plugin> plugins_;
    std::vector<const Plugin*> loaded_;
    const Plugin* running_ = nullptr;
    std::mutex tasks_lock_;
    std::vector<std::pair<Plugin*, std::function<void()>>> tasks_;
};

}  // namespace modweave::extender
