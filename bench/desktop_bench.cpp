// What the desktop app's worker does to fill its pages. Usage: desktop_bench GAME PATH [Google Benchmark's
// options]

#include <benchmark/benchmark.h>

#include <iostream>

#include "common/threads.hpp"
#include "manage/comparison.hpp"
#include "manage/survey.hpp"

int main(int count, char** words) {
    using namespace modweave;
    benchmark::Initialize(&count, words);
    if (count != 3) {
        std::cerr << "usage: desktop_bench GAME PATH\n";
        return 2;
    }
    Workspace workspace({system_disk(), on_threads}, {words[1]});
    benchmark::RegisterBenchmark("survey", [&](benchmark::State& state) {
        for ([[maybe_unused]] const auto round : state) {
            workspace.refresh();
            benchmark::DoNotOptimize(manage::survey(workspace));
        }
    });
    benchmark::RegisterBenchmark("compare", [&](benchmark::State& state) {
        const View& view = workspace.view();
        for ([[maybe_unused]] const auto round : state)
            benchmark::DoNotOptimize(manage::compare(view, view.get(words[2])));
    });
    benchmark::RunSpecifiedBenchmarks();
}
