// Reads, patches and writes one file in memory. Usage: patch_bench BASE PATCH [Google Benchmark's options]

#include <benchmark/benchmark.h>

#include <iostream>

#include "base/files.hpp"
#include "formats/patcher.hpp"

int main(int count, char** words) {
    using namespace modweave;
    benchmark::Initialize(&count, words);
    if (count != 3) {
        std::cerr << "usage: patch_bench BASE PATCH\n";
        return 2;
    }
    const SourcePtr base = read_source(system_disk(), words[1]);
    const SourcePtr patch = read_source(system_disk(), words[2]);
    benchmark::RegisterBenchmark("patch", [&](benchmark::State& state) {
        for ([[maybe_unused]] const auto round : state) {
            Diagnostics diagnostics;
            Patcher patcher(format_of(base->name()), GameFile(base, default_codepage), History::dropped);
            patcher.apply(PatchKind::merge, patch, diagnostics);
            const Bytes written = patcher.write().joined();
            if (diagnostics.has_errors() || written.view() == base->text()) {
                state.SkipWithError("the patch did not apply");
                break;
            }
        }
    });
    benchmark::RunSpecifiedBenchmarks();
}
