// Scripts' calls and a frame's events, on a real Python and a fake game.
// Usage: items_bench INSTALL PYTHON_LIBRARY [Google Benchmark's options]

#include <benchmark/benchmark.h>

#include <iostream>

#include "../tests/extender/fake_game.hpp"
#include "extender/python/own_python.hpp"
#include "extender/python/scripts.hpp"
#include "extender/served_files.hpp"
#include "games/workspace.hpp"

namespace {

using namespace modweave;
using extender::python::Object;

std::size_t allocations = 0;

constexpr const char* script = R"(
calls = [('item_w_%d' % (i % 200), ('price', 'name')[i / 200 % 2], i) for i in range(1000)]
def set_items(call=blse.set_item):
    for name, field, value in calls: call(name, field, value)
def call_python(): set_items(lambda name, field, value: 1)
heard = []
for topic in ['blse.game_frame', 'blse.item_added', 'blse.item_removed'] * 10:
    blse.subscribe(topic, lambda topic, data: heard.append(data.split('\0')) or heard.pop())
)";

/// 200 items on both sides, and 50 characters with 10 each.
void populate(test::FakeGame& game) {
    for (int i = 0; i < 400; ++i) game.load_item(formatted("item_w_{}", i % 200), "Name", 1);
    for (extender::Handle i = 1; i <= 50; ++i) {
        auto& person = game.people.emplace_back(
            extender::Character{{i, i == 1 ? "player" : "npc_VHumanCombatant", "someone"}});
        for (extender::Handle slot = 0; slot < 10; ++slot)
            person.items.push_back({{100 * i + slot, "item_w_thirtyeight", ""}});
    }
}

void time_calls(const char* name, const std::function<void(benchmark::State&)>& work) {
    benchmark::RegisterBenchmark(name, [work](benchmark::State& state) {
        for ([[maybe_unused]] const auto round : state) work(state);
    });
}

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

int main(int count, char** words) try {
    benchmark::Initialize(&count, words);
    if (count != 3) throw std::runtime_error("usage: items_bench INSTALL PYTHON_LIBRARY\n");
    test::FakeGame game;
    populate(game);
    Workspace workspace({system_disk()}, {words[1]});
    extender::Extender core(workspace.view(), game);
    extender::ServedFiles files(core, join_path(words[1], "cache"), false);
    const extender::python::OwnPython python(words[2]);
    const extender::python::Scripts scripts(core);
    const Object names = Object::import("__main__");
    execute(names, script, "bench.py");
    core.level_started({"map"});

    time_calls("set_item", [&](auto&) { names["set_items"].call(); });
    time_calls("python", [&](auto&) { names["call_python"].call(); });
    time_calls("frame", [&](auto&) {
        game.people[0].items[0].count ^= 3;
        core.end_frame(true);
    });
    files.is_mods_folder("sound");
    time_calls("look_up", [&](benchmark::State& state) {
        constexpr std::string_view path = "vdata/system/untouched.txt";
        const std::size_t before = allocations;
        if (!files.file_for(path, extender::ServedFiles::Access::open).empty() ||
            files.is_mods_folder(path) || allocations != before)
            state.SkipWithError("a look-up for a file that no mod touches has allocated");
    });
    benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
    std::cerr << error.what();
    return 2;
}
