#include "extender/plugin/plugins.hpp"

#include "base/formatted.hpp"
#include "extender/plugin/host_table.hpp"
#include "games/bloodlines/extender_files.hpp"
#include "mods/version.hpp"

namespace modweave::extender {

namespace {

Plugins* plugins_of_this_process = nullptr;

Diagnostic plugin_message(Severity severity, const std::string& mod, std::string_view file,
                          std::string_view message) {
    return {severity, "plugin " + mod, formatted("{}: {}", file_name(file), message), {}, mod};
}

}  // namespace

Plugins::Plugins(Extender& core) : extender(core), build_id(core.game.build_id().value_or("")) {
    plugins_of_this_process = this;
}

Plugins::~Plugins() {
    plugins_of_this_process = nullptr;
}

void Plugins::open_all() {
    std::map<std::string, const StoredFile*> by_name;
    for (const StoredFile* file : bloodlines::plugin_files(extender.view)) {
        if (const StoredFile* earlier = std::exchange(by_name[lower(file_name(file->path))], file)) {
            extender.messages.report(
                plugin_message(Severity::warning, earlier->mod(), earlier->path,
                               formatted("not loaded: {} has a plugin with this file name", file->mod())));
        }
    }
    for (const auto& [name, file] : by_name) {
        try {
            const Library library = Library::load(file->name());
            add(file->mod(), file->name(),
                static_cast<const ModweavePluginInfo*>(library.find("BLSE_Plugin")),
                reinterpret_cast<int (*)(const ModweaveHost*)>(library.find("BLSE_PluginLoad")))
                .library = library;
        } catch (const Error& error) {
            extender.messages.report(
                plugin_message(Severity::error, file->mod(), file->path, error.diagnostic().message));
        }
    }
}

Plugin& Plugins::add(const std::string& mod, const std::string& file, const ModweavePluginInfo* info,
                     int (*entry)(const ModweaveHost*)) {
    const ModweavePluginInfo given =
        info != nullptr && info->struct_size >= sizeof *info ? *info : ModweavePluginInfo{};
    const std::string name = given.name != nullptr ? given.name : std::string(stem(file));
    return plugins_.emplace_back(Plugin{*this,
                                        {name, mod, file},
                                        entry,
                                        text_of(given.version),
                                        text_of(given.requires_blse),
                                        text_of(given.dependencies)});
}

Plugin* Plugins::find(std::string_view name) {
    const auto found = std::ranges::find_if(plugins_, [&](const Plugin& plugin) {
        return equal_nocase(plugin.author.who, name) || equal_nocase(file_name(plugin.author.file), name);
    });
    return found == plugins_.end() ? nullptr : &*found;
}

std::string Plugins::reason_to_refuse(Plugin& plugin) {
    const std::string& name = plugin.author.who;
    if (plugin.start == nullptr) return "it does not export BLSE_PluginLoad";
    if (name.empty() || name == python_author || find(name) != &plugin)
        return formatted("the name {} is taken", quote(name));
    if (!plugin.requires_blse.empty() && std::is_gt(compare_versions(plugin.requires_blse, blse_version)))
        return formatted("it needs BLSE {}, and Modweave stands for {}", plugin.requires_blse, blse_version);
    for (const std::string_view dependency : split(plugin.dependencies, ',')) {
        const std::size_t sign = std::min(dependency.find(">="), dependency.size());
        const std::string_view other_name = trim(dependency.substr(0, sign));
        const std::string_view lowest = trim(dependency.substr(std::min(sign + 2, dependency.size())));
        if (other_name.empty()) continue;
        Plugin* other = find(other_name);
        if (other == nullptr) return formatted("it needs the plugin {}, which is missing", other_name);
        if (other->state == Plugin::State::starting)
            return formatted("it and {} need each other", other_name);
        start(*other);
        if (other->state != Plugin::State::loaded)
            return formatted("it needs the plugin {}, which is not loaded", other_name);
        if (!lowest.empty() && std::is_lt(compare_versions(other->version, lowest)))
            return formatted("it needs {} {} or later, and that is {}", other_name, lowest,
                             quote(other->version));
    }
    return {};
}

void Plugins::start(Plugin& plugin) {
    if (plugin.state != Plugin::State::waiting) return;
    plugin.state = Plugin::State::starting;
    std::string reason = reason_to_refuse(plugin);
    if (reason.empty()) {
        fill_host_table(plugin);
        enter(plugin, [&] { reason = plugin.start(&plugin.host) == 0 ? "it declined to load" : ""; });
        if (!reason.empty()) extender.forget(plugin.author.who);
    }
    const Author& author = plugin.author;
    if (reason.empty()) {
        plugin.state = Plugin::State::loaded;
        loaded_.push_back(&plugin);
        return extender.messages.report(
            plugin_message(Severity::note, author.mod, author.file,
                           formatted("loaded ({})", trim(author.who + " " + plugin.version))));
    }
    plugin.state = Plugin::State::refused;
    // A DLL without the export may be one that a plugin needs.
    const bool is_plugin = plugin.start != nullptr;
    if (plugin.library && is_plugin) plugin.library->unload();
    extender.messages.report(plugin_message(is_plugin ? Severity::error : Severity::warning, author.mod,
                                            author.file, "not loaded: " + reason));
}

void Plugins::start_all() {
    for (Plugin& plugin : plugins_) start(plugin);
    extender.events.announce("blse.post_load");
}

void Plugins::enter(Plugin& plugin, const std::function<void()>& work) {
    if (plugin.state == Plugin::State::refused) return;
    const ScopedValue<const Plugin*> running(running_, &plugin);
    work();
}

bool Plugins::add_task(Plugin& plugin, std::function<void()> task) {
    constexpr std::size_t most_waiting = 4096;
    const std::scoped_lock adding(tasks_lock_);
    if (tasks_.size() >= most_waiting) return false;
    tasks_.emplace_back(&plugin, std::move(task));
    return true;
}

void Plugins::run_tasks() {
    std::unique_lock taking(tasks_lock_);
    const auto due = std::exchange(tasks_, {});
    taking.unlock();
    for (const auto& [plugin, task] : due) enter(*plugin, task);
}

void Plugins::log(const char* message) {
    Plugins* all = plugins_of_this_process;
    if (all == nullptr) return;
    const Plugin* plugin = all->extender.files.is_main_thread() ? all->running_ : nullptr;
    all->extender.game.report(plugin != nullptr ? plugin_message(Severity::note, plugin->author.mod,
                                                                 plugin->author.file, text_of(message))
                                                : Diagnostic{Severity::note, "plugin", text_of(message)});
}

}  // namespace modweave::extender
