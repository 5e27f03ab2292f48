#include "extender/python/blse_module.hpp"

#include "base/formatted.hpp"
#include "base/lines.hpp"
#include "extender/python/call.hpp"

namespace modweave::extender::python {

namespace {

struct Function {
    const char* name;
    std::string_view parameters;
    Object (*run)(const Call& call);
};

Object as_object(const bloodlines::ItemValue& value) {
    return std::visit([](const auto& held) { return Object(held); }, value);
}

Object subscribe(const Call& call) {
    const auto listener = [&scripts = call.scripts, author = call.author, function = call.function(1)](
                              const std::string& topic, std::string_view payload) {
        scripts.attempt(author, "the listener for " + topic, [&] { return function.call({topic, payload}); });
    };
    return static_cast<long long>(call.extender.events.subscribe(call.author, call.text(0), listener));
}

Object show_text(const Call& call) {
    const std::string place = call.has(1) ? lower(call.text(1)) : "center";
    if (place != "top" && place != "center" && place != "console")
        throw Error("", formatted("expected 'center', 'top' or 'console', saw {}", quote(place)));
    return call.extender.game.show_text(call.text(0), place == "top"      ? TextPlace::top
                                                      : place == "center" ? TextPlace::center
                                                                          : TextPlace::console);
}

Object item_info(const Call& call) {
    const auto data = call.extender.items.info(call.text(0));
    if (!data) return {};
    std::vector<Object> fields;
    for (const auto& info : bloodlines::item_info_fields) fields.push_back(as_object((*data)[info.field]));
    return Object::tuple(fields);
}

Object set_item(const Call& call) {
    if (!call[2].is_text() && !call[2].is_integer())
        throw Error(
            "", formatted("expected a string or a whole number as the value, saw {}", call[2].type_name()));
    return call.extender.items.set(call.author, call.text(0), call.text(1),
                                   call[2].is_text() ? call.text(2) : std::to_string(call.integer(2)));
}

Object added_item_classes(const Call& call) {
    std::vector<Object> rows;
    for (const AddedClass& added : call.extender.added_item_classes())
        rows.push_back(Object::tuple({added.name, added.template_name, added.who, added.created}));
    return Object::list(rows);
}

Object mods(const Call& call) {
    std::vector<Object> rows;
    for (const auto& mod : call.extender.view.mod_layers())
        rows.push_back(Object::tuple(
            {mod->mod, c_library_path(call.extender.view.disk().real_path(mod->location)).value_or("")}));
    return Object::list(rows);
}

Object mod_info(const Call& call) {
    const auto fields = call.extender.mod_info(call.text(0));
    if (fields.empty()) return {};
    Object info = Object::dict();
    for (const auto& [key, value] : fields) info.set_key(std::string(key), as_object(value));
    return info;
}

TextFilter text_filter(const Call& call, std::size_t index) {
    return [&scripts = call.scripts, author = call.author, function = call.function(index)](
               const std::string& name, std::string_view text) -> std::optional<std::string> {
        const auto result = scripts.attempt(author, "the filter for " + name, [&] {
            return function.call({name, text});
        });
        if (!result || result->is_none()) return std::nullopt;
        if (result->is_text()) return result->text();
        scripts.extender().messages.report(author.says(
            Severity::error,
            formatted("the filter for {} is ignored: expected it to return a string or None, saw {}", name,
                      result->type_name())));
        return std::nullopt;
    };
}

/// Of a dictionary, or a list of pairs.
std::vector<std::pair<std::string, std::string>> pairs_of(const Object& mapping) {
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const Object& item : (mapping.has("items") ? mapping["items"].call() : mapping).items()) {
        const std::vector<Object> pair = item.items();
        if (pair.size() != 2 || item.is_text())
            throw WrongType("expected a dictionary, or a list of (key, value)");
        pairs.emplace_back(pair[0].text(), pair[1].text());
    }
    return pairs;
}

Object spawn_entity(const Call& call) {
    NewEntity entity{call.text(0)};
    const std::vector<Object> origin = call[1].items();
    if (origin.size() != entity.origin.size()) throw WrongType("expected (x, y, z) as the origin");
    std::ranges::transform(origin, entity.origin.begin(),
                           [](const Object& part) { return static_cast<float>(part.number()); });
    if (call.has(2)) entity.yaw = static_cast<float>(call[2].number());
    if (call.has(3)) entity.keyvalues = pairs_of(call[3]);
    const Handle handle = call.extender.game.spawn_entity(entity);
    return handle == no_entity ? Object() : Object(static_cast<long long>(handle));
}

Object fire_input(const Call& call) {
    const std::string input = call.text(1);
    const Handle target = call.extender.game.find_entity(call.entity(0));
    return target != no_entity &&
           call.extender.game.fire_input(target, input, call.has(2) ? call[2].text() : "");
}

Object give_item(const Call& call) {
    const std::string classname = call.text(1);
    const Handle owner = call.extender.game.find_entity(call.entity(0));
    return owner != no_entity && call.extender.game.give_item(owner, classname);
}

/// For the functions that give 1, or 0 with the reason in the log.
Object logging_refusal(const Call& call, const std::function<void()>& work) {
    try {
        work();
    } catch (const WrongType&) {
        throw;
    } catch (const Error& error) {
        call.extender.messages.report(
            call.author.says(Severity::error, error.diagnostic().message, error.diagnostic().hint));
        return 0;
    }
    return 1;
}

Object add_outfit(const Call& call) {
    std::string lines;
    for (const auto& [key, value] : pairs_of(call[1]))
        lines += formatted("{}={}\n", key, join(split_lines(value), " "));
    return logging_refusal(call, [&] { call.extender.wardrobe.add(call.author, call.text(0), lines); });
}

Object list_outfits(const Call& call) {
    std::vector<Object> rows;
    for (const auto& [id, outfit] : call.extender.wardrobe.all())
        rows.push_back(Object::tuple(
            {id, outfit->who, outfit->field("name"), outfit->field("male"), outfit->field("female")}));
    return Object::list(rows);
}

Object unless_empty(const std::string& text) {
    return text.empty() ? Object() : Object(text);
}

// clang-format off
constexpr auto blse_functions = std::to_array<Function>({
    {"log", "text", [](const Call& call) {
        call.extender.messages.report(call.author.says(Severity::note, call[0].text()));
        return Object();
    }},
    {"build_id", "", [](const Call& call) -> Object { return call.extender.game.build_id(); }},
    {"show_text", "text, place='center'", show_text},
    {"subscribe", "topic, function", subscribe},
    {"unsubscribe", "token", [](const Call& call) -> Object {
        return call.extender.events.unsubscribe(call.author, call.integer(0));
    }},
    {"publish", "topic, data=''", [](const Call& call) -> Object {
        call.extender.events.publish(call.text(0), call.has(1) ? call.text(1) : "");
        return 1;
    }},

    {"inventory", "name=''", [](const Call& call) {
        return Object::list_of(call.extender.inventories.classnames(call.has(0) ? call.text(0) : ""));
    }},
    {"item_info", "classname", item_info},
    {"item_classes", "", [](const Call& call) { return Object::list_of(call.extender.items.loaded()); }},
    {"item_files", "", [](const Call& call) {
        return Object::list_of(bloodlines::item_files(call.extender.view));
    }},
    {"set_item", "classname, field, value", set_item},
    {"reset_item", "classname", [](const Call& call) -> Object {
        return call.extender.items.reset(call.author.who, call.text(0));
    }},
    {"add_item_class", "classname, template", [](const Call& call) -> Object {
        return call.extender.add_item_class(call.author, call.text(0), call.text(1));
    }},
    {"item_class_template", "classname", [](const Call& call) {
        return unless_empty(call.extender.classes.template_of(call.text(0)));
    }},
    {"added_item_classes", "", added_item_classes},

    {"mods", "", mods},
    {"mod_file", "path", [](const Call& call) -> Object { return call.extender.files.owner_of(call.text(0)); }},
    {"mod_conflicts", "", [](const Call& call) { return Object::list_of(call.extender.files.conflicts()); }},
    {"mod_info", "folder", mod_info},
    {"provide_file", "path, data", [](const Call& call) -> Object {
        call.extender.files.provide(call.author, call.text(0),
                                    call.has(1) ? std::optional(call.text(1)) : std::nullopt);
        return 1;
    }},
    {"add_file_filter", "path, function", [](const Call& call) -> Object {
        call.extender.files.add_file_filter(call.author, call.text(0), text_filter(call, 1));
        return 1;
    }},
    {"add_map_filter", "function", [](const Call& call) -> Object {
        call.extender.files.add_map_filter(call.author, text_filter(call, 0));
        return 1;
    }},

    {"spawn_entity", "classname, origin, yaw=0, keyvalues=None", spawn_entity},
    {"fire_input", "entity, input, value=''", fire_input},
    {"give_item", "owner, classname", give_item},
    {"item_count", "owner, classname", [](const Call& call) -> Object {
        return call.extender.inventories.count(call.entity(0), call.text(1));
    }},

    {"add_dialog", "name, rows", [](const Call& call) {
        return logging_refusal(call, [&] {
            call.extender.conversations.add(call.author, call.text(0), call.text(1));
        });
    }},
    {"extend_dialog", "file, rows", [](const Call& call) {
        return logging_refusal(call, [&] {
            call.extender.conversations.extend(call.author, call.text(0), call.text(1));
        });
    }},
    {"add_dialog_reply", "file, npc_line, row, first=0", [](const Call& call) {
        return logging_refusal(call, [&] {
            call.extender.conversations.add_reply(call.author, call.text(0), call.integer(1), call.text(2),
                                                  call.flag(3));
        });
    }},

    {"add_model_animations", "model, file, replace=0", [](const Call& call) {
        return logging_refusal(call, [&] {
            call.extender.add_animations(call.author, {call.text(0), call.text(1), call.flag(2)});
        });
    }},
    {"add_outfit", "id, fields", add_outfit},
    {"wear_outfit", "id", [](const Call& call) -> Object {
        return call.extender.wardrobe.wear(call.has(0) ? call.text(0) : "");
    }},
    {"worn_outfit", "", [](const Call& call) { return unless_empty(call.extender.wardrobe.worn()); }},
    {"list_outfits", "", list_outfits},
});
// clang-format on

}  // namespace

Object make_blse_module(Scripts& scripts) {
    Object module = Object::module("blse");
    for (const Function& function : blse_functions) {
        module.set(
            function.name,
            Object::function(function.name, [&scripts, &function](const std::vector<Object>& arguments) {
                return function.run(Call(scripts, function.name, function.parameters, arguments));
            }));
    }
    return module;
}

}  // namespace modweave::extender::python
