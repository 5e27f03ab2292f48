#include "extender/python/game_scripting.hpp"

namespace modweave::extender::python {

namespace {

// For Python 2.1. The game's entities take their keys and inputs as attributes, each with a type of its own.
constexpr const char* helper_code = R"(
import __main__

def vector(text):
    return tuple(map(float, text.split()))

def converted(use, text):
    for kind in (str, int, float, vector):
        try:
            return use(kind(text))
        except (TypeError, ValueError):
            if kind is vector:
                raise

def find(name):
    return __main__.FindEntityByName(name) or None

def create(classname, origin, yaw, name):
    entity = __main__.CreateEntityNoSpawn(classname, origin, (0.0, yaw, 0.0))
    if entity:
        entity.SetName(name)
        return entity

def set_key(entity, key, text):
    if key == 'targetname':
        entity.SetName(text)
    elif key == 'model':
        entity.SetModel(text)
    else:
        converted(lambda value, entity=entity, key=key: setattr(entity, key, value), text)

def spawn(entity):
    __main__.CallEntitySpawn(entity)
    return 1

def fire(entity, name, text):
    send = getattr(entity, name, None)
    if not callable(send):
        return 0
    if text:
        converted(send, text)
    else:
        send()
    return 1

def give_to_player(classname, is_stackable):
    player = __main__.FindPlayer()
    if is_stackable and player.HasItem(classname):
        player.GiveAmmo(classname, 1)
    else:
        player.GiveItem(classname)
    return player.HasItem(classname)

def player_model():
    player = __main__.FindPlayer()
    return player and player.model or ''

def set_player_model(model):
    __main__.FindPlayer().SetModel(model)

def saved_text(key):
    return getattr(__main__.G, key, '') or ''

def save_text(key, text):
    setattr(__main__.G, key, text)
)";

}  // namespace

Object GameScripting::call(const char* function, const std::vector<Object>& arguments) {
    try {
        if (!helpers_) {
            const Object module = Object::module("modweave");
            execute(module, helper_code, "<modweave>");
            helpers_ = module;
        }
        return (*helpers_)[function].call(arguments);
    } catch (const Raised&) {
        messages_.report(
            {.message = std::string("the game refused to ") + function, .trace = take_traceback()});
        return {};
    }
}

Object GameScripting::create(const NewEntity& entity, const std::string& name) {
    const auto [x, y, z] = entity.origin;
    return call("create", {entity.classname, Object::tuple({double{x}, double{y}, double{z}}),
                           double{entity.yaw}, name});
}

}  // namespace modweave::extender::python
