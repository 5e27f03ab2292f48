#include "extender/plugin/host_table.hpp"

#include "base/formatted.hpp"
#include "mods/version.hpp"

namespace modweave::extender {

namespace {

using Text = const char*;

/// A call of a plugin's.
struct From {
    Plugin& plugin;
    const Author& author = plugin.author;
    Extender& extender = plugin.all.extender;
};

/// Makes a table entry of a function without state. It gives `failure` on another thread, and for an
/// exception.
template <long long failure = 0, typename Result, typename... Parameters, typename Body>
void offer(Result (*&entry)(void*, Parameters...), Body /*body*/) {
    entry = [](void* context, Parameters... arguments) noexcept -> Result {
        const From from{*static_cast<Plugin*>(context)};
        try {
            if (from.extender.files.is_main_thread()) return static_cast<Result>(Body()(from, arguments...));
        } catch (const Error& error) {
            from.extender.game.report(
                from.author.says(Severity::error, error.diagnostic().message, error.diagnostic().hint));
        } catch (const std::exception& error) {
            from.extender.game.report(from.author.says(Severity::error, error.what()));
        }
        return static_cast<Result>(failure);
    };
}

/// Where a text result goes. It is cut to fit, and `size` gets its whole length.
struct Answer {
    char* buffer;
    std::size_t capacity;
    std::size_t* size;

