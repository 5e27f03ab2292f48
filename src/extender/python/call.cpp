#include "extender/python/call.hpp"

#include "base/formatted.hpp"

namespace modweave::extender::python {

Call::Call(Scripts& running, std::string_view name, std::string_view parameters,
           const std::vector<Object>& arguments)
    : scripts(running),
      extender(running.extender()),
      author(running.author()),
      name_(name),
      parameters_(parameters),
      arguments_(arguments) {
    const std::size_t most = parameters.empty() ? 0 : std::ranges::count(parameters, ',') + 1;
    const std::size_t fewest = most - std::ranges::count(parameters, '=');
    if (arguments.size() < fewest || arguments.size() > most)
        throw WrongType(formatted("expected blse.{}({}), saw {}", name, parameters,
                                  counted(arguments.size(), "argument")));
}

void Call::require(bool holds, std::size_t index, std::string_view expected) const {
    if (holds) return;
    const std::string_view parameter = trim(split(parameters_, ',').at(index));
    throw WrongType(formatted("blse.{} expected {} for {}, saw {}", name_, expected,
                              parameter.substr(0, parameter.find('=')), arguments_.at(index).type_name()));
}

std::string Call::text(std::size_t index) const {
    require(arguments_.at(index).is_text(), index, "a string");
    return arguments_[index].text();
}

long long Call::integer(std::size_t index) const {
    require(arguments_.at(index).is_integer(), index, "a whole number");
    constexpr double largest = 1e15;
    return static_cast<long long>(std::clamp(arguments_[index].number(), -largest, largest));
}

const Object& Call::function(std::size_t index) const {
    require(arguments_.at(index).is_callable(), index, "a function");
    return arguments_[index];
}

EntityName Call::entity(std::size_t index) const {
    if (!has(index)) return player_index;
    if (arguments_[index].is_integer()) return static_cast<Handle>(integer(index));
    require(arguments_[index].is_text(), index, "a name, an index or a handle");
    const std::string name = text(index);
    return name.empty() ? EntityName(player_index) : name;
}

}  // namespace modweave::extender::python
