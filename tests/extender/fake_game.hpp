#pragma once

#include <list>
#include <set>

#include "base/formatted.hpp"
#include "extender/running_game.hpp"

namespace modweave::test {

/// Stands in for the running game, and writes down what it is asked to do.
class FakeGame : public extender::RunningGame {
public:
    using Handle = extender::Handle;

    void report(const Diagnostic& message) override {
        log += message.severity == Severity::note ? message.message + "\n" : render(message);
    }
    std::optional<std::string> build_id() const override {
        return lacks.empty() ? std::optional<std::string>("fake") : std::nullopt;
    }
    bool has(extender::Feature feature) const override { return !lacks.contains(feature); }

    std::vector<extender::ItemRecord> item_records() override {
        std::vector<extender::ItemRecord> found;
        for (std::string& memory : records) found.emplace_back(memory.data());
        return found;
    }
    std::vector<extender::Character> characters() override { return people; }
    Handle find_entity(const extender::EntityName& name) override {
        for (const extender::Character& person : people) {
            if (name == extender::EntityName(person.name) || name == extender::EntityName(person.handle))
                return person.handle;
        }
        return extender::no_entity;
    }

    bool show_text(const std::string& text, extender::TextPlace place) override {
        return note(formatted("text {} {}", static_cast<int>(place), text));
    }
    Handle spawn_entity(const extender::NewEntity& entity) override {
        std::string text = formatted("spawn {} z={} yaw={}", entity.classname, entity.origin[2], entity.yaw);
        for (const auto& [key, value] : entity.keyvalues) text += formatted(" {}={}", key, value);
        return note(text) ? 0x80000007 : extender::no_entity;
    }
    bool fire_input(Handle entity, const std::string& input, const std::string& value) override {
        return note(formatted("input {} {} {}", entity, input, value));
    }
    bool give_item(Handle owner, const std::string& classname) override {
        return note(formatted("give {} {}", owner, classname));
    }

    std::string player_model() override { return model; }
    void set_player_model(const std::string& path) override { model = path; }
    std::string saved_text(const std::string& key) override { return saved[key]; }
    void save_text(const std::string& key, const std::string& text) override { saved[key] = text; }

    /// Gives the memory of a new record.
    std::string& load_item(const std::string& classname, const std::string& name, int price) {
        std::string& memory = records.emplace_back(0x5000, '\0');
        classname.copy(&memory[0x8], classname.size());
        name.copy(&memory[0x88], name.size());
        write_u32(memory, 0x2558, price);
        return memory;
    }

    std::string log, model;
    std::set<extender::Feature> lacks;
    std::list<std::string> records;
    std::vector<extender::Character> people;
    std::map<std::string, std::string> saved;

private:
    bool note(const std::string& deed) {
        if (!people.empty()) log += deed + "\n";
        return !people.empty();
    }
};

}  // namespace modweave::test