    bool give(std::string_view text) const {
        if (size != nullptr) *size = text.size();
        if (buffer != nullptr && capacity > 0) buffer[text.copy(buffer, capacity - 1)] = '\0';
        return true;
    }
};

template <int failure>
long long unsupported() {
    return failure;
}

void fill_with_failures(ModweaveHost& host) {
    // The caller takes a cdecl function's arguments off the stack, so one function fits any list of them.
    const auto set = [&](std::size_t index, long long (*function)()) {
        std::memcpy(reinterpret_cast<char*>(&host.log) + (index - 2) * sizeof(void*), &function,
                    sizeof function);
    };
    const std::size_t count = 2 + (sizeof host - offsetof(ModweaveHost, log)) / sizeof(void*);
    for (std::size_t index = 2; index < count; ++index) set(index, unsupported<0>);
    // key_state, control_state, fix_state, npc_enemy, npc_state, npc_leader, lookup_sequence, activity_id and
    // set_player_model; then find_pattern; then the three that hook.
    for (const std::size_t index : {27, 41, 114, 123, 126, 131, 190, 196, 216}) set(index, unsupported<-1>);
    set(48, unsupported<-3>);
    for (const std::size_t index : {44, 45, 46}) set(index, unsupported<-4>);
}

TextFilter plugin_filter(Plugin& plugin, ModweaveFilter filter, void* user) {
    if (filter == nullptr) throw Error("", "expected a filter, saw null");
    return [&plugin, filter, user](const std::string& name, std::string_view text) {
        std::optional<std::string> result;
        const auto set = [](void* context, Text changed, std::size_t size) {
            if (changed != nullptr) static_cast<std::optional<std::string>*>(context)->emplace(changed, size);
        };
        plugin.all.enter(plugin, [&] {
            filter(user, name.c_str(), std::string(text).c_str(), text.size(), set, &result);
        });
        return result;
    };
}

bool is_command_name(const std::string& name) {
    return is_plain_name(lower(name)) && name.size() <= 63 && !starts_with_nocase(name, "blse_");
}

void offer_messages(ModweaveHost& host) {
    offer(host.subscribe, [](From from, Text topic, ModweaveListener listener, void* user) -> Events::Token {
        if (listener == nullptr) return 0;
        return from.extender.events.subscribe(
            from.author, text_of(topic), [=](const std::string& sent, std::string_view payload) {
                from.plugin.all.enter(from.plugin, [&] {
                    listener(sent.c_str(), std::string(payload).c_str(), payload.size(), user);
                });
            });
    });
    offer(host.unsubscribe, [](From from, Events::Token token) {
        return from.extender.events.unsubscribe(from.author, token);
    });
    offer(host.publish, [](From from, Text topic, const void* payload, std::size_t size) {
        from.extender.events.publish(
            text_of(topic), payload != nullptr ? std::string_view(static_cast<Text>(payload), size) : "");
        return true;
    });
    offer(host.add_command, [](From from, Text name, Text help, ModweaveCommand command, void* user) {
        const auto run = [=](const std::vector<std::string>& words, const std::string& rest) {
            std::vector<Text> pointers(words.size());
            std::ranges::transform(words, pointers.begin(), &std::string::c_str);
            from.plugin.all.enter(from.plugin, [&] {
                command(static_cast<int>(words.size()), pointers.data(), rest.c_str(), user);
            });
        };
        return command != nullptr && is_command_name(text_of(name)) &&
               from.extender.game.add_command(name, text_of(help), run);
    });
    offer(host.console_print, [](From from, Text text) { from.extender.game.print(text_of(text)); });
    offer(host.plugin_version, [](From from, Text name, auto... answer) {
        const Plugin* other = from.plugin.all.find(text_of(name));
        return other != nullptr && other->state == Plugin::State::loaded &&
               Answer{answer...}.give(other->version);
    });
    offer(host.list_plugins, [](From from, auto... answer) {
        std::vector<std::string> lines;
        for (const Plugin* other : from.plugin.all.loaded())
            lines.push_back(other->author.who + " " + other->version);
        return Answer{answer...}.give(join(lines, "\n"));
    });
    host.add_task = [](void* context, void (*task)(void*), void* user) -> int {
        Plugin& plugin = *static_cast<Plugin*>(context);
        return task != nullptr && plugin.all.add_task(plugin, [=] { task(user); });
    };
}

bool copy_item_info(From from, Text classname, ModweaveItemInfo* info) {
    using enum bloodlines::ItemField;
    const auto data = from.extender.items.info(text_of(classname));
    if (!data || info == nullptr || info->struct_size < sizeof *info) return false;
    const auto copy = [&](auto& buffer, bloodlines::ItemField field) {
        Answer{buffer, sizeof buffer, nullptr}.give(std::get<std::string>((*data)[field]));
    };
    copy(info->name, name);
    copy(info->type, type);
    copy(info->model, model);
    copy(info->description, description);
    info->price = std::get<int>((*data)[price]);
    info->sell_price = std::get<int>((*data)[sell_price]);
    info->weight = std::get<int>((*data)[weight]);
    info->flags = std::get<int>((*data)[flags]);
    return true;
}

void offer_items(ModweaveHost& host) {
    offer(host.list_inventory, [](From from, Text name, auto... answer) {
        std::string names;
        for (const std::string& classname : from.extender.inventories.classnames(text_of(name)))
            names.append(classname) += '\0';
        return Answer{answer...}.give(names);
    });
    offer(host.item_info, [](From from, Text classname, ModweaveItemInfo* info) {
        return copy_item_info(from, classname, info);
    });
    offer(host.list_items, [](From from, auto... answer) {
        return Answer{answer...}.give(join(from.extender.items.loaded(), "\n"));
    });
    offer(host.item_files, [](From from, auto... answer) {
        return Answer{answer...}.give(join(bloodlines::item_files(from.extender.view), "\n"));
    });
    offer(host.item_set, [](From from, Text classname, Text field, Text value) {
        return from.extender.items.set(from.author, text_of(classname), text_of(field), text_of(value)) ? 1
                                                                                                        : 2;
    });
    offer(host.item_reset, [](From from, Text classname) {
        return from.extender.items.reset(from.author.who, text_of(classname));
    });
    offer(host.add_item_class, [](From from, Text classname, Text model) {
        return from.extender.add_item_class(from.author, text_of(classname), text_of(model)) ? 1 : -1;
    });
    offer(host.item_classes, [](From from, auto... answer) {
        std::string lines;
        for (const AddedClass& added : from.extender.added_item_classes())
            lines += formatted("{}\t{}\t{}\t{}\n", added.name, added.template_name, added.who, added.created);
        return Answer{answer...}.give(lines);
    });
}

void offer_world(ModweaveHost& host) {
    offer(host.show_text, [](From from, Text text, int place) {
        return place >= 2 && place <= 4 &&
               from.extender.game.show_text(text_of(text), static_cast<TextPlace>(place));
    });
    offer(host.fire_input, [](From from, Handle entity, Text input, Text value, Handle /*activator*/) {
        const Handle target = from.extender.game.find_entity(entity);
        return target != no_entity && from.extender.game.fire_input(target, text_of(input), text_of(value));
    });
    offer<no_entity>(host.spawn_entity, [](From from, Text classname, const float* origin, float yaw,
                                           const Text* words, std::size_t pairs) {
        if (origin == nullptr) return no_entity;
        NewEntity entity{text_of(classname), {origin[0], origin[1], origin[2]}, yaw};
        for (std::size_t i = 0; words != nullptr && i < pairs; ++i)
            entity.keyvalues.emplace_back(text_of(words[2 * i]), text_of(words[2 * i + 1]));
        return from.extender.game.spawn_entity(entity);
    });
    offer(host.give_item, [](From from, Handle entity, Text classname) {
        const Handle owner = from.extender.game.find_entity(entity);
        return owner != no_entity && from.extender.game.give_item(owner, text_of(classname));
    });
    offer<-1>(host.item_count, [](From from, Handle owner, Text classname) {
        return from.extender.inventories.count(owner, text_of(classname));
    });
    offer(host.add_outfit, [](From from, Text id, Text fields) {
        from.extender.wardrobe.add(from.author, text_of(id), text_of(fields));
        return true;
    });
    offer(host.wear_outfit, [](From from, Text id) { return from.extender.wardrobe.wear(text_of(id)); });
    offer(host.worn_outfit,
          [](From from, auto... answer) { return Answer{answer...}.give(from.extender.wardrobe.worn()); });
    offer(host.list_outfits, [](From from, auto... answer) {
        std::string lines;
        for (const auto& [id, outfit] : from.extender.wardrobe.all())
            lines += formatted("{}\t{}\t{}\t{}\t{}\n", id, outfit->who, outfit->field("name"),
                               outfit->field("male"), outfit->field("female"));
        return Answer{answer...}.give(lines);
    });
}

void offer_files(ModweaveHost& host) {
    offer(host.provide_file, [](From from, Text path, const void* data, std::size_t size) {
        from.extender.files.provide(
            from.author, text_of(path),
            data != nullptr ? std::optional(std::string(static_cast<Text>(data), size)) : std::nullopt);
        return true;
    });
    offer(host.add_file_filter, [](From from, Text path, ModweaveFilter filter, void* user) {
        from.extender.files.add_file_filter(from.author, text_of(path),
                                            plugin_filter(from.plugin, filter, user));
        return true;
    });
    offer(host.add_map_filter, [](From from, ModweaveFilter filter, void* user) {
        from.extender.files.add_map_filter(from.author, plugin_filter(from.plugin, filter, user));
        return true;
    });
    offer(host.list_mods, [](From from, auto... answer) {
        std::string lines;
        for (const auto& mod : from.extender.view.mod_layers())
            lines += formatted("{}\t{}\n", mod->mod, c_library_path(mod->location).value_or(""));
        return Answer{answer...}.give(lines);
    });
    offer(host.mod_file_owner, [](From from, Text path, auto... answer) {
        const auto owner = from.extender.files.owner_of(text_of(path));
        return owner && Answer{answer...}.give(*owner);
    });
    offer(host.mod_info, [](From from, Text folder, auto... answer) {
        std::string lines;
        for (const auto& [key, value] : from.extender.mod_info(text_of(folder)))
            lines += formatted("{}\t{}\n", key, bloodlines::as_text(value));
        return !lines.empty() && Answer{answer...}.give(lines);
    });
    offer(host.add_dialog, [](From from, Text name, Text rows) {
        from.extender.conversations.add(from.author, text_of(name), text_of(rows));
        return true;
    });
    offer(host.extend_dialog, [](From from, Text file, Text rows) {
        from.extender.conversations.extend(from.author, text_of(file), text_of(rows));
        return true;
    });
    offer(host.add_dialog_reply, [](From from, Text file, int npc_line, Text row, int first) {
        from.extender.conversations.add_reply(from.author, text_of(file), npc_line, text_of(row), first != 0);
        return true;
    });
    offer(host.add_model_animations, [](From from, Text model, Text file, std::uint32_t flags) {
        from.extender.add_animations(from.author, {text_of(model), text_of(file), (flags & 1) != 0});
        return true;
    });
}

}  // namespace

void fill_host_table(Plugin& plugin) {
    ModweaveHost& host = plugin.host;
    fill_with_failures(host);
    host.struct_size = sizeof host;
    host.api_version = 1;
    host.log = Plugins::log;
    host.context = &plugin;
    host.runtime_version = blse_version.data();
    host.build_profile = plugin.all.build_id.empty() ? nullptr : plugin.all.build_id.c_str();
    offer_messages(host);
    offer_items(host);
    offer_world(host);
    offer_files(host);
}

}  // namespace modweave::extender
