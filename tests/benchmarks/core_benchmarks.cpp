#include <thread>

#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include "core/engine/bench.h"
#include "core/engine/engine.h"
#include "core/formats/catalogue.h"
#include "tests/benchmarks/generated_files.h"
#include "tests/benchmarks/peak_memory.h"
#include "tests/support/reading.h"

namespace gomoku::test {
namespace {

using Clock = std::chrono::steady_clock;

void allFoulPoints(benchmark::State& state) {
    engine::Engine engine;
    Position position = after("h8 h9 h6 i8 j7 g8", renju);
    while (position.moveCount() < 40 && !position.isOver()) {
        position.force(
            Action::place(position.turn(), *engine.search(position, {.nodes = 20'000}).bestMove()));
    }
    while (state.KeepRunning()) benchmark::DoNotOptimize(foulsOnBoard(position.board()));
    state.counters["stones"] = position.board().stoneCount();
}
BENCHMARK(allFoulPoints)->Unit(benchmark::kMillisecond);

void readFile(benchmark::State& state, const std::string& bytes) {
    while (state.KeepRunning()) benchmark::DoNotOptimize(formats::Catalogue::read(bytes).value());
    notePeakMemory(state);
}

void readLibrary(benchmark::State& state) {
    readFile(state, generatedLibrary(state.range(0)));
}
BENCHMARK(readLibrary)
    ->Arg(1'370'000)
    ->Arg(13'700'000)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

void readDatabase(benchmark::State& state) {
    readFile(state, generatedDatabase(static_cast<int>(state.range(0))));
}
BENCHMARK(readDatabase)->Arg(17'000)->Arg(170'000)->Iterations(1)->Unit(benchmark::kMillisecond);

void readCollection(benchmark::State& state) {
    const std::string games = formats::Catalogue::read(generatedDatabase(1000)).value().sgfWith({});
    std::string sgf;
    for (std::int64_t count = 0; count < state.range(0); count += 1000) sgf += games;
    readFile(state, sgf);
}
BENCHMARK(readCollection)->Arg(15'000)->Arg(150'000)->Iterations(1)->Unit(benchmark::kMillisecond);

/// A gzipped file of 250 MB, with too many moves or games.
void refuseFile(benchmark::State& state, const std::string& start, const std::string& item) {
    std::string megabyte;
    while (megabyte.size() < 1'000'000) megabyte += item;
    const std::string member = formats::gzip(megabyte);
    std::string bytes = formats::gzip(start);
    for (int count = 0; count < 250; ++count) bytes += member;
    while (state.KeepRunning()) benchmark::DoNotOptimize(errorOf(bytes));
    notePeakMemory(state);
}
BENCHMARK_CAPTURE(refuseFile, sgf, "(;", ";B[hh]C[x]")
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuseFile, rif, "<database><games>", "<game/>")
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuseFile, chineseList, "", "黑h8，")
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

/// The positions of `gomoku-cli bench`, with the network held to one of the processor's instruction
/// sets.
void searchByInstructionSet(benchmark::State& state) {
    const std::int64_t target = state.range(0);
    hwy::SetSupportedTargetsForTest(target);
    benchmark::DoNotOptimize(engine::runBench(1));  // The shape tables are made on first use.
    std::uint64_t nodes = 0;
    while (state.KeepRunning()) nodes += engine::runBench().nodes;
    hwy::SetSupportedTargetsForTest(0);
    state.SetLabel(hwy::TargetName(target));
    state.counters["nodes"] = {static_cast<double>(nodes), benchmark::Counter::kIsRate};
}
BENCHMARK(searchByInstructionSet)
    ->ArgsProduct({hwy::SupportedAndGeneratedTargets()})
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);

/// From the request to the result, on a large board and two threads.
void stopSearch(benchmark::State& state) {
    engine::Engine engine;
    double worst = 0;
    while (state.KeepRunning()) {
        std::jthread search([&](const std::stop_token& stop) {
            benchmark::DoNotOptimize(
                engine.search(after("c3 e6 g4 f9", {.size = {22, 22}}), {.threads = 2}, stop));
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(40));
        const auto start = Clock::now();
        search.request_stop();
        search.join();
        const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
        state.SetIterationTime(seconds);
        worst = std::max(worst, seconds);
    }
    state.counters["worst_ms"] = 1000 * worst;
}
BENCHMARK(stopSearch)->Iterations(50)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gomoku::test
